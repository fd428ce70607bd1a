import { hueOf } from "../../text/rpg/hues.ts";
import type { Text } from "../../text/text.ts";
import type { PropName } from "./props.tsx";

/** The shapes of a land. Its colours are in lands.css. */
export interface Look {
  /** Of the far ridge: 0 rolls, and 1 is all peaks. */
  jagged: number;
  landmark: PropName;
  /** What grows on the hills, and walls the board. */
  tall: readonly PropName[];
  /** What is underfoot. */
  small: readonly PropName[];
  /** A roof of rock in place of a sky. */
  cave?: true;
}

const MEADOW: Look = { jagged: 0.3, landmark: "tower", tall: ["oak", "oak", "pine"], small: ["tuft", "flowers"] };

const LOOKS: Record<string, Look> = {
  fen: { jagged: 0, landmark: "belfry", tall: ["willow", "willow", "reeds"], small: ["tuft", "pool", "reeds"] },
  orchard: { jagged: 0.1, landmark: "mill", tall: ["apple", "apple", "apple", "haystack"], small: ["tuft", "flowers"] },
  forge: {
    jagged: 0.7,
    landmark: "chimney",
    tall: ["crag", "crag", "rock", "chimney"],
    small: ["rock", "pool"],
    cave: true,
  },
  seabed: {
    jagged: 0.4,
    landmark: "wreck",
    tall: ["coral", "coral", "rock", "coral", "wreck"],
    small: ["shell", "rock"],
  },
  peaks: { jagged: 1, landmark: "tower", tall: ["pine", "peak", "pine"], small: ["rock", "tuft"] },
  loft: { jagged: 0, landmark: "mill", tall: ["cloud", "cloud", "jar"], small: ["cloud", "cloud", "jar"] },
  abyss: { jagged: 0.8, landmark: "crystal", tall: ["crystal", "mushroom"], small: ["mushroom", "rock"], cave: true },
};

const artFor = (land: string): Look | undefined => (Object.hasOwn(LOOKS, land) ? LOOKS[land] : undefined);

export const lookOf = (land: string): Look => artFor(land) ?? MEADOW;

export interface LandTheme {
  "data-land": string | undefined;
  "data-tinted"?: true;
  style?: { "--hue": number };
}

/** The attributes that give an element a land's colours. One with none in lands.css is tinted from its entry. */
export function landTheme(text: Text, land: string | undefined): LandTheme {
  const isTinted = land && !artFor(land) && text.rpg.lands.some(({ id }) => id === land);
  if (!isTinted) return { "data-land": land };
  return { "data-land": land, "data-tinted": true, style: { "--hue": hueOf(text, "lands", land) } };
}

/** A steady number from 0 up to 1 for a place. Looks never draw on the game's dice. */
export function scatter(place: number, purpose: number): number {
  let mixed = Math.imul(place + 1, 0x9e3779b1) ^ Math.imul(purpose + 1, 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0x297a2d39);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}

export const pick = <T>(from: readonly T[], place: number, purpose: number): T =>
  from[Math.floor(scatter(place, purpose) * from.length)] as T;
