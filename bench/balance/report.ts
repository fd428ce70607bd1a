import type { RpgContent } from "../../src/rpg/content.ts";
import { inUse } from "../../src/rpg/content-index.ts";
import type { Played } from "./play.ts";

export const percent = (part: number, whole: number) => `${((100 * part) / Math.max(1, whole)).toFixed(1)}%`;
const rate = (runs: Played[], holds: (run: Played) => boolean) => percent(runs.filter(holds).length, runs.length);
const mean = (values: number[]) => values.reduce((all, value) => all + value, 0) / Math.max(1, values.length);
const named = (run: Played, kind: string) => [...run.counts.keys()].filter((key) => key.startsWith(`${kind} `));
const total = (runs: Played[], key: string) => runs.reduce((all, run) => all + (run.counts.get(key) ?? 0), 0);
const ofKind = (run: Played, kind: string) => named(run, kind).reduce((all, key) => all + total([run], key), 0);
const ofClass = (runs: Played[], heroClass: string) => runs.filter((run) => run.heroClass === heroClass);
const classesOf = (runs: Played[]) => [...new Set(runs.map((run) => run.heroClass))];
const byClass = (runs: Played[], figure: (own: Played[]) => string) =>
  classesOf(runs)
    .map((each) => `${each} ${figure(ofClass(runs, each))}`)
    .join(", ");
const wonBy = (runs: Played[]) => rate(runs, (run) => run.won);
export const wins = (runs: Played[]) => `${wonBy(runs)} of ${runs.length} (${byClass(runs, wonBy)})`;

export function reportLength(runs: Played[]) {
  const winners = runs.filter((run) => run.won);
  const maps = Array.from({ length: Math.max(...runs.map((run) => run.maps)) }, (_, index) => index + 1);
  const spread = (kind: string) => {
    const counts = winners.map((run) => ofKind(run, kind));
    return `${mean(counts).toFixed(1)} on average and at most ${Math.max(0, ...counts)}`;
  };
  console.log(`a win's duels: ${spread("enemy")}; rounds: ${spread("move")}`);
  console.log(`losses by map: ${maps.map((map) => runs.filter((run) => !run.won && run.maps === map).length)}`);
  console.log(`revivals by map: ${maps.map((map) => total(runs, `revived on ${map}`))}`);
  const pool = mean(winners.map((run) => total([run], "pool opened on")));
  console.log(`level 10 on map ${pool.toFixed(1)}; final level ${mean(winners.map((run) => run.level)).toFixed(1)}`);
  console.log(`optional enemies left: ${percent(total(runs, "left"), total(runs, "optional"))}`);
  if (total(runs, "unfinished") > 0) console.log(`unfinished maps: ${total(runs, "unfinished")}`);
}

/** Each five games in a row stand for one player's first five. */
export function reportNovelty({ enemies, events, lands }: RpgContent, runs: Played[]) {
  const tables = { enemy: enemies.filter((kind) => lands.some(({ id }) => id === kind.land)), event: events };
  for (const [kind, entries] of Object.entries(tables)) {
    const size = inUse<{ retired?: true }>(entries).length;
    const fifths = runs.flatMap((run, index) => {
      const seen = runs.slice(index - 4, index).flatMap((earlier) => named(earlier, kind));
      return index % 5 === 4 ? named(run, kind).filter((key) => !seen.includes(key)).length : [];
    });
    const met = mean(runs.filter((run) => run.won).map((run) => named(run, kind).length));
    console.log(
      `${kind}: a win meets ${percent(met, size)} of ${size}; the fifth brings ${mean(fifths).toFixed(1)} new`,
    );
  }
}

export function reportBuilds({ classes, relics }: RpgContent, runs: Played[]) {
  for (const heroClass of classesOf(runs)) {
    const winners = ofClass(runs, heroClass).filter((run) => run.won);
    const shared = winners.flatMap((one, index) =>
      winners.slice(0, index).map((other) => one.techniques.filter((id) => other.techniques.includes(id)).length),
    );
    const slots = mean(winners.map((run) => run.techniques.length));
    console.log(`${heroClass}: two winners share ${percent(mean(shared), slots)} of their techniques`);
    const commonest = (entries: { id: string; starting?: true }[], held: (run: Played) => string[], most: number) =>
      entries
        .filter(({ starting }) => !starting)
        .map(({ id }) => [id, winners.filter((run) => held(run).includes(id)).length] as const)
        .sort((one, other) => other[1] - one[1])
        .slice(0, most)
        .map(([id, times]) => `${id} ${percent(times, winners.length)}`)
        .join(", ");
    const techniques = inUse(classes.find(({ id }) => id === heroClass)?.techniques ?? []);
    console.log(`  techniques in wins: ${commonest(techniques, (run) => run.techniques, techniques.length)}`);
    console.log(`  commonest relics: ${commonest(relics, (run) => run.relics, 5)}`);
  }
  const offered = [...new Set(runs.flatMap((run) => named(run, "offered")))].map((key) => key.replace("offered ", ""));
  const taken = (id: string) => total(runs, `picked ${id}`) / total(runs, `offered ${id}`);
  const tell = (ids: string[]) =>
    ids.map((id) => `${id} ${total(runs, `picked ${id}`)}/${total(runs, `offered ${id}`)}`);
  offered.sort((one, other) => taken(one) - taken(other));
  console.log(`${offered.length} things offered; never picked: ${offered.filter((id) => taken(id) === 0).length}`);
  console.log(`least picked: ${tell(offered.slice(0, 14)).join(", ")}`);
  console.log(`most picked: ${tell(offered.slice(-14).reverse()).join(", ")}`);
}

export function reportDuels({ enemies }: RpgContent, runs: Played[]) {
  const rounds = (own: Played[]) => own.reduce((all, run) => all + ofKind(run, "move"), 0);
  for (const kind of ["attack", "guard", "technique", "cast", "drink", "flee"]) {
    console.log(`moves, ${kind}: ${byClass(runs, (own) => percent(total(own, `move ${kind}`), rounds(own)))}`);
  }
  const deadliness = (id: string) => total(runs, `fell ${id}`) / Math.max(1, total(runs, `enemy ${id}`));
  const deadliest = enemies.toSorted((one, other) => deadliness(other.id) - deadliness(one.id)).slice(0, 16);
  const falls = deadliest.map(({ id }) => `${id} ${total(runs, `fell ${id}`)}/${total(runs, `enemy ${id}`)}`);
  console.log(`falls in duels: ${falls.join(", ")}`);
}
