import type { Stream } from "../../kernel/random.ts";
import { share } from "../amounts.ts";
import type { Action, Condition, Element, Measure, Scaling } from "../effects.ts";
import { enemyAt, formOf } from "../enemy.ts";
import type { Harm, RpgEvent, Side } from "../events.ts";
import { amountOf, isBelow } from "../fighter.ts";
import type { Perks } from "../perks.ts";
import {
  cloneDuel,
  cloneFighter,
  type Duel,
  type Enemy,
  type EnemyForm,
  type Fighter,
  type RpgState,
} from "../state.ts";
import type { MoveView } from "../view.ts";

/** A duel while a round is played. Real rounds and previews run the same code, on the state or on a copy. */
export interface RoundContext {
  /** Only read. What a round changes is below. */
  readonly state: RpgState;
  /** The enemy's kind and perks. Its health and statuses are in `duel.enemy`. */
  readonly enemy: Enemy;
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
  /** What the hero did in the round before. */
  readonly previous: Action | null;
}

function open(state: RpgState, hero: Fighter, duel: Duel, dice: Stream | null, events: RpgEvent[]): RoundContext {
  const enemy = enemyAt(state.world, state.map.at);
  const { coins } = state.map.hero;
  return {
    state,
    enemy,
    hero,
    duel,
    dice,
    events,
    coins,
    action: null,
    element: null,
    repeated: false,
    previous: duel.last,
  };
}

export const realRound = (state: RpgState, duel: Duel, events: RpgEvent[]): RoundContext =>
  open(state, state.map.body, duel, state.map.dice, events);

export const previewRound = (state: RpgState, duel: Duel): RoundContext =>
  open(state, cloneFighter(state.map.body), cloneDuel(duel), null, []);

export const other = (side: Side): Side => (side === "hero" ? "enemy" : "hero");
export const fighterOf = (context: RoundContext, side: Side): Fighter =>
  side === "hero" ? context.hero : context.duel.enemy;
export const perksOf = (context: RoundContext, side: Side): Perks =>
  side === "hero" ? context.state.stats.perks : context.enemy.perks;
export const formIn = (context: RoundContext): EnemyForm => formOf(context.enemy, context.duel.phase);
export const intentOf = (context: RoundContext): MoveView => formIn(context).moves[context.duel.intent] as MoveView;
export const isOver = (context: RoundContext): boolean => context.hero.health === 0 || context.duel.enemy.health === 0;

export const isImmune = (context: RoundContext, side: Side, element: Element): boolean =>
  side === "hero" ? context.state.stats.kind.immune === element : formIn(context).immune.includes(element);

function showsIntent(context: RoundContext, intent: NonNullable<Condition["intent"]>): boolean {
  if (intent === "harmless") return !intentOf(context).effects.some((effect) => effect.type === "damage");
  return (context.duel.intent === 0) === (intent === "attack");
}

function fieldHolds(
  context: RoundContext,
  side: Side,
  condition: Required<Condition>,
  field: keyof Condition,
): boolean {
  const self = fighterOf(context, side);
  const opponent = fighterOf(context, other(side));
  const { round } = context.duel;
  switch (field) {
    case "selfBelow":
      return isBelow(self, condition.selfBelow);
    case "foeBelow":
      return isBelow(opponent, condition.foeBelow);
    case "selfHas":
      return amountOf(self, condition.selfHas) >= (condition.atLeast ?? 1);
    case "foeHas":
      return amountOf(opponent, condition.foeHas) >= (condition.atLeast ?? 1);
    case "foeAilments": {
      const { ailments } = context.state.world.contentIndex;
      return opponent.statuses.filter(({ id }) => ailments.has(id)).length >= condition.foeAilments;
    }
    case "untilRound":
      return round <= condition.untilRound;
    case "fromRound":
      return round >= condition.fromRound;
    case "every":
      return round % condition.every === 0;
    case "after":
      return condition.after === context.previous;
    case "rank":
      return context.enemy.rank !== "ordinary";
    case "action":
      return condition.action === context.action;
    case "element":
      return condition.element === context.element;
    case "intent":
      return showsIntent(context, condition.intent);
    case "repeated":
      return context.repeated;
    case "atLeast":
    case "not":
      return true;
  }
}

/** Only the fields that it has are looked at, since a condition has one or two, and bots ask millions of times. */
export function conditionHolds(context: RoundContext, side: Side, condition: Condition | undefined): boolean {
  if (!condition) return true;
  let field: keyof Condition;
  for (field in condition) {
    if (condition[field] === undefined || fieldHolds(context, side, condition as Required<Condition>, field)) continue;
    return condition.not === true;
  }
  return !condition.not;
}

const measureOf = (fighter: Fighter, measure: Measure): number =>
  measure === "wounds" ? fighter.maxHealth - fighter.health : amountOf(fighter, measure);

export const isScaled = ({ per, of, ofFoe }: Scaling): boolean => (per ?? of ?? ofFoe) !== undefined;

/** What an effect's amount comes to at this moment. */
export function amountNow(
  context: RoundContext,
  side: Side,
  { amount, per, of, ofFoe }: Scaling & { amount: number },
): number {
  if (per) return amount * amountOf(fighterOf(context, side), per);
  if (of) return share(measureOf(fighterOf(context, side), of), amount);
  return ofFoe ? share(measureOf(fighterOf(context, other(side)), ofFoe), amount) : amount;
}

/** Returns the health really lost. An enemy holds on to its last point while the tour has deeds left. */
export function takeHealth(context: RoundContext, side: Side, amount: number): number {
  const fighter = fighterOf(context, side);
  const least = side === "enemy" && context.state.map.deeds?.length ? 1 : 0;
  const lost = Math.max(0, Math.min(amount, fighter.health - least));
  fighter.health -= lost;
  return lost;
}

/** Takes health past every defence. */
export function hurt(context: RoundContext, target: Side, points: number, by: Harm): void {
  const amount = takeHealth(context, target, points);
  if (amount > 0) context.events.push({ type: "hurt", enemy: context.enemy.kind.id, target, amount, by });
}
