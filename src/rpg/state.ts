import type { Status } from "../kernel/game.ts";
import type { Size } from "../kernel/grid.ts";
import type { Hashed } from "../kernel/hash.ts";
import { cloneStream, type SeedKey, type Stream } from "../kernel/random.ts";
import type { WingsState } from "../wings/state.ts";
import type { Homecoming } from "./aerie-content.ts";
import type { DrawnServices, Pending, TechniquePick } from "./build/offer.ts";
import type { Phase } from "./commands.ts";
import type { Deed, EnemyKind, Mode, StoryKind } from "./content.ts";
import type { ContentIndex } from "./content-index.ts";
import type { Action, Effect, Element } from "./effects.ts";
import type { Rank, Wound } from "./events.ts";
import type { Hero } from "./hero.ts";
import type { HeroStats } from "./hero-stats.ts";
import type { LandRule } from "./land-content.ts";
import type { MapFacts } from "./memory-view.ts";
import type { Perks } from "./perks.ts";
import type { CampaignProgress, ModeId } from "./setup.ts";
import type { CampaignPosition, MoveView, Option, Recap, RouteView, StatusView } from "./view.ts";

// Lists in a state are replaced, never changed in place, so that clones and views can share them.

export interface Fight {
  readonly level: number;
  /** Percents of the map's menace and experience. */
  readonly menace: number;
  readonly experience: number;
  readonly reward?: Effect[];
  readonly eliteTrait?: string;
}

/** A map as it was made. It never changes. */
export interface GeneratedMap extends Size {
  readonly mode: ModeId;
  readonly key: SeedKey;
  /** One capital letter for each cell. */
  readonly layout: string;
  readonly start: number;
  /** Ids dealt to cells, so that none comes twice on a map: an enemy or an event. */
  readonly dealt: Readonly<Record<number, string>>;
  /** The enemies' level, and percents of their usual strength and experience. */
  readonly level: number;
  readonly menace: number;
  readonly experience: number;
  /** Experience added to every enemy but the boss. */
  readonly catchUp: number;
  /** By cell, how an enemy differs from those figures. */
  readonly fights?: Readonly<Record<number, Fight>>;
  /** The campaign as it stood at the start, which is where a retry goes back to. */
  readonly entry: CampaignProgress | null;
  readonly journey: CampaignPosition | null;
  /** Finishing it ends the story. */
  readonly last: boolean;
}

/** An enemy in one phase. Moves are in points: the normal attack, then the three specials. */
export interface EnemyForm {
  readonly immune: Element[];
  readonly weak: Element[];
  readonly moves: MoveView[];
  readonly costs: readonly number[];
  /** It starts under this percent of health, with these effects. */
  readonly below: number;
  readonly opening: Effect[];
}

/** The enemy on a cell, unhurt. */
export interface Enemy {
  readonly kind: EnemyKind;
  readonly rank: Rank;
  readonly level: number;
  readonly maxHealth: number;
  readonly maxMana: number;
  readonly power: number;
  readonly experience: number;
  readonly perks: Perks;
  readonly forms: readonly EnemyForm[];
}

/** A generated map, with the content that gives it meaning. */
export interface World {
  readonly contentIndex: ContentIndex;
  readonly mode: Mode;
  readonly generated: GeneratedMap;
  readonly landRule: LandRule | undefined;
  /** The part of `generated` that every view shows. */
  readonly facts: MapFacts;
  /** Enemies, worked out from their cells when first needed. */
  readonly enemies: Map<number, Enemy>;
  /** Shops' potions, likewise. */
  readonly stocks: Map<number, string[]>;
  /** What shops drew beside their potions, likewise. */
  readonly services: Map<number, DrawnServices>;
  /** The keys of this land's stories. */
  readonly stories: Record<StoryKind, string[]> | undefined;
  /** The generated map as a save holds it, and its hash, kept from the first save or hash for all the others. */
  packed: GeneratedMap | null;
  hashed: Hashed | null;
}

export interface Fighter {
  health: number;
  maxHealth: number;
  /** `null` with no pool. `maxMana` is then the size that one would have. */
  mana: number | null;
  maxMana: number;
  power: number;
  statuses: StatusView[];
}

export interface Duel {
  enemy: Fighter;
  round: number;
  /** The boss's phase, from 0. */
  phase: number;
  /** 0 for the normal attack, or a special from 1 to 3. */
  intent: number;
  /** By the class's order of techniques. */
  cooldowns: number[];
  last: Action | null;
  wounds: Wound[];
  /** Hooks that act once and have acted, as the side and the place among its hooks. */
  used?: string[];
}

/** The changing part of a game, as plain data. */
export interface MapState {
  status: Status;
  phase: Phase;
  steps: number;
  dice: Stream;
  /** What the hero knows, in the letters of `KnownMap`. */
  known: string;
  at: number;
  /** The cell before, to flee to. */
  from: number;
  hero: Hero;
  body: Fighter;
  duel: Duel | null;
  /** The enemy that felled the hero keeps its wounds. */
  wounded: { cell: number; health: number; phase: number } | null;
  revived: boolean;
  /** Shop slots, as `cell * MAX_STOCK + slot`. */
  sold: number[];
  offer: string[] | null;
  deeds: Deed[] | null;
  gained: number;
  levels: number;
  /** Kinds of enemy, one for each duel won and each duel begun. */
  beaten: string[];
  met: string[];
  recap: Recap | null;
  /** Choices made here that a later event remembers. */
  memories?: string[];
  /** On offer at the finish, and then the one taken. */
  routes?: RouteView[];
  route?: RouteView;
  /** Never empty. */
  pending?: Pending[];
  pick?: TechniquePick;
  /** Picks so far on this map. */
  picks?: number;
  /** Shops' services that are sold. */
  served?: string[];
  /** A flight here has scouted the next map. */
  scouted?: true;
  homecoming?: Homecoming;
}

/** Opaque outside the rules. */
export interface RpgState {
  readonly world: World;
  readonly map: MapState;
  flight: WingsState | null;
  /** Follows from the hero. */
  stats: HeroStats;
  /** The options, kept from `view` for `legal` until the next command. */
  menu: Option[] | null;
}

export function cloneFighter({ health, maxHealth, mana, maxMana, power, statuses }: Fighter): Fighter {
  return { health, maxHealth, mana, maxMana, power, statuses };
}

export function cloneDuel({ enemy, round, phase, intent, cooldowns, last, wounds, used }: Duel): Duel {
  const duel: Duel = { enemy: cloneFighter(enemy), round, phase, intent, cooldowns, last, wounds };
  if (used) duel.used = used;
  return duel;
}

export function cloneMapState(map: MapState): MapState {
  return {
    ...map,
    dice: cloneStream(map.dice),
    hero: { ...map.hero },
    body: cloneFighter(map.body),
    duel: map.duel && cloneDuel(map.duel),
  };
}
