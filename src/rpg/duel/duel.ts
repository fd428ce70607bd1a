import { share } from "../amounts.ts";
import type { Deed } from "../content.ts";
import type { RpgEvent } from "../events.ts";
import { asPlayer } from "../fighter.ts";
import { foeAt, waitingAt } from "../foe.ts";
import { markVisited } from "../map/fog.ts";
import { revive } from "../player.ts";
import { gainCoins, gainExperience, runHooks, takeFromBag } from "../rewards.ts";
import type { Duel, RpgState } from "../state.ts";
import type { Wound } from "../view.ts";
import { type Bout, isOver, realBout } from "./bout.ts";
import { trigger } from "./perform.ts";
import { enemyTurn, heroTurn, nextRound, type Play, rollIntent } from "./round.ts";

const WIN_COINS = 10;
const WOUNDS_RECALLED = 5;

function closeDuel({ course }: RpgState): void {
  course.duel = null;
  course.body.statuses = [];
  course.phase = "map";
}

function win({ state, foe, events }: Bout): void {
  const { course } = state;
  closeDuel(state);
  markVisited(state, course.at);
  course.beaten = [...course.beaten, foe.kind.id];
  events.push({ type: "duel-won", enemy: foe.kind.id });
  gainCoins(state, WIN_COINS, "duel", events);
  runHooks(state, foe.perks, "enemy", "win", events);
  runHooks(state, state.kit.perks, "hero", "win", events);
  gainExperience(state, foe.experience, events);
}

export function loseMap(state: RpgState, by: "fall" | "surrender", events: RpgEvent[]): void {
  const { course } = state;
  closeDuel(state);
  state.flight = null;
  course.offer = null;
  course.phase = "ended";
  course.status = "lost";
  events.push({ type: "map-lost", by });
}

export const canRevive = ({ course, world }: RpgState): boolean => !course.revived || world.mode.deeds !== undefined;

function fall({ state, foe, duel, events }: Bout): void {
  const { course } = state;
  events.push({ type: "fell", enemy: foe.kind.id });
  course.recap = {
    enemy: foe.kind.id,
    level: state.world.chart.level,
    enemyHealth: duel.enemy.health,
    enemyMaxHealth: duel.enemy.maxHealth,
    rounds: duel.round,
    wounds: duel.wounds,
    unused: course.hero.potions,
  };
  course.wounded = { cell: course.at, health: duel.enemy.health, phase: duel.phase };
  closeDuel(state);
  if (canRevive(state)) course.phase = "fallen";
  else loseMap(state, "fall", events);
}

function recalling(wounds: readonly Wound[], fresh: Wound): Wound[] {
  const kept: Wound[] = [];
  for (let at = Math.max(0, wounds.length + 1 - WOUNDS_RECALLED); at < wounds.length; at++)
    kept.push(wounds[at] as Wound);
  kept.push(fresh);
  return kept;
}

/** Keeps the hero's last wounds for the recap. The hits of one move count as one. */
function recallWounds({ duel, events }: Bout): void {
  let move: string | null = null;
  for (const event of events) {
    if (event.type === "enemy-moved") move = event.move;
    if ((event.type !== "hit" && event.type !== "hurt") || event.target !== "hero" || event.amount === 0) continue;
    const fresh: Wound = { round: duel.round, move, by: event.type === "hit" ? "hit" : event.by, amount: event.amount };
    const last = duel.wounds.at(-1);
    const same = last?.round === fresh.round && last.by === fresh.by && last.move === move;
    if (same) fresh.amount += last.amount;
    duel.wounds = same ? duel.wounds.with(-1, fresh) : recalling(duel.wounds, fresh);
  }
}

function settle(bout: Bout): void {
  bout.state.course.hero.coins = bout.coins;
  if (bout.duel.enemy.health === 0) win(bout);
  else if (bout.hero.health === 0) fall(bout);
}

export function startDuel(state: RpgState, events: RpgEvent[]): void {
  const { course, world } = state;
  const { enemy, phase } = waitingAt(state, course.at);
  const cooldowns = state.kit.techniques.map(() => 0);
  course.duel = { enemy, round: 1, phase, intent: 0, cooldowns, last: null, wounds: [] };
  course.phase = "duel";
  const bout = realBout(state, course.duel, events);
  course.met = [...course.met, bout.foe.kind.id];
  events.push({ type: "duel-started", enemy: bout.foe.kind.id, level: world.chart.level, rank: bout.foe.rank });
  trigger(bout, "enemy", "duel-start");
  trigger(bout, "hero", "duel-start");
  rollIntent(bout);
  settle(bout);
}

function shows(play: Play, deed: Deed): boolean {
  if (play.action === "cast") return play.spell.spell.element === deed;
  if (play.action === "drink") return play.potion.effects.some((effect) => effect.type === deed);
  return play.action === deed;
}

export function playRound(state: RpgState, duel: Duel, play: Play, events: RpgEvent[]): void {
  const { course } = state;
  const bout = realBout(state, duel, events);
  if (play.action === "drink") takeFromBag(state, play.potion.potion.id);
  heroTurn(bout, play);
  if (course.deeds) course.deeds = course.deeds.filter((deed) => !shows(play, deed));
  if (!isOver(bout)) enemyTurn(bout);
  recallWounds(bout);
  if (!isOver(bout)) nextRound(bout);
  settle(bout);
}

/** Fleeing costs a parting blow, which never kills, and a share of the coins. */
export function priceOfFlight({ course, world }: RpgState, duel: Duel): { health: number; coins: number } {
  return {
    health: Math.min(course.body.health - 1, duel.enemy.power),
    coins: share(course.hero.coins, world.library.content.tuning.fleeToll),
  };
}

/** The enemy recovers, so nothing is gained by coming and going. */
export function flee(state: RpgState, duel: Duel, events: RpgEvent[]): void {
  const { course } = state;
  const enemy = foeAt(state.world, course.at).kind.id;
  const { health, coins } = priceOfFlight(state, duel);
  if (course.wounded?.cell === course.at) course.wounded = null;
  closeDuel(state);
  course.at = course.from;
  course.body.health -= health;
  events.push({ type: "fled", enemy, cell: course.at });
  if (health > 0) events.push({ type: "hurt", enemy, target: "hero", amount: health, by: "flee" });
  gainCoins(state, -coins, "flee", events);
}

export const priceOfRevival = ({ course }: RpgState): number => Math.floor(course.hero.coins / 2);

export function reviveHero(state: RpgState, events: RpgEvent[]): void {
  const { course, world } = state;
  const { health, mana } = revive(asPlayer(course.hero, course.body)) ?? course.body;
  const onTheSpot = world.mode.deeds !== undefined;
  course.body.health = health;
  course.body.mana = mana;
  course.revived = true;
  course.recap = null;
  course.phase = "map";
  if (!onTheSpot) course.at = world.chart.start;
  events.push({ type: "revived", cell: course.at });
  gainCoins(state, -priceOfRevival(state), "revival", events);
  if (onTheSpot) startDuel(state, events);
}
