import type { DuelReview } from "./review.ts";

export const MISTAKES = ["hurt", "unguarded", "potions", "immune", "techniques", "slow", "coins", "trait"] as const;
export type Mistake = (typeof MISTAKES)[number];

/** One thing that went wrong in a duel that felled the hero. `amount` is the figure that shows it. */
export interface Advice {
  mistake: Mistake;
  enemy: string;
  amount: number;
}

const MOST_ADVICE = 3;
const HURT = 65;
const SPARE_COINS = 60;

/** Each gives its figure, or null if the duel shows no such mistake. The likeliest cause of a fall comes first. */
const SIGNS: Record<Mistake, (duel: DuelReview, hasTactics: boolean) => number | null> = {
  hurt: ({ healthAtStart }) => (healthAtStart < HURT ? healthAtStart : null),
  unguarded: ({ heavyBlows }, hasTactics) => (hasTactics && heavyBlows) || null,
  potions: ({ potionsLeft }) => potionsLeft || null,
  immune: ({ immuneHits }) => immuneHits || null,
  techniques: ({ commands, rounds }, hasTactics) => (hasTactics && !commands.technique && rounds > 2 ? rounds : null),
  slow: ({ enraged, rounds }) => (enraged ? rounds : null),
  coins: ({ coins }) => (coins >= SPARE_COINS ? coins : null),
  trait: ({ enemyHealth }, hasTactics) => (hasTactics ? enemyHealth : null),
};

/** What went wrong in the duels that a hero fell in, each mistake told once, from its latest duel. */
export function adviceFor(duels: readonly DuelReview[], hasTactics: boolean): Advice[] {
  const falls = duels.filter(({ outcome }) => outcome === "fell").reverse();
  const found = MISTAKES.flatMap((mistake) =>
    falls
      .flatMap((duel) => {
        const amount = SIGNS[mistake](duel, hasTactics);
        return amount === null ? [] : { mistake, enemy: duel.enemy, amount };
      })
      .slice(0, 1),
  );
  return found.slice(0, MOST_ADVICE);
}
