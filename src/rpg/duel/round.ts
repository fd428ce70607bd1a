import { below } from "../../kernel/random.ts";
import type { Action, Effect, Element } from "../effects.ts";
import { enemyAt } from "../enemy.ts";
import type { Side } from "../events.ts";
import { amountOf, asPlayer, changeMana, changeStatus, isBelow, removeStatus } from "../fighter.ts";
import type { HeroPotion, HeroSpell, HeroStats } from "../hero-stats.ts";
import type { Duel, Fighter, RpgState } from "../state.ts";
import { healBy, perform, spend, trigger } from "./perform.ts";
import { fighterOf, formIn, hurt, intentOf, isOver, other, type RoundContext } from "./round-context.ts";

/** A hero's turn, known to be allowed. */
export type HeroAction =
  | { readonly type: "attack" | "guard" }
  | { readonly type: "technique"; readonly index: number }
  | { readonly type: "cast"; readonly spell: HeroSpell }
  | { readonly type: "drink"; readonly potion: HeroPotion };

function lowerDefences(fighter: Fighter): void {
  removeStatus(fighter, "guard");
  removeStatus(fighter, "reflect");
}

function tickStatuses(context: RoundContext, side: Side): void {
  const fighter = fighterOf(context, side);
  if (fighter.statuses.length === 0 || isOver(context)) return;
  const burn = amountOf(fighter, "burn");
  hurt(context, side, burn, "burn");
  changeStatus(fighter, "burn", -Math.ceil(burn / 2));
  hurt(context, side, amountOf(fighter, "poison"), "poison");
  const regen = amountOf(fighter, "regen");
  if (regen === 0 || isOver(context)) return;
  healBy(context, side, regen);
  changeStatus(fighter, "regen", -Math.ceil(regen / 2));
}

interface Move {
  /** `null` for a turn that is lost. */
  action: Action | null;
  element: Element | null;
  effects: Effect[];
  /** Its effects happen twice. */
  echoes?: boolean;
  /** It cost charges. */
  spends?: boolean;
}

/** A move, the hooks that follow it, and the passing of one turn for the statuses that it began with. */
function takeTurn(context: RoundContext, side: Side, { action, element, effects, echoes, spends }: Move): void {
  const self = fighterOf(context, side);
  const opponent = fighterOf(context, other(side));
  const slowed = amountOf(self, "slow") > 0;
  const silenced = amountOf(self, "silence") > 0;
  const exposed = amountOf(opponent, "exposed") > 0;
  context.action = action;
  context.element = element;
  perform(context, side, effects, true);
  if (echoes) perform(context, side, effects, true);
  if (spends) trigger(context, side, "spend");
  trigger(context, side, "act");
  trigger(context, other(side), "foe-act");
  tickStatuses(context, side);
  if (slowed) changeStatus(self, "slow", -1);
  if (silenced) changeStatus(self, "silence", -1);
  if (exposed) changeStatus(opponent, "exposed", -1);
}

function cast(context: RoundContext, { spell, cost, riders }: HeroSpell): Effect[] {
  const { hero, events } = context;
  const { element } = spell;
  const pool = hero.mana !== null;
  const [after, amount] = context.state.world.contentIndex.rules.castSpell(
    cost,
    asPlayer(context.state.map.hero, hero),
  );
  events.push({ type: "cast", enemy: context.enemy.kind.id, spell: spell.id, element, cost, pool });
  hero.mana = after.mana;
  // The true rule never heals, and deals nothing without a pool. A student's may do either.
  if (after.health > hero.health) hero.health = Math.min(hero.maxHealth, after.health);
  else hurt(context, "hero", hero.health - after.health, "no-pool");
  return pool || amount > 0 ? [{ type: "damage", amount, element }, ...riders] : [];
}

/** Adds the event for the hero's action, pays for it and returns its effects. */
function startAction(context: RoundContext, action: HeroAction): Effect[] {
  const { duel, events } = context;
  const { stats } = context.state;
  const enemy = context.enemy.kind.id;
  switch (action.type) {
    case "attack":
      events.push({ type: "attacked", enemy });
      return stats.attack;
    case "guard":
      events.push({ type: "guarded", enemy });
      return stats.guard;
    case "cast":
      return cast(context, action.spell);
    case "drink":
      events.push({ type: "drank", potion: action.potion.potion.id });
      return action.potion.effects;
    case "technique": {
      const { technique, effects } = stats.techniques[action.index] as HeroStats["techniques"][number];
      events.push({ type: "technique", enemy, technique: technique.id });
      duel.cooldowns = duel.cooldowns.with(action.index, technique.cooldown);
      if (technique.spends) spend(context, "hero", technique.spends.status, technique.spends.amount);
      return effects;
    }
  }
}

export function heroTurn(context: RoundContext, action: HeroAction): void {
  const { duel } = context;
  if (duel.cooldowns.length > 0 && amountOf(context.hero, "slow") === 0) {
    duel.cooldowns = duel.cooldowns.map((turns) => Math.max(0, turns - 1));
  }
  context.repeated = duel.last === action.type;
  duel.last = action.type;
  const element = action.type === "cast" ? action.spell.spell.element : null;
  // A cast with no pool fizzles, so nothing that answers to spells answers to it.
  const fizzles = action.type === "cast" && context.hero.mana === null;
  const effects = startAction(context, action);
  const technique = action.type === "technique" ? context.state.stats.techniques[action.index]?.technique : undefined;
  const echoes = (technique !== undefined || (element !== null && !fizzles)) && amountOf(context.hero, "echo") > 0;
  if (echoes) spend(context, "hero", "echo", 1);
  const spends = technique?.spends !== undefined;
  takeTurn(context, "hero", { action: fizzles ? null : action.type, element, effects, echoes, spends });
}

/** Short of mana, or silenced, an enemy falls back on its normal attack. */
function settleIntent(context: RoundContext): number {
  const { duel } = context;
  const cost = formIn(context).costs[duel.intent] ?? 0;
  if (cost <= (duel.enemy.mana ?? 0) && amountOf(duel.enemy, "silence") === 0) return cost;
  duel.intent = 0;
  return 0;
}

/** Half of the time the normal attack, and each special one time in six. */
export function rollIntent(context: RoundContext): void {
  if (context.dice) context.duel.intent = Math.max(0, below(context.dice, 6) - 2);
  settleIntent(context);
}

export function enemyTurn(context: RoundContext): void {
  const { duel, events } = context;
  const enemy = context.enemy.kind.id;
  lowerDefences(duel.enemy);
  if (amountOf(duel.enemy, "stun") > 0) {
    changeStatus(duel.enemy, "stun", -1);
    events.push({ type: "enemy-stunned", enemy });
    takeTurn(context, "enemy", { action: null, element: null, effects: [] });
    changeStatus(duel.enemy, "steady", context.state.world.contentIndex.content.tuning.steady ?? 0);
  } else {
    changeStatus(duel.enemy, "steady", -1);
    changeMana(duel.enemy, -settleIntent(context));
    const { id, effects } = intentOf(context);
    const first = effects[0];
    const element = first?.type === "damage" ? (first.element ?? null) : null;
    events.push({ type: "enemy-moved", enemy, move: id });
    takeTurn(context, "enemy", { action: id === null ? "attack" : "special", element, effects });
  }
  lowerDefences(context.hero);
}

/** Rounds until the enemy is enraged, or `null` in a mode where it never is. */
export function patienceLeft({ world, map }: RpgState, duel: Duel): number | null {
  if (!world.mode.tactics) return null;
  const { patience } = world.contentIndex.content.tuning.ranks[enemyAt(world, map.at).rank];
  return Math.max(0, patience + 1 - duel.round);
}

/** A boss changes only here, between rounds, so the move that it showed is always the move that it makes. */
export function nextRound(context: RoundContext): void {
  const { duel, events } = context;
  const { forms, kind } = context.enemy;
  const enemy = kind.id;
  context.action = null;
  for (let next = forms[duel.phase + 1]; next && isBelow(duel.enemy, next.below); next = forms[duel.phase + 1]) {
    const phase = ++duel.phase;
    events.push({ type: "boss-phase", enemy, phase, text: `enemy.${enemy}.phase.${phase}` });
    perform(context, "enemy", next.opening, false);
  }
  if (patienceLeft(context.state, duel) === 1) events.push({ type: "enraged", enemy });
  duel.round++;
  if (patienceLeft(context.state, duel) === 0) {
    const amount = context.state.world.contentIndex.content.tuning.enrage;
    perform(context, "enemy", [{ type: "status", status: "might", amount, on: "self" }], false);
  }
  rollIntent(context);
}
