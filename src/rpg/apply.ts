import { DIRECTIONS } from "../kernel/grid.ts";
import type { Phase, RpgCommand, RpgRefusal } from "./commands.ts";
import { flee, loseMap, playRound, reviveHero } from "./duel/duel.ts";
import type { RpgEvent } from "./events.ts";
import { fly, takeWing } from "./map/aerie.ts";
import { chooseAtEvent } from "./map/encounter.ts";
import { buy } from "./map/shop.ts";
import { explore, move, travel } from "./map/walk.ts";
import { playOf, potionInBag, refuseDrink, refusePlay } from "./plays.ts";
import { grant, takeFromBag, takeRelic } from "./rewards.ts";
import type { RpgState } from "./state.ts";

const AFOOT: readonly Phase[] = ["map", "shop", "event", "aerie"];

/** The phases in which each command means something. */
const PHASES = new Map<unknown, readonly Phase[]>(
  Object.entries({
    move: AFOOT,
    travel: AFOOT,
    explore: AFOOT,
    drink: [...AFOOT, "duel"],
    attack: ["duel"],
    cast: ["duel"],
    technique: ["duel"],
    guard: ["duel"],
    flee: ["duel"],
    buy: ["shop"],
    choose: ["event", "relic"],
    leave: ["shop", "event", "relic", "aerie"],
    "take-wing": ["aerie"],
    fly: ["flight"],
    revive: ["fallen"],
    decline: ["fallen"],
    surrender: [...AFOOT, "duel", "relic", "flight", "fallen"],
  } satisfies Record<RpgCommand["type"], readonly Phase[]>),
);

/** Commands come from bots and from the network, so their fields are not taken on trust. */
function hasItsFields(command: RpgCommand): boolean {
  switch (command.type) {
    case "move":
      return DIRECTIONS.includes(command.direction);
    case "travel":
      return Number.isInteger(command.cell);
    case "buy":
      return Number.isInteger(command.slot);
    case "choose":
      return Number.isInteger(command.index);
    case "fly":
      return Array.isArray(command.moves);
    default:
      return true;
  }
}

function drinkAfoot(state: RpgState, id: string, events: RpgEvent[]): RpgRefusal | null {
  const potion = potionInBag(state, id);
  if (!potion) return { type: "no-such-potion" };
  const refusal = refuseDrink(state, potion);
  if (refusal) return refusal;
  takeFromBag(state, id);
  events.push({ type: "drank", potion: id });
  grant(state, potion.effects, events);
  return null;
}

function choose(state: RpgState, index: number, events: RpgEvent[]): RpgRefusal | null {
  const { offer } = state.course;
  if (!offer) return chooseAtEvent(state, index, events);
  const relic = offer[index];
  if (relic === undefined) return { type: "no-such-choice", count: offer.length };
  takeRelic(state, relic, events);
  return null;
}

function carryOut(state: RpgState, command: RpgCommand, events: RpgEvent[]): RpgRefusal | null {
  const { course } = state;
  const { duel } = course;
  switch (command.type) {
    case "move":
      return move(state, command.direction, events);
    case "travel":
      return travel(state, command.cell, events);
    case "explore":
      return explore(state, events);
    case "buy":
      return buy(state, command.slot, events);
    case "choose":
      return choose(state, command.index, events);
    case "fly":
      return fly(state, command.moves, events);
    case "take-wing":
      takeWing(state, events);
      return null;
    case "revive":
      reviveHero(state, events);
      return null;
    case "decline":
    case "surrender":
      loseMap(state, course.phase === "fallen" ? "fall" : "surrender", events);
      return null;
    case "leave":
      course.phase = "map";
      course.offer = null;
      events.push({ type: "left" });
      return null;
    case "flee":
      if (!duel || !state.world.mode.tactics) return { type: "not-in-mode" };
      flee(state, duel, events);
      return null;
    default: {
      if (!duel) return command.type === "drink" ? drinkAfoot(state, command.potion, events) : { type: "malformed" };
      const play = playOf(state, command);
      if ("type" in play) return play;
      const refusal = refusePlay(state, duel, play);
      if (!refusal) playRound(state, duel, play, events);
      return refusal;
    }
  }
}

/** Carries a command out and adds its events, or says why not and changes nothing. */
export function applyCommand(state: RpgState, command: RpgCommand, events: RpgEvent[]): RpgRefusal | null {
  const { phase } = state.course;
  const phases = PHASES.get(command?.type);
  if (!phases || !hasItsFields(command)) return { type: "malformed" };
  const refusal = phases.includes(phase) ? carryOut(state, command, events) : { type: "not-now" as const, phase };
  if (refusal) return refusal;
  state.course.steps++;
  state.menu = null;
  return null;
}
