import { inPoints } from "../../rpg/amounts.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgState } from "../../rpg/state.ts";
import type { EventView, RouteView, RpgView } from "../../rpg/view.ts";
import type { RpgModel } from "../model/rpg.ts";
import type { Valuer } from "./valuations.ts";

const LEAVE: RpgCommand = { type: "leave" };
/** Every outcome gets this much sparring, and only the best few get it all. */
const FIRST_DUELS = 2;
const FINALISTS = 4;

interface Outcome {
  command: RpgCommand;
  state: RpgState;
}

/** Where each choice leads. Learning with no slot free has one outcome for each technique that it could replace. */
function outcomesOf(model: RpgModel, state: RpgState): Outcome[] {
  const choices = (from: RpgState): RpgCommand[] =>
    model.legal(from).filter(({ type }) => type === "choose" || type === "buy");
  const outcomes = choices(state).flatMap((command) => {
    const after = model.next(state, command);
    const ends = after.map.pick?.learning ? choices(after).map((second) => model.next(after, second)) : [after];
    return ends.map((end) => ({ command, state: end }));
  });
  // Leaving half-way through learning would only bring the same pick back.
  return state.map.pick?.learning ? outcomes : [{ command: LEAVE, state: model.next(state, LEAVE) }, ...outcomes];
}

/** The best of a pick, a relic offer or a shop, found by fighting with what each choice gives. */
export function bestOffer(model: RpgModel, valuer: Valuer, state: RpgState): RpgCommand {
  const ranked = (outcomes: Outcome[], duels?: number): Outcome[] =>
    outcomes
      .map((outcome) => ({ outcome, worth: valuer.worth(outcome.state, duels) }))
      .sort((one, other) => other.worth - one.worth)
      .map(({ outcome }) => outcome);
  const all = outcomesOf(model, state);
  const finalists = all.length > FINALISTS ? ranked(all, FIRST_DUELS).slice(0, FINALISTS) : all;
  return (finalists.length > 1 ? ranked(finalists) : finalists)[0]?.command ?? LEAVE;
}

/** The `choose` with the highest worth above `least`. */
function bestChoice(view: RpgView, least: number, worthOf: (index: number) => number): RpgCommand {
  let best = LEAVE;
  let most = least;
  for (const { command, refusal } of view.options) {
    if (command.type !== "choose" || refusal) continue;
    const worth = worthOf(command.index);
    if (worth <= most) continue;
    best = command;
    most = worth;
  }
  return best;
}

/** The worth of the event that follows from a choice. Half counts, since it takes another event's place. */
function sequelWorth(valuer: Valuer, state: RpgState, choice: string): number {
  const sequel = state.world.contentIndex.content.events.find(({ after }) => after === choice);
  if (!sequel || valuer.horizon < 2) return 0;
  const gains = sequel.choices.map(({ effects }) => valuer.gain(state, inPoints(effects, state.stats, false)));
  return 0.5 * Math.max(0, ...gains);
}

export function bestAnswer(valuer: Valuer, state: RpgState, view: RpgView, choices: EventView["choices"]): RpgCommand {
  return bestChoice(view, 0, (index) => {
    const { id, effects, risk } = choices[index] as EventView["choices"][number];
    const hoped = valuer.gain(state, effects) + sequelWorth(valuer, state, `${view.event?.id}.${id}`);
    return risk ? hoped + ((valuer.gain(state, risk.effects) - hoped) * risk.chance) / 100 : hoped;
  });
}

export function bestRoute(valuer: Valuer, state: RpgState, view: RpgView, routes: RouteView[]): RpgCommand {
  const relic = valuer.gain(state, [{ type: "relic" }]);
  const spending = valuer.coin * Math.min(view.hero.coins, 150);
  return bestChoice(view, Number.NEGATIVE_INFINITY, (index) => {
    const route = routes[index] as RouteView;
    const prizes = (0.8 * relic - 25) * route.elites + 0.7 * relic * route.aeries + 20 * route.treasures;
    const stops = 25 * route.events + 15 * route.wells + 0.2 * spending * route.shops + 2 * route.enemies;
    const danger = (route.menace - 100) * (route.bossNext ? 6 : 2.5);
    return prizes + stops + valuer.gain(state, route.gift) - danger;
  });
}
