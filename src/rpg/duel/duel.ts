import { share } from "../amounts.ts";
import type { Deed } from "../content.ts";
import { enemyAt, waitingAt } from "../enemy.ts";
import type { RpgEvent, Wound } from "../events.ts";
import { asPlayer } from "../fighter.ts";
import { markVisited } from "../map/fog.ts";
import { applyLandRuleAfterWin } from "../map/land-rules.ts";
import { gainCoins, gainExperience, grant, offerRelics, queueOffer, runHooks, takeFromBag } from "../rewards.ts";
import type { Duel, RpgState } from "../state.ts";
import { lendPotions } from "./deeds.ts";
import { trigger } from "./perform.ts";
import { enemyTurn, type HeroAction, heroTurn, nextRound, rollIntent } from "./round.ts";
import { isOver, type RoundContext, realRound } from "./round-context.ts";

const WIN_COINS = 10;
const WOUNDS_KEPT = 5;

function closeDuel({ map }: RpgState): void {
  map.duel = null;
  map.body.statuses = [];
  map.phase = "map";
}

function win({ state, enemy, events }: RoundContext): void {
  const { map } = state;
  closeDuel(state);
  markVisited(state, map.at);
  map.beaten = [...map.beaten, enemy.kind.id];
  events.push({ type: "duel-won", enemy: enemy.kind.id });
  gainCoins(state, WIN_COINS, "duel", events);
  runHooks(state, enemy.perks, "enemy", "win", events);
  runHooks(state, state.stats.perks, "hero", "win", events);
  grant(state, state.world.generated.fights?.[map.at]?.reward ?? [], events);
  gainExperience(state, enemy.experience, events);
  applyLandRuleAfterWin(state, events);
  const { mode, contentIndex, generated } = state.world;
  // The last boss ends the story, so it offers nothing.
  const isBoss = enemy.rank === "boss";
  if (isBoss && generated.last) return;
  if (isBoss && contentIndex.content.tuning.relics) offerRelics(state, events, "boss");
  if (mode.build && (isBoss || map.beaten.length <= mode.build.picks)) queueOffer(state, { type: "technique" });
}

export function loseMap(state: RpgState, by: "fall" | "surrender", events: RpgEvent[]): void {
  const { map } = state;
  closeDuel(state);
  state.flight = null;
  map.offer = null;
  delete map.pick;
  map.phase = "ended";
  map.status = "lost";
  events.push({ type: "map-lost", by });
}

export const canRevive = ({ map, world }: RpgState): boolean => !map.revived || world.mode.deeds !== undefined;

function fall({ state, enemy, duel, events }: RoundContext): void {
  const { map } = state;
  events.push({ type: "fell", enemy: enemy.kind.id });
  map.recap = {
    enemy: enemy.kind.id,
    level: enemyAt(state.world, map.at).level,
    enemyHealth: duel.enemy.health,
    enemyMaxHealth: duel.enemy.maxHealth,
    rounds: duel.round,
    wounds: duel.wounds,
    unused: map.hero.potions,
  };
  map.wounded = { cell: map.at, health: duel.enemy.health, phase: duel.phase };
  closeDuel(state);
  if (canRevive(state)) map.phase = "fallen";
  else loseMap(state, "fall", events);
}

function withWound(wounds: readonly Wound[], fresh: Wound): Wound[] {
  const kept: Wound[] = [];
  for (let at = Math.max(0, wounds.length + 1 - WOUNDS_KEPT); at < wounds.length; at++) kept.push(wounds[at] as Wound);
  kept.push(fresh);
  return kept;
}

/** Keeps the hero's last wounds for the recap. The hits of one move count as one. */
function recordWounds({ duel, events }: RoundContext): void {
  let move: string | null = null;
  for (const event of events) {
    if (event.type === "enemy-moved") move = event.move;
    if ((event.type !== "hit" && event.type !== "hurt") || event.target !== "hero" || event.amount === 0) continue;
    const fresh: Wound = { round: duel.round, move, by: event.type === "hit" ? "hit" : event.by, amount: event.amount };
    const last = duel.wounds.at(-1);
    const same = last?.round === fresh.round && last.by === fresh.by && last.move === move;
    if (same) fresh.amount += last.amount;
    duel.wounds = same ? duel.wounds.with(-1, fresh) : withWound(duel.wounds, fresh);
  }
}

function endIfDecided(context: RoundContext): void {
  context.state.map.hero.coins = context.coins;
  if (context.duel.enemy.health === 0) win(context);
  else if (context.hero.health === 0) fall(context);
}

export function startDuel(state: RpgState, events: RpgEvent[]): void {
  const { map, world } = state;
  const { enemy, phase } = waitingAt(state, map.at);
  const cooldowns = state.stats.techniques.map(() => 0);
  map.duel = { enemy, round: 1, phase, intent: 0, cooldowns, last: null, wounds: [] };
  map.phase = "duel";
  const context = realRound(state, map.duel, events);
  map.met = [...map.met, context.enemy.kind.id];
  events.push({
    type: "duel-started",
    enemy: context.enemy.kind.id,
    level: enemyAt(world, map.at).level,
    rank: context.enemy.rank,
  });
  trigger(context, "enemy", "duel-start");
  trigger(context, "hero", "duel-start");
  rollIntent(context);
  endIfDecided(context);
  lendPotions(state, events);
}

function doesDeed(action: HeroAction, deed: Deed): boolean {
  if (action.type === "cast") return action.spell.spell.element === deed;
  if (action.type === "drink") return action.potion.effects.some((effect) => effect.type === deed);
  return action.type === deed;
}

export function playRound(state: RpgState, duel: Duel, action: HeroAction, events: RpgEvent[]): void {
  const { map } = state;
  const context = realRound(state, duel, events);
  if (action.type === "drink") takeFromBag(state, action.potion.potion.id);
  heroTurn(context, action);
  if (map.deeds) map.deeds = map.deeds.filter((deed) => !doesDeed(action, deed));
  if (!isOver(context)) enemyTurn(context);
  recordWounds(context);
  if (!isOver(context)) nextRound(context);
  endIfDecided(context);
  lendPotions(state, events);
}

/** Fleeing costs a parting blow, which never kills, and a share of the coins. */
export function fleeCost({ map, world }: RpgState, duel: Duel): { health: number; coins: number } {
  return {
    health: Math.min(map.body.health - 1, duel.enemy.power),
    coins: share(map.hero.coins, world.contentIndex.content.tuning.fleeToll),
  };
}

/** The enemy recovers, so nothing is gained by coming and going. */
export function flee(state: RpgState, duel: Duel, events: RpgEvent[]): void {
  const { map } = state;
  const enemy = enemyAt(state.world, map.at).kind.id;
  const { health, coins } = fleeCost(state, duel);
  if (map.wounded?.cell === map.at) map.wounded = null;
  closeDuel(state);
  map.at = map.from;
  map.body.health -= health;
  events.push({ type: "fled", enemy, cell: map.at });
  if (health > 0) events.push({ type: "hurt", enemy, target: "hero", amount: health, by: "flee" });
  gainCoins(state, -coins, "flee", events);
}

export const revivalCost = ({ map }: RpgState): number => Math.floor(map.hero.coins / 2);

export function reviveHero(state: RpgState, events: RpgEvent[]): void {
  const { map, world } = state;
  const { health, mana } = world.contentIndex.rules.revive(asPlayer(map.hero, map.body)) ?? map.body;
  const onTheSpot = world.mode.deeds !== undefined;
  map.body.health = health;
  map.body.mana = mana;
  map.revived = true;
  map.recap = null;
  map.phase = "map";
  if (!onTheSpot) map.at = world.generated.start;
  events.push({ type: "revived", cell: map.at });
  gainCoins(state, -revivalCost(state), "revival", events);
  if (onTheSpot) startDuel(state, events);
}
