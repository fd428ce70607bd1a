import { hasFields } from "../kernel/commands.ts";
import { chooseTechnique, leavePick, openPending } from "./build/picks.ts";
import { buyService } from "./build/services.ts";
import { type CommandRule, RPG_COMMANDS, type RpgCommand, type RpgRefusal } from "./commands.ts";
import { flee, loseMap, playRound, reviveHero } from "./duel/duel.ts";
import type { RpgEvent } from "./events.ts";
import { heroActionOf, potionInBag, refuseAction, refuseDrink } from "./hero-actions.ts";
import { comeHome, fly, goRound, isHomeward, takeWing } from "./map/aerie.ts";
import { chooseAtEvent } from "./map/encounter.ts";
import { chooseRoute, leaveIfFinished } from "./map/finish.ts";
import { buy } from "./map/shop.ts";
import { explore, move, travel } from "./map/walk.ts";
import { grant, takeFromBag, takeRelic } from "./rewards.ts";
import type { RpgState } from "./state.ts";

const RULES = new Map<unknown, CommandRule>(Object.entries(RPG_COMMANDS));

function drinkOutsideDuel(state: RpgState, id: string, events: RpgEvent[]): RpgRefusal | null {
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
  const { offer, pick, phase } = state.map;
  if (pick) return chooseTechnique(state, pick, index, events);
  if (phase === "shop") return buyService(state, index, events);
  if (phase === "aerie") return goRound(state, index, events);
  if (!offer) return chooseAtEvent(state, index, events);
  const relic = offer[index];
  if (relic === undefined) return { type: "no-such-choice", count: offer.length };
  takeRelic(state, relic, events);
  return null;
}

function leave(state: RpgState, events: RpgEvent[]): void {
  const { map } = state;
  if (map.pick) leavePick(state, map.pick, events);
  else {
    map.phase = "map";
    map.offer = null;
    events.push({ type: "left" });
  }
}

function carryOut(state: RpgState, command: RpgCommand, events: RpgEvent[]): RpgRefusal | null {
  const { map } = state;
  const { duel } = map;
  if (map.phase === "route") return chooseRoute(state, command.type === "choose" ? command.index : 0, events);
  if (isHomeward(state) && command.type !== "take-wing" && command.type !== "fly") {
    if (command.type !== "leave" && command.type !== "surrender") return { type: "not-now", phase: map.phase };
    comeHome(state, "walked");
    return null;
  }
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
      loseMap(state, map.phase === "fallen" ? "fall" : "surrender", events);
      return null;
    case "leave":
      leave(state, events);
      return null;
    case "flee":
      if (!duel || !state.world.mode.tactics) return { type: "not-in-mode" };
      flee(state, duel, events);
      return null;
    default: {
      if (!duel)
        return command.type === "drink" ? drinkOutsideDuel(state, command.potion, events) : { type: "malformed" };
      const asked = heroActionOf(state, command);
      if ("refusal" in asked) return asked.refusal;
      const refusal = refuseAction(state, duel, asked);
      if (!refusal) playRound(state, duel, asked, events);
      return refusal;
    }
  }
}

/** Carries a command out and adds its events, or says why not and changes nothing. */
export function applyCommand(state: RpgState, command: RpgCommand, events: RpgEvent[]): RpgRefusal | null {
  const { phase } = state.map;
  const rule = RULES.get(command?.type);
  if (!rule || !hasFields(command, rule.fields)) return { type: "malformed" };
  const refusal = rule.phases.includes(phase) ? carryOut(state, command, events) : { type: "not-now" as const, phase };
  if (refusal) return refusal;
  openPending(state, events);
  leaveIfFinished(state, events);
  state.map.steps++;
  state.menu = null;
  return null;
}
