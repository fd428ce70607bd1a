import { LETTERS } from "../../rpg/cells.ts";
import { inUse } from "../../rpg/content-index.ts";
import { startDuel } from "../../rpg/duel/duel.ts";
import type { Hero } from "../../rpg/hero.ts";
import { type HeroStats, statsOf } from "../../rpg/hero-stats.ts";
import { POOL_LEVEL } from "../../rpg/player.ts";
import { cloneMapState, type Fighter, type RpgState, type World } from "../../rpg/state.ts";
import { costOfDuel } from "./duelling.ts";
import { vigourOf } from "./estimate.ts";
import { DuelTrial } from "./position.ts";

/** The ranks of the sparring partners, in the order that they are fought. */
const RANKS = [LETTERS.enemy, LETTERS.elite, LETTERS.enemy, LETTERS.boss, LETTERS.enemy, LETTERS.elite, LETTERS.enemy];
export const SPARRING_DUELS = RANKS.length;
/** The share of health and mana that the hero brings to each. */
const FRESHNESS = [0.7, 0.9, 0.55, 1, 0.9, 0.75, 0.6];
/** A boss takes much more than its share of the rounds. */
const BOSS_WEIGHT = 0.5;

/** A copy of the state that may be changed freely. */
export const scratchOf = (state: RpgState): RpgState => ({ ...state, map: cloneMapState(state.map), menu: null });

/** What beating the enemy on a cell would cost the hero as they are, in percent of their health. */
export function costOfFight(state: RpgState, cell: number, sample: number): number {
  const scratch = scratchOf(state);
  scratch.map.at = cell;
  startDuel(scratch, []);
  const { duel, body } = scratch.map;
  if (!duel) return body.health > 0 ? 0 : 100;
  return vigourOf(state.map.body) - vigourOf(body) + costOfDuel(new DuelTrial(scratch, duel, false), sample);
}

/** A world whose cells are the partners: enemies from all over the content, as strong as those of this map. */
function ringOf({ world, map }: RpgState): World {
  const { enemies, lands } = world.contentIndex.content;
  const roaming = new Set(world.contentIndex.roaming);
  const met = inUse(enemies).filter((kind) => !roaming.has(kind) || lands.some(({ id }) => id === kind.land));
  const bosses = met.filter(({ phases }) => phases);
  const others = met.filter(({ phases }) => !phases);
  const turn = world.generated.journey?.map ?? 0;
  const dealt = RANKS.map((rank, index) => {
    const kinds = rank === LETTERS.boss && bosses.length > 0 ? bosses : others;
    return kinds[(turn * 5 + Math.floor((index * kinds.length) / RANKS.length)) % kinds.length]?.id as string;
  });
  const level = Math.max(POOL_LEVEL, map.hero.level);
  const layout = RANKS.join("");
  const generated = { ...world.generated, width: layout.length, height: 1, layout, dealt, level, fights: undefined };
  return { ...world, generated, landRule: undefined, enemies: new Map() };
}

export function bodyOf({ maxHealth, maxMana, power }: HeroStats, freshness: number): Fighter {
  const health = Math.ceil(maxHealth * freshness);
  return { health, maxHealth, mana: Math.ceil(maxMana * freshness), maxMana, power, statuses: [] };
}

/**
 * Tells how good a build is by fighting with it, so that whatever feeds something else shows in the result. It spars at
 * the level of the mana pool or above, since most of a campaign is played with spells.
 */
export class Sparring {
  readonly #ring: RpgState;
  readonly #builds = new Map<string, { state: RpgState; costs: number[] }>();

  constructor(state: RpgState) {
    const ring = scratchOf(state);
    ring.map.wounded = null;
    this.#ring = { ...ring, world: ringOf(state) };
  }

  /** The hero's techniques and relics on a hero who is otherwise always the same. */
  #build({ relics, techniques, lifted }: Hero): { state: RpgState; costs: number[] } {
    const key = JSON.stringify([relics, techniques, lifted]);
    let build = this.#builds.get(key);
    if (!build) {
      const state = scratchOf(this.#ring);
      const { world, map } = state;
      map.hero = { ...map.hero, level: world.generated.level, relics, techniques, lifted };
      state.stats = statsOf(world.contentIndex, world.mode, map.hero);
      build = { state, costs: [] };
      this.#builds.set(key, build);
    }
    return build;
  }

  /** The mean cost of the first `duels` duels, in percent of health. */
  cost(hero: Hero, duels: number): number {
    const { state, costs } = this.#build(hero);
    let total = 0;
    for (let cell = 0; cell < duels; cell++) {
      state.map.body = bodyOf(state.stats, FRESHNESS[cell] as number);
      costs[cell] ??= costOfFight(state, cell, 5 * cell) * (RANKS[cell] === LETTERS.boss ? BOSS_WEIGHT : 1);
      total += costs[cell] as number;
    }
    return total / duels;
  }
}
