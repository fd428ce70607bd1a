import { below } from "../../kernel/random.ts";
import type { Action, Effect, Element } from "../effects.ts";
import type { Side } from "../events.ts";
import { amountOf, asPlayer, changeMana, changeStatus, isBelow, removeStatus } from "../fighter.ts";
import { foeAt } from "../foe.ts";
import type { Kit, KitPotion, KitSpell } from "../kit.ts";
import { castSpell } from "../player.ts";
import type { Duel, Fighter, RpgState } from "../state.ts";
import { type Bout, fighterOf, formIn, hurt, intentOf, isOver, other } from "./bout.ts";
import { perform, trigger } from "./perform.ts";

/** A hero's turn, known to be allowed. */
export type Play =
  | { readonly action: "attack" | "guard" }
  | { readonly action: "technique"; readonly index: number }
  | { readonly action: "cast"; readonly spell: KitSpell }
  | { readonly action: "drink"; readonly potion: KitPotion };

function lowerDefences(fighter: Fighter): void {
  removeStatus(fighter, "guard");
  removeStatus(fighter, "reflect");
}

function suffer(bout: Bout, side: Side): void {
  const fighter = fighterOf(bout, side);
  if (fighter.statuses.length === 0 || isOver(bout)) return;
  const burn = amountOf(fighter, "burn");
  hurt(bout, side, burn, "burn");
  changeStatus(fighter, "burn", -Math.ceil(burn / 2));
  hurt(bout, side, amountOf(fighter, "poison"), "poison");
}

/** A move, the hooks that follow it, and the passing of one turn for the statuses that it began with. */
function takeTurn(bout: Bout, side: Side, action: Action | null, element: Element | null, effects: Effect[]): void {
  const self = fighterOf(bout, side);
  const foe = fighterOf(bout, other(side));
  const slowed = amountOf(self, "slow") > 0;
  const silenced = amountOf(self, "silence") > 0;
  const exposed = amountOf(foe, "exposed") > 0;
  bout.action = action;
  bout.element = element;
  perform(bout, side, effects, true);
  trigger(bout, side, "act");
  trigger(bout, other(side), "foe-act");
  suffer(bout, side);
  if (slowed) changeStatus(self, "slow", -1);
  if (silenced) changeStatus(self, "silence", -1);
  if (exposed) changeStatus(foe, "exposed", -1);
}

function cast(bout: Bout, { spell, cost, riders }: KitSpell): Effect[] {
  const { hero, events } = bout;
  const { element } = spell;
  const pool = hero.mana !== null;
  const [after, amount] = castSpell(cost, asPlayer(bout.state.course.hero, hero));
  events.push({ type: "cast", enemy: bout.foe.kind.id, spell: spell.id, element, cost, pool });
  hero.mana = after.mana;
  hurt(bout, "hero", hero.health - after.health, "no-pool");
  return pool ? [{ type: "damage", amount, element }, ...riders] : [];
}

/** Tells what the hero does, pays for it and returns its effects. */
function begin(bout: Bout, play: Play): Effect[] {
  const { duel, events } = bout;
  const { kit } = bout.state;
  const enemy = bout.foe.kind.id;
  switch (play.action) {
    case "attack":
      events.push({ type: "attacked", enemy });
      return kit.attack;
    case "guard":
      events.push({ type: "guarded", enemy });
      return kit.guard;
    case "cast":
      return cast(bout, play.spell);
    case "drink":
      events.push({ type: "drank", potion: play.potion.potion.id });
      return play.potion.effects;
    case "technique": {
      const { technique, effects } = kit.techniques[play.index] as Kit["techniques"][number];
      events.push({ type: "technique", enemy, technique: technique.id });
      duel.cooldowns = duel.cooldowns.with(play.index, technique.cooldown);
      return effects;
    }
  }
}

export function heroTurn(bout: Bout, play: Play): void {
  const { duel } = bout;
  if (duel.cooldowns.length > 0 && amountOf(bout.hero, "slow") === 0) {
    duel.cooldowns = duel.cooldowns.map((turns) => Math.max(0, turns - 1));
  }
  bout.repeated = duel.last === play.action;
  duel.last = play.action;
  const element = play.action === "cast" ? play.spell.spell.element : null;
  // A cast with no pool fizzles, so nothing that answers to spells answers to it.
  const fizzles = play.action === "cast" && bout.hero.mana === null;
  takeTurn(bout, "hero", fizzles ? null : play.action, element, begin(bout, play));
}

/** Short of mana, or silenced, an enemy falls back on its normal attack. */
function settleIntent(bout: Bout): number {
  const { duel } = bout;
  const cost = formIn(bout).costs[duel.intent] ?? 0;
  if (cost <= (duel.enemy.mana ?? 0) && amountOf(duel.enemy, "silence") === 0) return cost;
  duel.intent = 0;
  return 0;
}

/** Half of the time the normal attack, and each special one time in six. */
export function rollIntent(bout: Bout): void {
  if (bout.dice) bout.duel.intent = Math.max(0, below(bout.dice, 6) - 2);
  settleIntent(bout);
}

export function enemyTurn(bout: Bout): void {
  const { duel, events } = bout;
  const enemy = bout.foe.kind.id;
  lowerDefences(duel.enemy);
  if (amountOf(duel.enemy, "stun") > 0) {
    changeStatus(duel.enemy, "stun", -1);
    events.push({ type: "enemy-stunned", enemy });
    takeTurn(bout, "enemy", null, null, []);
  } else {
    changeMana(duel.enemy, -settleIntent(bout));
    const { id, effects } = intentOf(bout);
    const first = effects[0];
    const element = first?.type === "damage" ? (first.element ?? null) : null;
    events.push({ type: "enemy-moved", enemy, move: id });
    takeTurn(bout, "enemy", id === null ? "attack" : "special", element, effects);
  }
  lowerDefences(bout.hero);
}

/** Rounds until the enemy is enraged, or `null` in a mode where it never is. */
export function patienceLeft({ world, course }: RpgState, duel: Duel): number | null {
  if (!world.mode.tactics) return null;
  const { patience } = world.library.content.tuning.ranks[foeAt(world, course.at).rank];
  return Math.max(0, patience + 1 - duel.round);
}

/** A boss changes only here, between rounds, so the move that it showed is always the move that it makes. */
export function nextRound(bout: Bout): void {
  const { duel, foe, events } = bout;
  const enemy = foe.kind.id;
  bout.action = null;
  for (
    let next = foe.forms[duel.phase + 1];
    next && isBelow(duel.enemy, next.below);
    next = foe.forms[duel.phase + 1]
  ) {
    const phase = ++duel.phase;
    events.push({ type: "boss-phase", enemy, phase, text: `enemy.${enemy}.phase.${phase}` });
    perform(bout, "enemy", next.opening, false);
  }
  if (patienceLeft(bout.state, duel) === 1) events.push({ type: "enraged", enemy });
  duel.round++;
  if (patienceLeft(bout.state, duel) === 0) {
    const amount = bout.state.world.library.content.tuning.enrage;
    perform(bout, "enemy", [{ type: "status", status: "might", amount, on: "self" }], false);
  }
  rollIntent(bout);
}
