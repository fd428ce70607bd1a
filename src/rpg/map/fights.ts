import { DIRECTIONS, distancesFrom, neighbour } from "../../kernel/grid.ts";
import { below, openStream, type SeedKey, type Stream, shuffle } from "../../kernel/random.ts";
import { kindAt, LETTERS } from "../cells.ts";
import type { RpgContent } from "../content.ts";
import { inUse } from "../content-index.ts";
import type { Fight } from "../state.ts";
import type { Layout } from "./open.ts";

function weighted<Item extends { weight: number }>(dice: Stream, items: readonly Item[]): Item | undefined {
  const total = items.reduce((sum, { weight }) => sum + weight, 0);
  let roll = total > 0 ? below(dice, total) : 0;
  for (const item of items) {
    roll -= item.weight;
    if (roll < 0) return item;
  }
  return undefined;
}

/** The ordinary enemies that a hero can leave standing, all of them at once, and still reach the finish. */
export function optionalEnemies(plan: Layout): number[] {
  const left: number[] = [];
  const reachesFinish = (): boolean => {
    const steps = distancesFrom(plan, plan.start, (cell, direction) => {
      const next = neighbour(plan, cell, direction);
      const kind = kindAt(plan.layout, next);
      return kind === "wall" || kind === "elite" || left.includes(next) ? -1 : next;
    });
    return steps[plan.layout.indexOf(LETTERS.finish)] !== -1;
  };
  for (const [cell, letter] of [...plan.layout].entries()) {
    if (letter !== LETTERS.enemy) continue;
    left.push(cell);
    if (!reachesFinish()) left.pop();
  }
  return left;
}

/** Gives each elite a second trait, and each enemy that can be avoided a grade and a reward. */
export function drawFights(
  { fights, eliteTraits = [] }: RpgContent,
  plan: Layout,
  key: SeedKey,
  { level, map }: { level: number; map: number },
): Record<number, Fight> {
  const dice = openStream(key, "fights");
  const drawn: Record<number, Fight> = {};
  const traits = shuffle(dice, inUse(eliteTraits));
  for (const [cell, letter] of [...plan.layout].entries()) {
    const trait = letter === LETTERS.elite && traits.pop();
    if (trait) drawn[cell] = { level, menace: 100, experience: 100, eliteTrait: trait.id };
  }
  if (!fights) return drawn;
  const grades = fights.grades.filter(({ fromMap = 1 }) => fromMap <= map);
  for (const cell of optionalEnemies(plan)) {
    const { levels = 0, menace = 100, experience = 100 } = weighted(dice, grades) ?? {};
    const isGuard = DIRECTIONS.some((direction) => plan.layout[neighbour(plan, cell, direction)] === LETTERS.treasure);
    const reward = (isGuard ? undefined : weighted(dice, fights.rewards))?.effects ?? [];
    drawn[cell] = { level: Math.max(1, level + levels), menace, experience, ...(reward.length > 0 && { reward }) };
  }
  return drawn;
}
