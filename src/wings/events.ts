import type { Temperament } from "./content.ts";

/** Each event carries the tick on which it happened. `eagle` is a place in the view's list of eagles. */
export type WingsEvent = { tick: number } & (
  | { type: "seed"; cell: number; points: number }
  | { type: "power-up"; cell: number; points: number }
  | { type: "power-fading" }
  | { type: "power-ended" }
  | { type: "eagle-passed"; eagle: number; temperament: Temperament; cell: number; points: number }
  | { type: "eagle-left-nest"; eagle: number; temperament: Temperament }
  | { type: "eagle-aiming"; eagle: number }
  | { type: "eagle-diving"; eagle: number }
  | { type: "hunt" }
  | { type: "patrol" }
  /** In an endless flight only: the next maze has begun. */
  | { type: "maze-cleared"; cleared: number }
  | { type: "won"; score: number; stars: number }
  | { type: "lost"; eagle: number; temperament: Temperament; cell: number; seedsDropped: number }
);
