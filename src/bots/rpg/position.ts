import { enemyTurn, type HeroAction, heroTurn, nextRound, rollIntent } from "../../rpg/duel/round.ts";
import { isOver, previewRound } from "../../rpg/duel/round-context.ts";
import { enemyAt } from "../../rpg/enemy.ts";
import { ATTACK, GUARD, refuseAction } from "../../rpg/hero-actions.ts";
import { type HeroPotion, potionOf } from "../../rpg/hero-stats.ts";
import type { Duel, Enemy, Fighter, RpgState } from "../../rpg/state.ts";

/** A moment of an imagined duel. */
export interface Position {
  readonly hero: Fighter;
  readonly duel: Duel;
  /** Potions drunk and coins gained since the search began. */
  readonly drunk: readonly HeroPotion[];
  readonly coins: number;
  /** The enemy's health before the last round, which tells how narrowly it was beaten. */
  readonly enemyHad: number;
}

/** The enemy's moves in their true shares, so that a few imagined rounds are a fair sample. 0 is its normal attack. */
const INTENTS = [0, 1, 2, 0, 0, 3, 0, 2, 1, 0, 3, 0];

export const hasEnded = ({ hero, duel }: Position): boolean => hero.health === 0 || duel.enemy.health === 0;

/** Plays rounds of one duel by the real rules, with no luck. It takes over `state`, which must be a model's. */
export class DuelTrial {
  readonly state: RpgState;
  readonly enemy: Enemy;
  readonly start: Position;
  readonly #actions: HeroAction[];

  constructor(state: RpgState, duel: Duel, withPotions: boolean) {
    const { stats, map } = state;
    this.state = state;
    this.enemy = enemyAt(state.world, map.at);
    this.start = { hero: map.body, duel, drunk: [], coins: 0, enemyHad: duel.enemy.health };
    const potions = withPotions ? [...new Set(map.hero.potions)] : [];
    this.#actions = [
      ATTACK,
      GUARD,
      ...stats.techniques.map((_, index): HeroAction => ({ type: "technique", index })),
      ...(map.body.mana === null ? [] : stats.spells).map((spell): HeroAction => ({ type: "cast", spell })),
      ...potions.map((id): HeroAction => ({ type: "drink", potion: potionOf(stats, id) })),
    ];
  }

  actionsAt({ hero, duel, drunk }: Position): HeroAction[] {
    this.state.map.body = hero;
    return this.#actions.filter(
      (action) =>
        !refuseAction(this.state, duel, action) && !(action.type === "drink" && drunk.includes(action.potion)),
    );
  }

  /** One round. The enemy's next move is not yet drawn. */
  after(position: Position, action: HeroAction): Position {
    this.state.map.body = position.hero;
    const context = previewRound(this.state, position.duel);
    heroTurn(context, action);
    if (!isOver(context)) enemyTurn(context);
    if (!isOver(context)) nextRound(context);
    return {
      hero: context.hero,
      duel: context.duel,
      drunk: action.type === "drink" ? [...position.drunk, action.potion] : position.drunk,
      coins: position.coins + context.coins - this.state.map.hero.coins,
      enemyHad: position.duel.enemy.health,
    };
  }

  /** The position with the move that the enemy shows next in this sample. */
  withIntent(position: Position, sample: number): Position {
    this.state.map.body = position.hero;
    const context = previewRound(this.state, position.duel);
    context.duel.intent = INTENTS[(position.duel.round + sample) % INTENTS.length] as number;
    rollIntent(context);
    return { ...position, duel: context.duel };
  }
}
