import type { Edition } from "../../../editions/editions.ts";
import { editionOf } from "../editions.ts";
import type { AccountRecord, HeroRecord } from "../records.ts";
import type { Records } from "../tables.ts";

/** The story of edition 1. Its campaigns were finished before any record of that was kept. */
const FIRST_STORY_MAPS = 12;
/** The runs with one class that make it practised. */
const PRACTISED = 5;

const sum = (numbers: number[]): number => numbers.reduce((total, each) => total + each, 0);

/** Counts from an account's records, which prove feats whenever the games were played. */
export function totalsOf(
  { rpg, wings }: Edition,
  { mapsCompleted, bestiary, mazeRecords }: AccountRecord,
  heroes: readonly HeroRecord[],
  { records, found }: Pick<Records["collection"], "records" | "found">,
) {
  const beaten = rpg.enemies.filter(({ id }) => (bestiary[id]?.beaten ?? 0) > 0);
  const mazes = wings.mazes.flatMap(({ id }) => mazeRecords[id] ?? []);
  const runs = records.filter(({ mode }) => mode === "run");
  const runsAs = (heroClass: string): number => sum(runs.map((each) => (each.class === heroClass ? each.played : 0)));
  const wins = records.filter(({ won }) => won > 0);
  const finishers = found.flatMap((key) => /^ending\.(.+)/.exec(key)?.[1] ?? []);
  const pastFirstStory = heroes.filter(
    ({ campaign }) => campaign && editionOf(campaign) === 1 && campaign.progress.map > FIRST_STORY_MAPS,
  );
  return {
    maps: mapsCompleted,
    duels: sum(Object.values(bestiary).map((entry) => entry.beaten)),
    enemyKinds: beaten.length,
    bossKinds: beaten.filter(({ phases }) => phases).length,
    relics: found.filter((key) => key.startsWith("relic.")).length,
    techniques: found.filter((key) => key.startsWith("technique.")).length,
    runs: sum(runs.map(({ played }) => played)),
    runsWon: sum(runs.map(({ won }) => won)),
    practisedClasses: rpg.classes.filter(({ id }) => runsAs(id) >= PRACTISED).length,
    campaigns: finishers.length + pastFirstStory.length,
    winningClasses: new Set([...wins.map((record) => record.class), ...finishers]).size,
    step: Math.max(0, ...wins.map(({ ladder }) => ladder)),
    mazes: mazes.filter(({ bestTicks }) => bestTicks !== null).length,
    bestStars: Math.max(0, ...mazes.map(({ stars }) => stars)),
  };
}

export type Totals = ReturnType<typeof totalsOf>;
