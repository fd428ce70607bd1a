import { chance, openStream } from "../../kernel/random.ts";
import { aerieSetup, hasPassedEagle, retuned } from "../../wings/aerie.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { wingsGame } from "../../wings/game.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import type { WingsState } from "../../wings/state.ts";
import type { GroundWay, Homecoming } from "../aerie-content.ts";
import { inPoints } from "../amounts.ts";
import { kindAt } from "../cells.ts";
import { MAX_FLIGHT_BATCH, type RpgRefusal } from "../commands.ts";
import { aerieContent, byId } from "../content-index.ts";
import type { RpgEvent } from "../events.ts";
import { gainCoins, grant, offerRelics, shownEffects } from "../rewards.ts";
import { DIFFICULTIES } from "../setup.ts";
import type { RpgState } from "../state.ts";
import type { AerieView } from "../view.ts";
import { markVisited } from "./fog.ts";

const isAtAerie = ({ map }: RpgState): boolean => map.phase === "aerie" || map.phase === "flight";

/** The story is won, and only the way home is left. */
export const isHomeward = (state: RpgState): boolean =>
  isAtAerie(state) && kindAt(state.world.generated.layout, state.map.at) === "finish";

const canScout = ({ world: { contentIndex, generated } }: RpgState): boolean =>
  contentIndex.content.aerie !== undefined && !generated.last && !generated.entry?.oneMap;

/** It follows from what the hero can see, so a forward model finds the same one. */
function wayHere(state: RpgState): GroundWay | undefined {
  const { world, map } = state;
  const ways = world.contentIndex.content.aerie?.ways;
  return isHomeward(state) ? undefined : ways?.[(map.at + (world.generated.journey?.map ?? 0)) % ways.length];
}

export function showAerie(state: RpgState): AerieView | undefined {
  if (!isAtAerie(state) || !state.world.contentIndex.content.aerie) return undefined;
  const way = wayHere(state);
  return {
    home: isHomeward(state),
    scouts: canScout(state),
    ground: way
      ? {
          id: way.id,
          effects: shownEffects(state, way.effects),
          risk: { chance: way.risk.chance, effects: shownEffects(state, way.risk.effects) },
        }
      : null,
  };
}

export function goRound(state: RpgState, index: number, events: RpgEvent[]): RpgRefusal | null {
  const { map, world } = state;
  const way = wayHere(state);
  if (!way || index !== 0) return { type: "no-such-choice", count: way ? 1 : 0 };
  const mishap = chance(openStream(world.generated.key, "ground way", map.at), way.risk.chance);
  markVisited(state, map.at);
  map.phase = "map";
  events.push({ type: "went-round", way: way.id, result: `aerie.${way.id}.${mishap ? "risk" : "result"}` });
  grant(state, inPoints((mishap ? way.risk : way).effects, state.stats, false), events);
  return null;
}

/** `leaveIfFinished` then ends the map. */
export function comeHome(state: RpgState, how: Homecoming): void {
  state.flight = null;
  state.map.phase = "map";
  state.map.homecoming = how;
}

export function takeWing(state: RpgState, events: RpgEvent[]): void {
  const { map, world } = state;
  const { content } = world.contentIndex;
  const { key, journey } = world.generated;
  // A flight is open information, so its seed is drawn apart and says nothing about the map.
  const seed = `aerie ${openStream(key, "aerie", map.at)[0] >>> 0}`;
  const difficulty = journey ? 2 * (journey.act - 1) + DIFFICULTIES.indexOf(journey.difficulty) : 0;
  const home = isHomeward(state) ? content.aerie?.home : undefined;
  const setup: WingsSetup = home ? { seed, maze: { type: "generated", ...home.maze } } : aerieSetup(seed, difficulty);
  const changes = [home, ...map.hero.relics.map((id) => byId(content.relics, id))].flatMap((it) => it?.flight ?? []);
  // A flight carries its own tuning, so the usual game can play on from here.
  state.flight = wingsGame(retuned(aerieContent(content), changes)).create(setup);
  markVisited(state, map.at);
  map.phase = "flight";
  events.push({ type: "flight-started" });
}

function endFlight(state: RpgState, flight: WingsState, events: RpgEvent[]): void {
  const { wings, content } = state.world.contentIndex;
  const view = wings.view(flight);
  const won = view.status === "won";
  events.push({ type: "flight-ended", won, seeds: view.seeds });
  // The flight home earns nothing, so that walking costs no place on a board.
  if (isHomeward(state)) {
    comeHome(state, won ? "flown" : "tumbled");
    return;
  }
  state.flight = null;
  state.map.phase = "map";
  gainCoins(state, Math.floor(view.seeds / content.tuning.seedsPerCoin), "flight", events);
  if (!won) return;
  if (canScout(state) && hasPassedEagle(aerieContent(content), view)) {
    state.map.scouted = true;
    events.push({ type: "scouted" });
  }
  offerRelics(state, events);
  if (content.aerie) offerRelics(state, events, "feather");
}

export function fly(state: RpgState, moves: WingsCommand[], events: RpgEvent[]): RpgRefusal | null {
  const { wings } = state.world.contentIndex;
  if (!state.flight || moves.length === 0 || moves.length > MAX_FLIGHT_BATCH) return { type: "bad-flight" };
  // Flown on a copy, so that a batch refused halfway changes nothing.
  const flight = wings.clone(state.flight);
  for (const move of moves) {
    if (!wings.apply(flight, move).ok) return { type: "bad-flight" };
    if (wings.status(flight) !== "playing") break;
  }
  if (wings.status(flight) === "playing") state.flight = flight;
  else endFlight(state, flight, events);
  return null;
}
