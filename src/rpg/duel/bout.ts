import type { Stream } from "../../kernel/random.ts";
import type { Action, Condition, Element } from "../effects.ts";
import type { Harm, RpgEvent, Side } from "../events.ts";
import { amountOf, isBelow } from "../fighter.ts";
import { type Foe, type Form, foeAt, formOf } from "../foe.ts";
import type { Perks } from "../perks.ts";
import { cloneDuel, cloneFighter, type Duel, type Fighter, type RpgState } from "../state.ts";
import type { MoveView } from "../view.ts";

/** A duel while a round is played. Real rounds and previews run the same code, on the state or on a copy. */
export interface Bout {
  /** Only read. What a round changes is below. */
  readonly state: RpgState;
  readonly foe: Foe;
  readonly hero: Fighter;
  readonly duel: Duel;
  /** `null` in a preview, where no luck comes into it. */
  readonly dice: Stream | null;
  readonly events: RpgEvent[];
  coins: number;
  /** The move being made. */
  action: Action | null;
  element: Element | null;
  repeated: boolean;
}

function open(state: RpgState, hero: Fighter, duel: Duel, dice: Stream | null, events: RpgEvent[]): Bout {
  const foe = foeAt(state.world, state.course.at);
  const { coins } = state.course.hero;
  return { state, foe, hero, duel, dice, events, coins, action: null, element: null, repeated: false };
}

export const realBout = (state: RpgState, duel: Duel, events: RpgEvent[]): Bout =>
  open(state, state.course.body, duel, state.course.dice, events);

export const trialBout = (state: RpgState, duel: Duel): Bout =>
  open(state, cloneFighter(state.course.body), cloneDuel(duel), null, []);

export const other = (side: Side): Side => (side === "hero" ? "enemy" : "hero");
export const fighterOf = (bout: Bout, side: Side): Fighter => (side === "hero" ? bout.hero : bout.duel.enemy);
export const perksOf = (bout: Bout, side: Side): Perks => (side === "hero" ? bout.state.kit.perks : bout.foe.perks);
export const formIn = (bout: Bout): Form => formOf(bout.foe, bout.duel.phase);
export const intentOf = (bout: Bout): MoveView => formIn(bout).moves[bout.duel.intent] as MoveView;
export const isOver = (bout: Bout): boolean => bout.hero.health === 0 || bout.duel.enemy.health === 0;

export const isImmune = (bout: Bout, side: Side, element: Element): boolean =>
  side === "hero" ? bout.state.kit.kind.immune === element : formIn(bout).immune.includes(element);

function showsIntent(bout: Bout, intent: NonNullable<Condition["intent"]>): boolean {
  if (intent === "harmless") return !intentOf(bout).effects.some((effect) => effect.type === "damage");
  return (bout.duel.intent === 0) === (intent === "attack");
}

export function holds(bout: Bout, side: Side, condition: Condition | undefined): boolean {
  if (!condition) return true;
  const self = fighterOf(bout, side);
  const foe = fighterOf(bout, other(side));
  const { selfBelow, foeBelow, selfHas, foeHas, action, element, intent, repeated, every } = condition;
  const met =
    (selfBelow === undefined || isBelow(self, selfBelow)) &&
    (foeBelow === undefined || isBelow(foe, foeBelow)) &&
    (selfHas === undefined || amountOf(self, selfHas) > 0) &&
    (foeHas === undefined || amountOf(foe, foeHas) > 0) &&
    (action === undefined || action === bout.action) &&
    (element === undefined || element === bout.element) &&
    (intent === undefined || showsIntent(bout, intent)) &&
    (repeated === undefined || bout.repeated) &&
    (every === undefined || bout.duel.round % every === 0);
  return condition.not ? !met : met;
}

/** Returns the health really lost. An enemy holds on to its last point while the tour has deeds left. */
export function wound(bout: Bout, side: Side, amount: number): number {
  const fighter = fighterOf(bout, side);
  const least = side === "enemy" && bout.state.course.deeds?.length ? 1 : 0;
  const lost = Math.max(0, Math.min(amount, fighter.health - least));
  fighter.health -= lost;
  return lost;
}

/** Takes health past every defence. */
export function hurt(bout: Bout, target: Side, points: number, by: Harm): void {
  const amount = wound(bout, target, points);
  if (amount > 0) bout.events.push({ type: "hurt", enemy: bout.foe.kind.id, target, amount, by });
}
