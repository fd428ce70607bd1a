import type { Model } from "../../kernel/game.ts";
import { DIRECTIONS } from "../../kernel/grid.ts";
import { openStream, type SeedKey } from "../../kernel/random.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { WingsContent } from "../../wings/content.ts";
import { wingsGame } from "../../wings/game.ts";
import type { Bird, Eagle, FlightState, WingsState } from "../../wings/state.ts";
import { TILE } from "../../wings/units.ts";
import type { EagleMemory, EagleView, WingsView } from "../../wings/view.ts";
import { type Complete, memoryOf, modelOf, sampleKey } from "./model.ts";

export type WingsModel = Model<WingsView, WingsState, WingsCommand>;

function eagleFrom(seen: EagleView, { home, from, progress, winded, passed }: EagleMemory): Complete<Eagle> {
  const { temperament, mode, x, y, waits } = seen;
  const heading = DIRECTIONS.indexOf(seen.heading);
  return { temperament, mode, home, from, progress, heading, x, y, waits, diveLeft: seen.line.length, winded, passed };
}

/** A flight hides only its dice: the eagles' random turns, and an endless flight's later mazes. */
export function flightFromView(view: WingsView, key: SeedKey): Complete<WingsState> {
  const memory = memoryOf(view);
  const { cell, column, row, x, y, heading, moving } = view.bird;
  const bird: Complete<Bird> = {
    cell,
    offsetX: x - column * TILE,
    offsetY: y - row * TILE,
    heading: DIRECTIONS.indexOf(heading),
    moving,
    wish: memory.wish,
    wishLeft: memory.wishLeft,
    eating: memory.eating,
  };
  const course: Complete<FlightState> = {
    maze: view.maze,
    tuning: memory.tuning,
    rows: view.rows.slice(),
    seedsLeft: view.seedsLeft,
    bird,
    eagles: view.eagles.map((eagle, index) => eagleFrom(eagle, memory.eagles[index] as EagleMemory)),
    hunting: view.phase === "hunt",
    phaseLeft: memory.phaseLeft,
    powerLeft: view.power?.ticksLeft ?? 0,
    passes: memory.passes,
  };
  const { status, tick, score, seeds, seedsDropped, cleared, cause } = view;
  return { key, whims: openStream(key, "whims"), status, tick, score, seeds, seedsDropped, cleared, cause, course };
}

/** The forward model of Wings Quest. */
export function wingsModel(content: WingsContent): WingsModel {
  return modelOf(wingsGame(content), (view, sample) => flightFromView(view, sampleKey(sample)));
}
