import { openStream } from "../../kernel/random.ts";
import { aerieSetup } from "../../wings/aerie.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { WingsState } from "../../wings/state.ts";
import { MAX_FLIGHT_BATCH, type RpgRefusal } from "../commands.ts";
import type { RpgEvent } from "../events.ts";
import { gainCoins, offerRelics } from "../rewards.ts";
import { DIFFICULTIES } from "../setup.ts";
import type { RpgState } from "../state.ts";
import { markVisited } from "./fog.ts";

export function takeWing(state: RpgState, events: RpgEvent[]): void {
  const { course, world } = state;
  const { key, journey } = world.chart;
  // A flight is open information, so its seed is drawn apart and says nothing about the map.
  const seed = `aerie ${openStream(key, "aerie", course.at)[0] >>> 0}`;
  const difficulty = journey ? 2 * (journey.act - 1) + DIFFICULTIES.indexOf(journey.difficulty) : 0;
  state.flight = world.library.wings.create(aerieSetup(seed, difficulty));
  markVisited(state, course.at);
  course.phase = "flight";
  events.push({ type: "flight-started" });
}

function comeDown(state: RpgState, flight: WingsState, events: RpgEvent[]): void {
  const { wings, content } = state.world.library;
  const { status, seeds } = wings.view(flight);
  const won = status === "won";
  state.flight = null;
  state.course.phase = "map";
  events.push({ type: "flight-ended", won, seeds });
  gainCoins(state, Math.floor(seeds / content.tuning.seedsPerCoin), "flight", events);
  if (won) offerRelics(state, events);
}

export function fly(state: RpgState, moves: WingsCommand[], events: RpgEvent[]): RpgRefusal | null {
  const { wings } = state.world.library;
  if (!state.flight || moves.length === 0 || moves.length > MAX_FLIGHT_BATCH) return { type: "bad-flight" };
  // Flown on a copy, so that a batch refused halfway changes nothing.
  const flight = wings.clone(state.flight);
  for (const move of moves) {
    if (!wings.apply(flight, move).ok) return { type: "bad-flight" };
    if (wings.status(flight) !== "playing") break;
  }
  if (wings.status(flight) === "playing") state.flight = flight;
  else comeDown(state, flight, events);
  return null;
}
