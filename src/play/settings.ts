import type { Rebound } from "./keymap.ts";

export const PALETTES = ["standard", "high-contrast", "colour-blind"] as const;
export type Palette = (typeof PALETTES)[number];

/** Percent of full speed. */
export const FLIGHT_SPEEDS = [50, 75, 100, 125] as const;
export type FlightSpeed = (typeof FLIGHT_SPEEDS)[number];

export interface Settings {
  /** null follows the locale or the browser. */
  lang: string | null;
  keys: Rebound;
  palette: Palette;
  reducedMotion: boolean;
  flightSpeed: FlightSpeed;
  stepMode: boolean;
  ascii: boolean;
  sound: boolean;
  /** Whether others on a server may watch this player's maps. */
  watchable: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  lang: null,
  keys: {},
  palette: "standard",
  reducedMotion: false,
  flightSpeed: 100,
  stepMode: false,
  ascii: false,
  sound: true,
  watchable: false,
};
