import { type Chunks, readBackup } from "../../../formats/backup/read.ts";
import { failed, type Problem, type Reading } from "../../../formats/problem.ts";
import { accountOf } from "../../accounts/account.ts";
import { LIMITS } from "../../limits.ts";
import type { Realm } from "../../realm.ts";
import type { AccountRecord } from "../../records.ts";
import { Refused } from "../../refused.ts";
import { type Change, remove, retrying } from "../../store.ts";
import type { Tally } from "../api.ts";
import { checkRoom } from "../shelf.ts";
import type { OnProgress } from "../tally.ts";
import { adopt, rootOf } from "./adopt.ts";
import { changesOf, planMerge } from "./merge.ts";
import { RECORD_SHAPES } from "./shapes.ts";
import { checkEntry, keyOf, type Survey, surveyBackup } from "./survey.ts";
import { type Entry, recordsOf } from "./tables.ts";

/** The records in full, read a second time. A file that has changed since its survey stops the import. */
function* entriesOf(chunks: Chunks, { outline }: Survey, onProgress?: OnProgress): Generator<Entry> {
  let done = 0;
  for (const part of readBackup(chunks())) {
    if (part.type === "end" && done === outline.length) return;
    const entry = part.type === "entry" && checkEntry(part.value);
    const expected = outline[done++];
    if (!entry || "code" in entry || !expected || keyOf(entry) !== keyOf(expected)) break;
    yield entry;
    onProgress?.(done, outline.length);
  }
  throw new Refused("conflict", "files.backup.changed");
}

/** An account keeps only so many unranked replays, however many are brought. */
async function withinReplayLimit({ store }: Realm, accountId: string, entries: Entry[]): Promise<[Entry[], Change[]]> {
  const here = await store.find("history", { where: { accountId } });
  const all = new Map([...recordsOf(entries, "history"), ...here].map((history) => [history.id, history]));
  const unranked = [...all.values()].filter(({ ranked }) => !ranked);
  const old = new Set(
    unranked
      .sort((one, other) => other.finishedAt - one.finishedAt)
      .slice(LIMITS.replays)
      .map(({ id }) => id),
  );
  const isOld = ({ table, record }: Entry): boolean =>
    (table === "history" || table === "replay") && old.has(record.id);
  const pruned = here.flatMap(({ id }) => (old.has(id) ? [remove("history", id), remove("replay", id)] : []));
  return [entries.filter((entry) => !isOld(entry)), pruned];
}

function restorePlayer(realm: Realm, account: AccountRecord, chunks: Chunks, survey: Survey): Promise<Reading<Tally>> {
  const carried = [...entriesOf(chunks, survey)].map(
    ({ table, record }) => ({ table, record: RECORD_SHAPES[table].parse(record) }) as Entry,
  );
  return retrying(async () => {
    const adopted = await adopt(realm, account, carried);
    // Two records that differed only in what adoption makes anew are now one.
    const slotOrKey = (entry: Entry): string => (entry.table === "game" ? entry.record.slot : keyOf(entry));
    const bySlot = new Map(adopted.entries.map((entry) => [slotOrKey(entry), entry]));
    const distinct = [...new Map([...bySlot.values()].map((entry) => [keyOf(entry), entry])).values()];
    const [entries, pruned] = await withinReplayLimit(realm, account.id, distinct);
    if (realm.hosted) await accountOf(realm, account.id);
    const merge = await planMerge(realm.store, entries);
    const changes = [...pruned, ...changesOf(merge, entries)];
    await checkRoom(realm, account.id, changes);
    await realm.store.commit(changes);
    return { value: merge.tally, warnings: [...adopted.warnings, ...merge.warnings], errors: [] };
  });
}

/** Takes a player's own backup into the account that they are signed in to. */
export async function uploadBackup(realm: Realm, account: AccountRecord, chunks: Chunks): Promise<Reading<Tally>> {
  const { value: survey, errors } = surveyBackup(chunks);
  if (!survey) return failed(...errors);
  if (survey.scope !== "player") return failed({ code: "files.add.everything" });
  return restorePlayer(realm, account, chunks, survey);
}

/** With nobody signed in, a player's backup goes to the account that it came from, or else makes one. */
async function importPlayer(realm: Realm, chunks: Chunks, survey: Survey): Promise<Reading<Tally>> {
  const [theirs] = recordsOf(survey.outline, "account") as [AccountRecord];
  const mine = await realm.store.get("account", rootOf(theirs.id));
  const account = mine ?? { ...theirs, id: rootOf(theirs.id), role: "player", passwordHash: null, terminalOnly: true };
  const restored = await restorePlayer(realm, account, chunks, survey);
  const { login } = await accountOf(realm, account.id);
  const unlocked: Problem[] = mine ? [] : [{ code: "files.backup.no-password", values: { login } }];
  return { ...restored, warnings: [...restored.warnings, ...unlocked] };
}

/** Imports all of a backup in one transaction, for the owner of the data folder. */
export async function importBackup(
  openRealm: () => Promise<Realm>,
  chunks: Chunks,
  onProgress: OnProgress,
): Promise<Reading<Tally>> {
  const { value: survey, warnings, errors } = surveyBackup(chunks);
  if (!survey) return { value: null, warnings, errors };
  const realm = await openRealm();
  if (survey.scope === "player") return importPlayer(realm, chunks, survey);
  return retrying(async () => {
    const merge = await planMerge(realm.store, survey.outline);
    await realm.store.commit(changesOf(merge, entriesOf(chunks, survey, onProgress)));
    return { value: merge.tally, warnings: [...warnings, ...merge.warnings], errors: [] };
  });
}
