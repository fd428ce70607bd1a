import type { ZodType } from "zod";
import { ACTIONS, type Rebound } from "../presenters/keymap.ts";
import type * as zod from "./schemas/zod.ts";

type Zod = typeof zod;

export const PALETTES = ["standard", "high-contrast", "colour-blind"] as const;
export type Palette = (typeof PALETTES)[number];

/** Percent of full speed. */
export const FLIGHT_SPEEDS = [50, 75, 100, 125] as const;
export type FlightSpeed = (typeof FLIGHT_SPEEDS)[number];

/** In percent. */
export const VOLUMES = [0, 25, 50, 75, 100] as const;
/** Plumage only: they all fly alike. Feats open all but the first. */
export const BIRDS = ["finch", "robin", "dove", "kingfisher", "phoenix"] as const;

/** `shape` is a function so that zod, which is slow to load, loads only where something is checked. */
function setting<Value>(initial: NoInfer<Value>, shape: (z: Zod) => ZodType<Value>) {
  return { initial, shape };
}

const toggle = (initial: boolean) => setting(initial, (z) => z.boolean());

/** The type, the defaults, the server's check and the backup's all come from this table. */
export const SETTINGS = {
  /** null follows the locale or the browser. */
  lang: setting(null, (z) => z.string().max(35).nullable()),
  keys: setting<Rebound>({}, (z) => z.partialRecord(z.enum(ACTIONS), z.array(z.string().max(32)).max(8))),
  palette: setting("standard", (z) => z.enum(PALETTES)),
  reducedMotion: toggle(false),
  flightSpeed: setting(100, (z) => z.literal(FLIGHT_SPEEDS)),
  stepMode: toggle(false),
  ascii: toggle(false),
  sound: toggle(true),
  musicVolume: setting(50, (z) => z.literal(VOLUMES)),
  effectsVolume: setting(100, (z) => z.literal(VOLUMES)),
  /** Whether others on a server may watch this player's maps. */
  watchable: toggle(false),
  /** Opens all that feats and the ladder would. */
  openAll: toggle(false),
  bird: setting("finch", (z) => z.enum(BIRDS)),
};

export type Settings = { [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]["initial"] };

export const DEFAULT_SETTINGS = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { initial }]) => [name, initial]),
) as Settings;
