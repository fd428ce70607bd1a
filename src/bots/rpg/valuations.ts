import { kindAt } from "../../rpg/cells.ts";
import type { Effect } from "../../rpg/effects.ts";
import type { Hero } from "../../rpg/hero.ts";
import { potionOf } from "../../rpg/hero-stats.ts";
import { storyLands } from "../../rpg/lands.ts";
import { guardsFinish } from "../../rpg/map/land-rules.ts";
import { POOL_LEVEL } from "../../rpg/player.ts";
import { grant, runHooks } from "../../rpg/rewards.ts";
import type { RpgState } from "../../rpg/state.ts";
import { healingOf, vigourOf } from "./estimate.ts";
import { bodyOf, costOfFight, SPARRING_DUELS, Sparring, scratchOf } from "./sparring.ts";
import { isFresh } from "./ways.ts";

// What the skilled bot thinks a state is worth, in percent of its health. No technique or relic is named here: each is
// worth what it does in sparring, and what it brings in on a map.

/** A usual map. */
const DUELS_A_MAP = 4;
const GROUND_A_MAP = 40;
const COINS_A_MAP = 70;
/** For each map still to come. */
const UNSEEN_RELIC = 11;
const UNSEEN_PICK = 8;
const BOON = { health: 2, power: 2.6 };
/** It wants this much health left after the finish's guard. */
const SAFE = 25;
const HEALING_POTIONS = [75, 62, 50, 40, 30];
const OTHER_POTIONS = [27, 13];

/** Added to the worth of a hero, to steer a bot towards a build. */
export type Favour = (hero: Hero) => number;

function mapsAfter({ world: { contentIndex, generated } }: RpgState): number {
  const { entry, last } = generated;
  if (!entry || last || entry.oneMap) return 0;
  const story = storyLands(contentIndex.content, entry).reduce((maps, land) => maps + land.stages.length, 0);
  return entry.map < story ? story - entry.map : DUELS_A_MAP;
}

/** Values the states of one map. */
export class Valuer {
  /** Maps to come, the rest of this one included. Later ones count for less, since the build will have changed. */
  readonly horizon: number;
  readonly coin: number;
  readonly #sparring: Sparring;
  readonly #favour: Favour | undefined;
  readonly #fights = new Map<string, number>();

  constructor(state: RpgState, favour?: Favour) {
    const after = mapsAfter(state);
    this.horizon = 0.5 + after ** 0.85;
    this.coin = Math.min(0.6, 0.1 + after / 8);
    this.#sparring = new Sparring(state);
    this.#favour = favour;
  }

  /** What the enemy on a cell would cost a fresh hero. */
  costOfFight(state: RpgState, cell: number): number {
    const { hero, beaten, wounded } = state.map;
    const key = `${cell} ${beaten.length} ${hero.relics.length} ${wounded?.health}`;
    let cost = this.#fights.get(key);
    if (cost === undefined) {
      const fresh = scratchOf(state);
      fresh.map.body = { ...bodyOf(state.stats, 1), mana: state.map.body.mana };
      cost = (costOfFight(fresh, cell, 0) + costOfFight(fresh, cell, 5)) / 2;
      this.#fights.set(key, cost);
    }
    return cost;
  }

  /** The health that it expects to have at the finish, if it fights only the guard and drinks nothing. */
  reserve(state: RpgState): number {
    const { map, world, stats } = state;
    const known = { ...world.generated, cells: map.known, at: map.at };
    let reserve = (100 * map.body.health) / map.body.maxHealth;
    for (let cell = 0; cell < map.known.length; cell++) {
      const kind = kindAt(map.known, cell);
      if (kind === "unknown") reserve += 0.05 * stats.rest;
      else if (isFresh(known, cell, "well")) reserve += 0.8 * world.contentIndex.content.tuning.well;
    }
    const guard = this.guardOf(state);
    return Math.min(100, reserve) - (guard < 0 ? 0 : this.costOfFight(state, guard));
  }

  guardOf({ map, world }: RpgState): number {
    return [...map.known].findIndex((letter, cell) => "EXB".includes(letter) && guardsFinish(world.generated, cell));
  }

  /** Health is cheap while there is enough, then costs potions, and then risks the map. */
  risk({ map, stats }: RpgState, reserve: number): number {
    const healing = map.hero.potions.reduce((sum, id) => sum + healingOf(potionOf(stats, id).effects), 0);
    const short = Math.max(0, SAFE - reserve);
    const uncovered = Math.max(0, short - (100 * healing) / stats.maxHealth);
    return 0.15 * (100 - reserve) + short + (map.revived ? 5 : 2.5) * uncovered;
  }

  /** Enemies keep pace with a hero who is ahead, so it counts most before the mana pool, or when behind. */
  experience({ world, map }: RpgState, amount: number): number {
    const isBehind = map.hero.level - map.levels < Math.max(POOL_LEVEL, world.generated.level);
    return amount * (isBehind ? 0.6 : 0.15) * Math.min(1, this.horizon / 2);
  }

  /** All that the hero has and is owed, but for the build and their health. */
  goods(state: RpgState): number {
    const { map, stats } = state;
    const { hero } = map;
    let worth = this.coin * hero.coins;
    worth += this.horizon * (BOON.health * hero.boons.health + BOON.power * hero.boons.power);
    worth += this.experience(state, map.gained);
    let cures = 0;
    const others = new Map<string, number>();
    for (const id of hero.potions) {
      const { effects, needsPool } = potionOf(stats, id);
      const held = others.get(id) ?? 0;
      others.set(id, held + 1);
      if (healingOf(effects) > 0) worth += HEALING_POTIONS[cures++] ?? 15;
      else if (!needsPool || map.body.mana !== null) worth += OTHER_POTIONS[held] ?? 1;
    }
    const owed = [...(map.pending ?? []).map(({ type }) => type), map.phase];
    for (const type of owed) {
      if (type === "relic") worth += UNSEEN_RELIC * this.horizon;
      else if (type === "technique" || type === "improve") worth += UNSEEN_PICK * this.horizon;
    }
    return worth;
  }

  /** What the hero's relics bring in on a usual map, outside its duels. */
  #income(state: RpgState): number {
    const { stats } = state;
    const later = scratchOf(state);
    later.map.body = bodyOf(stats, 0.5);
    later.map.phase = "map";
    const before = this.goods(later);
    const tired = vigourOf(later.map.body);
    runHooks(later, stats.perks, "hero", "win", []);
    const eachWin = this.goods(later) - before + vigourOf(later.map.body) - tired;
    const won = this.goods(later);
    runHooks(later, stats.perks, "hero", "map-start", []);
    const trade = (this.coin * COINS_A_MAP * stats.coinsPercent) / stats.pricePercent;
    return DUELS_A_MAP * eachWin + this.goods(later) - won + (GROUND_A_MAP * stats.rest) / 10 + trade + stats.carry / 4;
  }

  /** More duels of sparring give a surer answer. */
  worth(state: RpgState, duels = SPARRING_DUELS): number {
    const { hero } = state.map;
    const eachMap = this.#income(state) - DUELS_A_MAP * this.#sparring.cost(hero, duels);
    return this.horizon * eachMap + this.goods(state) + (this.#favour?.(hero) ?? 0);
  }

  /** How much better off these effects would leave the hero, as a reward or a gift. */
  gain(state: RpgState, effects: readonly Effect[]): number {
    const before = scratchOf(state);
    before.map.phase = "map";
    const after = scratchOf(before);
    grant(after, effects, []);
    const healed = (100 * (after.map.body.health - before.map.body.health)) / state.stats.maxHealth;
    const reserve = this.reserve(state);
    // New ground heals, so a map that is shown loses that.
    const fog = after.map.known === before.map.known ? 0 : 10;
    const safer = this.risk(state, reserve) - this.risk(state, reserve + healed - fog);
    return this.worth(after) - this.worth(before) + safer;
  }
}
