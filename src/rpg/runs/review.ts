import type { RpgCommand } from "../commands.ts";
import type { Element } from "../effects.ts";
import type { Harm, Rank, RpgEvent } from "../events.ts";
import type { RpgGame, RpgState } from "../game.ts";
import type { RpgSetup } from "../setup.ts";

/** How one duel went. Every figure of health is a percent of that fighter's maximum. */
export interface DuelReview {
  enemy: string;
  rank: Rank;
  cell: number;
  outcome: "won" | "fell" | "left";
  rounds: number;
  /** How often the hero gave each command. */
  commands: Partial<Record<RpgCommand["type"], number>>;
  healthAtStart: number;
  lowestHealth: number;
  /** Rounds in which a special took a fifth of the hero's health, and the hero did not guard. */
  heavyBlows: number;
  wasHurt: boolean;
  blocked: number;
  /** The most that the enemy lost in one round, and what it had left at the end. */
  bestRound: number;
  enemyHealth: number;
  /** What last took health from the enemy. */
  lastHarm: Harm | "hit" | null;
  /** The content key of the technique, spell or potion used last. null for an attack or a guard. */
  lastMove: string | null;
  elements: Element[];
  /** Kinds of ailment that the enemy was given. */
  ailments: string[];
  immuneHits: number;
  castWithNoPool: boolean;
  enraged: boolean;
  /** What the hero had at the end. */
  potionsLeft: number;
  coins: number;
}

/** What happened on a map, as feats, advice and a run's summary need it. */
export interface MapReview {
  duels: DuelReview[];
  flightsWon: number;
}

const HEAVY_BLOW = 20;

/** Rounded up, so that only a fighter with no health has 0. */
const percent = (part: number, whole: number): number => Math.ceil((100 * part) / whole);

const withItem = <Item>(items: Item[], item: Item): Item[] => (items.includes(item) ? items : [...items, item]);

function duelAt({ map }: RpgState, enemy: string, rank: Rank): DuelReview {
  const health = percent(map.body.health, map.body.maxHealth);
  return {
    ...{ enemy, rank, cell: map.at, outcome: "left", rounds: 0, commands: {} },
    ...{ healthAtStart: health, lowestHealth: health, heavyBlows: 0, wasHurt: false, blocked: 0 },
    ...{ bestRound: 0, enemyHealth: 100, lastHarm: null, lastMove: null, elements: [], ailments: [] },
    ...{ immuneHits: 0, castWithNoPool: false, enraged: false, potionsLeft: 0, coins: 0 },
  };
}

function noteEvent(duel: DuelReview, event: RpgEvent, { world }: RpgState): void {
  if (event.type === "technique") duel.lastMove = `technique.${event.technique}`;
  else if (event.type === "drank") duel.lastMove = `potion.${event.potion}`;
  else if (event.type === "cast") {
    duel.lastMove = `spell.${event.spell}`;
    if (event.pool) duel.elements = withItem(duel.elements, event.element);
    else duel.castWithNoPool = true;
  } else if (event.type === "enraged") duel.enraged = true;
  else if (event.type === "duel-won") duel.outcome = "won";
  else if (event.type === "fell") duel.outcome = "fell";
  else if (!("target" in event) || event.target === "hero") return;
  else if (event.type === "immune") duel.immuneHits++;
  else if (event.type === "hurt") duel.lastHarm = event.by;
  else if (event.type === "hit" && event.amount > 0) duel.lastHarm = "hit";
  else if (event.type === "status" && world.contentIndex.ailments.has(event.status)) {
    duel.ailments = withItem(duel.ailments, event.status);
  }
}

/** Plays one command of a duel. The figures are taken before it, since a win heals and a level raises the maximum. */
function playRound(game: RpgGame, state: RpgState, command: RpgCommand, duel: DuelReview): RpgEvent[] | null {
  const { health, maxHealth } = state.map.body;
  const { health: enemyHealth = 0, maxHealth: enemyMaxHealth = 1 } = state.map.duel?.enemy ?? {};
  const outcome = game.apply(state, command);
  if (!outcome.ok) return null;
  const lost = { hero: 0, enemy: 0 };
  let blocked = 0;
  let isSpecial = false;
  duel.lastMove = null;
  for (const event of outcome.events) {
    noteEvent(duel, event, state);
    if (event.type === "hit" || event.type === "hurt") lost[event.target] += event.amount;
    if (event.type === "hit" && event.target === "hero") blocked += event.blocked;
    if (event.type === "enemy-moved") isSpecial = event.move !== null;
  }
  if (command.type !== "flee" && command.type !== "surrender") duel.rounds++;
  duel.commands[command.type] = (duel.commands[command.type] ?? 0) + 1;
  duel.wasHurt ||= lost.hero > 0;
  duel.blocked += Math.round((100 * blocked) / maxHealth);
  if (isSpecial && command.type !== "guard" && percent(lost.hero, maxHealth) >= HEAVY_BLOW) duel.heavyBlows++;
  const healthLeft = duel.outcome === "won" ? Math.max(1, health - lost.hero) : state.map.body.health;
  duel.lowestHealth = Math.min(duel.lowestHealth, percent(healthLeft, maxHealth));
  duel.bestRound = Math.max(duel.bestRound, percent(lost.enemy, enemyMaxHealth));
  duel.enemyHealth = percent(Math.max(0, enemyHealth - lost.enemy), enemyMaxHealth);
  duel.potionsLeft = state.map.hero.potions.length;
  duel.coins = state.map.hero.coins;
  return outcome.events;
}

/** Plays a map's commands again. null when the game refuses one, as it does those of a damaged log. */
export function reviewMap(game: RpgGame, setup: RpgSetup, commands: readonly RpgCommand[]): MapReview | null {
  const state = game.create(setup);
  const review: MapReview = { duels: [], flightsWon: 0 };
  const playOnMap = (command: RpgCommand): RpgEvent[] | null => {
    const outcome = game.apply(state, command);
    return outcome.ok ? outcome.events : null;
  };
  for (const command of commands) {
    const duel = state.map.duel && review.duels.at(-1);
    const events = duel ? playRound(game, state, command, duel) : playOnMap(command);
    if (!events) return null;
    for (const event of events) {
      if (event.type === "duel-started") review.duels.push(duelAt(state, event.enemy, event.rank));
      else if (event.type === "flight-ended" && event.won) review.flightsWon++;
      // A relic may win a duel as it starts.
      else if (event.type === "duel-won") (review.duels.at(-1) as DuelReview).outcome = "won";
    }
  }
  return review;
}
