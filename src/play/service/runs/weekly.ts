import { classIds } from "../../../rpg/classes.ts";
import { runSetup } from "../../../rpg/runs/setup.ts";
import type { HeroClass, RpgSetup } from "../../../rpg/setup.ts";
import type { Backend } from "../backend.ts";
import type { WeeklyRun } from "../community/api.ts";
import { endOf, lastDayOfWeek, WEEK_MS, weeklyContest } from "../community/contests.ts";
import { datedEntry, datedSeed } from "../community/dated.ts";
import type { ContestEntry } from "../community/entering.ts";
import { editionsOf } from "../editions.ts";
import { checkStepExists } from "../feats/locks.ts";
import type { AccountRecord } from "../records.ts";

export async function weeklyFor(
  backend: Backend,
  account: AccountRecord,
  ladder: number,
): Promise<{ weekly: WeeklyRun; entry: ContestEntry }> {
  const { rpg } = editionsOf(backend).newest;
  checkStepExists(rpg, ladder);
  const day = lastDayOfWeek(backend.now());
  const contest = weeklyContest(backend, day, ladder);
  const slot = `weekly-${ladder}:${account.id}`;
  const { daily, entry } = await datedEntry(backend, account, { purpose: "weekly", slot, contest, day });
  const classes = classIds(rpg, "run");
  const heroClass = classes[Math.floor(Date.parse(day) / WEEK_MS) % classes.length] as HeroClass;
  return { weekly: { ...daily, day, endsAt: endOf(day), ladder, class: heroClass }, entry };
}

/** Each step has its own seed, so that playing one tells nothing of another. */
export async function weeklySetup(backend: Backend, account: AccountRecord, weekly: WeeklyRun): Promise<RpgSetup> {
  const { ladder } = weekly;
  const seed = await datedSeed(backend, account, `weekly-${weekly.day}-${ladder}`, `run ${weekly.day} ${ladder}`);
  return runSetup(editionsOf(backend).newest.rpg, { class: weekly.class, seed, ladder });
}
