import { chance, openStream } from "../../kernel/random.ts";
import { inPoints } from "../amounts.ts";
import type { RpgRefusal } from "../commands.ts";
import type { MapEvent } from "../content.ts";
import type { Effect } from "../effects.ts";
import type { RpgEvent } from "../events.ts";
import { byId } from "../library.ts";
import { grant } from "../rewards.ts";
import type { RpgState } from "../state.ts";
import type { EventView } from "../view.ts";
import { markVisited } from "./fog.ts";

/** The event on the hero's cell. */
export const eventHere = ({ world, course }: RpgState): MapEvent =>
  byId(world.library.content.events, world.chart.dealt[course.at] ?? "");

export function showEvent(state: RpgState): EventView {
  const { id, choices } = eventHere(state);
  const points = (effects: Effect[]): Effect[] => inPoints(effects, state.kit, false);
  return {
    id,
    choices: choices.map(({ id, effects, risk }) => ({
      id,
      effects: points(effects),
      risk: risk ? { chance: risk.chance, effects: points(risk.effects) } : null,
    })),
  };
}

export const coinsAsked = (effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => (effect.type === "coins" && effect.amount < 0 ? sum - effect.amount : sum), 0);

export function refuseChoice({ course }: RpgState, effects: readonly Effect[]): RpgRefusal | null {
  const price = coinsAsked(effects);
  const { coins } = course.hero;
  return price > coins ? { type: "too-dear", price, coins } : null;
}

export function chooseAtEvent(state: RpgState, index: number, events: RpgEvent[]): RpgRefusal | null {
  const { course, world } = state;
  const { id, choices } = showEvent(state);
  const choice = choices[index];
  if (!choice) return { type: "no-such-choice", count: choices.length };
  const refusal = refuseChoice(state, choice.effects);
  if (refusal) return refusal;
  const { risk } = choice;
  const mishap = risk && chance(openStream(world.chart.key, "event", course.at), risk.chance) ? risk : null;
  markVisited(state, course.at);
  course.phase = "map";
  const result = `event.${id}.${choice.id}.${mishap ? "risk" : "result"}`;
  events.push({ type: "chose", event: id, choice: choice.id, result });
  grant(state, (mishap ?? choice).effects, events);
  return null;
}
