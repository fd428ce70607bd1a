import type { Snapshot, Status } from "../kernel/game.ts";
import type { WingsView } from "../wings/view.ts";
import type { Offer, Service, Slot, TechniquePick } from "./build/offer.ts";
import type { KnownMap } from "./cells.ts";
import type { Phase, RpgCommand, RpgRefusal } from "./commands.ts";
import type { Attribute, Deed, HintId } from "./content.ts";
import type { Effect, Element, StatusId } from "./effects.ts";
import type { Rank, Wound } from "./events.ts";
import type { RpgMemory } from "./memory-view.ts";
import type { CampaignProgress, Difficulty, HeroClass, ModeId } from "./setup.ts";

// Views share their unchanged parts, so treat them as read-only. Every `Effect` in a view holds points, not percents.

export interface StatusView {
  id: StatusId;
  amount: number;
}

export interface PotionView {
  id: string;
  weight: number;
  effects: Effect[];
}

export interface BagItem extends PotionView {
  count: number;
}

export interface HeroView {
  /** From `introduce`. */
  name: string;
  /** The name is hidden, so `name` is the English stand-in and may be translated. */
  hidden: boolean;
  class: HeroClass;
  level: number;
  /** Of the 100 that make a level. */
  experience: number;
  health: number;
  maxHealth: number;
  /** Both `null` until the pool opens. */
  mana: number | null;
  maxMana: number | null;
  /** Damage of a plain attack. */
  power: number;
  attributes: Record<Attribute, number>;
  /** Percent chances to double an attack and to halve a blow. */
  doubleChance: number;
  halveChance: number;
  immune: Element;
  coins: number;
  weight: number;
  maxWeight: number;
  /** One entry for each kind: `drink 1` means `bag[0]`. */
  bag: BagItem[];
  relics: string[];
  /** Those learnt so far. */
  techniques: string[];
  statuses: StatusView[];
  /** The revival is still there to use. */
  canRevive: boolean;
  /** Only in a mode where techniques are picked. `lifted` are the relics whose drawbacks are gone. */
  build?: { slots: number; techniques: Slot[]; lifted?: string[]; boons: CampaignProgress["boons"] };
}

export interface MoveView {
  /** A special's id, or `null` for the normal attack. */
  id: string | null;
  effects: Effect[];
}

export interface Intent extends MoveView {
  /** Health the hero would lose to it as things stand, all hits together. */
  damage: number;
}

/** An enemy on the map or in a duel. Its trait is in the content, under its id. */
export interface EnemyView {
  id: string;
  cell: number;
  rank: Rank;
  level: number;
  health: number;
  maxHealth: number;
  mana: number;
  maxMana: number;
  power: number;
  immune: Element[];
  weak: Element[];
  hasTrait: boolean;
  /** A boss's phase, from 0. */
  phase: number;
  /** For beating it. */
  experience: number;
  /** What beating it gives beside the usual coins and the experience. */
  reward?: Effect[];
  /** An elite's second trait: an entry of the content's `eliteTraits`. */
  eliteTrait?: string;
  /** The normal attack, then its three specials. */
  moves: MoveView[];
  statuses: StatusView[];
}

export interface DuelView {
  enemy: EnemyView;
  /** From 1. */
  round: number;
  /** The enemy's next move, or `null` in a mode that hides it. */
  intent: Intent | null;
  /** Rounds until the enemy starts to grow mightier: 0 once it has, `null` in a mode where it never does. */
  enrageIn: number | null;
  /** Percent chances that the enemy dodges a blow and doubles its own. */
  dodgeChance: number;
  doubleChance: number;
}

/** What a choice will do if no luck comes into it. It includes the enemy's answer when that is shown. */
export interface Preview {
  /** Health the enemy loses this round, burns and poison included. */
  damage: number;
  /** Health the hero loses this round. */
  taken: number;
  /** Health the hero regains this round, and the enemy. */
  healed: number;
  enemyHealed: number;
  /** Changes: negative when spent. */
  mana: number;
  coins: number;
  kills: boolean;
  /** The enemy is immune to it, or weak to it. */
  immune: boolean;
  weak: boolean;
  /** The enemy evades a hit. */
  evaded: boolean;
  /** The enemy's shown move will not happen. */
  interrupts: boolean;
  /** Statuses that the hero's own turn adds to the enemy, and to the hero. */
  inflicts: StatusView[];
  gains: StatusView[];
  /** Both sides' statuses once the round is over. */
  heroStatuses: StatusView[];
  enemyStatuses: StatusView[];
  /** Ailments that a boss will shake off, as this round takes it into its next phase. Absent when there are none. */
  sheds?: StatusId[];
}

export type Warning =
  /** Sure to kill the hero, short of luck: ask first. */
  | "lethal"
  /** A cast with no pool, which hurts and does no damage: say so first. */
  | "no-pool"
  /** A potion that would restore nothing. */
  | "wasted";

/** One thing the player can pick now, or could but for `refusal`. */
export interface Option {
  command: RpgCommand;
  /** The technique, spell, potion, relic or event choice that it stands for. */
  id: string | null;
  refusal: RpgRefusal | null;
  warning: Warning | null;
  /** Mana for a spell (health with no pool), coins for a purchase or a revival, else 0. */
  cost: number;
  /** Turns that a technique will need after use, else 0. */
  cooldown: number;
  /** What it does by itself. */
  effects: Effect[];
  /** For available duel choices and potions. */
  preview: Preview | null;
  /** Charges that a technique needs, and uses up. */
  spends?: { status: StatusId; amount: number };
  /** How a `choose` changes the hero, at a relic offer, a pick or a shop. */
  offer?: Offer;
}

export interface ShopItem extends PotionView {
  price: number;
  /** A sold item keeps its slot, so that numbers don't shift. */
  sold: boolean;
}

export interface EventView {
  id: string;
  choices: { id: string; effects: Effect[]; risk: { chance: number; effects: Effect[] } | null }[];
}

/** Where this map stands in a campaign. */
export interface CampaignPosition {
  difficulty: Difficulty;
  land: string;
  /** From 1. The endless land counts as one more act. */
  act: number;
  /** Within the act, from 1. In the endless descent it is the depth. */
  stage: number;
  /** Maps in the act, or `null` in the endless descent. */
  stages: number | null;
  /** Within the campaign, from 1. */
  map: number;
  retries: number;
  /** The route that led here. */
  route?: string;
  /** It is the hero's first map in this land, though not the act's first. */
  arrival?: true;
  /** The step of the ladder, and the levels of help. Each is absent at 0. */
  ladder?: number;
  help?: number;
}

/** One way on from the finish, and what its map will hold. */
export interface RouteView {
  /** An entry of the content's `routes`. */
  id: string;
  land: string;
  /** Taking it settles the land of an act. */
  choosesLand: boolean;
  /** Who rules that land. `null` in an endless one. */
  boss: string | null;
  /** The boss is on this very map. */
  bossNext: boolean;
  /** Every fight but the elites and the boss. */
  enemies: number;
  /** Each guards a shrine. */
  elites: number;
  treasures: number;
  shops: number;
  events: number;
  wells: number;
  aeries: number;
  /** Percent of the enemies' usual health and power. */
  menace: number;
  /** Given at the start of the map. */
  gift: Effect[];
}

/** What an aerie offers, in content that gives it more than a flight. */
export interface AerieView {
  /** The story is won. The choice is to fly home or to `leave` on foot, and the map is won either way. */
  home: boolean;
  /** Winning the flight after passing over an eagle scouts the next map. */
  scouts: boolean;
  /** The way round on the ground, which `choose` 0 takes. */
  ground: EventView["choices"][number] | null;
}

export interface Summary {
  won: boolean;
  experienceGained: number;
  level: number;
  levelsGained: number;
  enemiesBeaten: number;
  /** Carried at the end. */
  coins: number;
  steps: number;
  score: number;
  /** Content key of the act's closing words, after a boss. */
  closing: string | null;
  /** This map ended the story. The endless descent follows. */
  ending: boolean;
  /** Of a short run, which ends with its story or with a loss. */
  run?: true;
}

export interface Recap {
  enemy: string;
  level: number;
  enemyHealth: number;
  enemyMaxHealth: number;
  rounds: number;
  /** The last few, oldest first. */
  wounds: Wound[];
  /** Potions that were still in the bag. */
  unused: string[];
}

/** All that a player may know. */
export interface RpgView {
  mode: ModeId;
  status: Status;
  phase: Phase;
  /** Commands applied so far. */
  steps: number;
  map: KnownMap;
  /** Unbeaten enemies in sight on the map. */
  enemies: EnemyView[];
  /** Content key of this cell's story. */
  story: string | null;
  /** Content key of the act's opening, on its first map until the first command. */
  opening: string | null;
  /** Advice for this moment, on a campaign's first map. */
  hint: HintId | null;
  journey: CampaignPosition | null;
  hero: HeroView;
  /** Everything to put on screen, in order. During a flight, the one-step batches. */
  options: Option[];
  duel: DuelView | null;
  shop: ShopItem[] | null;
  event: EventView | null;
  /** Ids of the relics on offer. */
  relics: string[] | null;
  /** In the `route` phase: one for each `choose` option. `leave` takes the first. */
  routes?: RouteView[];
  /** In the `technique` phase. */
  pick?: TechniquePick;
  /** In a shop that sells more than potions. `choose` buys one. */
  services?: Service[];
  /** In the `aerie` and `flight` phases. */
  aerie?: AerieView;
  /** A flight on the map before has shown the places of this one. */
  scouted?: true;
  /** A flight is open information: front ends restore the snapshot, fly locally and send batches. */
  flight: { snapshot: Snapshot; view: WingsView } | null;
  /** What the tour has yet to show, or `null` outside it. */
  deeds: Deed[] | null;
  /** While fallen, and after a map lost by a fall. */
  recap: Recap | null;
  summary: Summary | null;
  /** For `tools.model`. A replay leaves it out. */
  memory?: RpgMemory;
}
