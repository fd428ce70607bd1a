import { chance, openStream } from "../../kernel/random.ts";
import { inPoints } from "../amounts.ts";
import { burdensOf } from "../build/changes.ts";
import type { RpgRefusal } from "../commands.ts";
import type { MapEvent } from "../content.ts";
import { byId } from "../content-index.ts";
import type { Effect } from "../effects.ts";
import type { RpgEvent } from "../events.ts";
import { grant, relicAtStake, shownEffects } from "../rewards.ts";
import type { RpgState } from "../state.ts";
import type { EventView } from "../view.ts";
import { markVisited } from "./fog.ts";

/** The event on the hero's cell. */
export const eventHere = ({ world, map }: RpgState): MapEvent =>
  byId(world.contentIndex.content.events, world.generated.dealt[map.at] ?? "");

export function showEvent(state: RpgState): EventView {
  const { id, choices } = eventHere(state);
  return {
    id,
    choices: choices.map(({ id, effects, risk }) => ({
      id,
      effects: shownEffects(state, effects),
      risk: risk ? { chance: risk.chance, effects: shownEffects(state, risk.effects) } : null,
    })),
  };
}

export const coinsAsked = (effects: readonly Effect[]): number =>
  effects.reduce((sum, effect) => (effect.type === "coins" && effect.amount < 0 ? sum - effect.amount : sum), 0);

/** A price that the hero has no way to pay: a relic when they have none, or a curse that they bear already. */
const isUnpayable = (state: RpgState, effect: Effect): boolean =>
  effect.type === "lose-relic"
    ? relicAtStake(state) === undefined
    : effect.type === "relic" && state.map.hero.relics.some((id) => id === effect.relic);

/** A gain that this hero can't have: a drawback lifted when they bear none, or a boon past its cap. */
const isVoid = (state: RpgState, effect: Effect): boolean =>
  effect.type === "lift"
    ? burdensOf(state.world.contentIndex.content, state.map.hero).length === 0
    : effect.type === "boon" && effect.amount === 0;

const isPrice = (effect: Effect): boolean =>
  effect.type === "hurt" || effect.type === "lose-relic" || ("amount" in effect && effect.amount < 0);

/** `effects` are as they are shown. */
export function refuseChoice(state: RpgState, effects: readonly Effect[]): RpgRefusal | null {
  if (effects.some((effect) => isUnpayable(state, effect))) return { type: "nothing-to-trade" };
  const gains = effects.filter((effect) => !isPrice(effect));
  if (gains.length > 0 && gains.every((effect) => isVoid(state, effect))) return { type: "nothing-to-gain" };
  const price = coinsAsked(effects);
  const { coins } = state.map.hero;
  return price > coins ? { type: "too-dear", price, coins } : null;
}

export function chooseAtEvent(state: RpgState, index: number, events: RpgEvent[]): RpgRefusal | null {
  const { map, world } = state;
  const { id, choices } = eventHere(state);
  const choice = choices[index];
  if (!choice) return { type: "no-such-choice", count: choices.length };
  const refusal = refuseChoice(state, shownEffects(state, choice.effects));
  if (refusal) return refusal;
  const { risk } = choice;
  const mishap = risk && chance(openStream(world.generated.key, "event", map.at), risk.chance) ? risk : null;
  markVisited(state, map.at);
  map.phase = "map";
  const memory = `${id}.${choice.id}`;
  const isRemembered = !mishap && world.contentIndex.content.events.some(({ after }) => after === memory);
  if (isRemembered) map.memories = [...(map.memories ?? []), memory];
  const result = `event.${id}.${choice.id}.${mishap ? "risk" : "result"}`;
  events.push({ type: "chose", event: id, choice: choice.id, result });
  grant(state, inPoints((mishap ?? choice).effects, state.stats, false), events);
  return null;
}
