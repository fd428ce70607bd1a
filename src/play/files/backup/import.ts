import type { Editions } from "../../../editions/editions.ts";
import { type Chunks, readBackup } from "../../../formats/backup/read.ts";
import { failed, type Problem, type Reading } from "../../../formats/problem.ts";
import { accountOf } from "../../service/accounts/account.ts";
import type { Backend } from "../../service/backend.ts";
import { noteBrought } from "../../service/community/witnessed.ts";
import { loadEveryEdition } from "../../service/editions.ts";
import { LIMITS } from "../../service/limits.ts";
import type { AccountRecord } from "../../service/records.ts";
import { Refused } from "../../service/refused.ts";
import { RECORD_SHAPES } from "../../service/schemas/records.ts";
import { type Change, remove, retrying } from "../../service/store.ts";
import type { ImportCounts } from "../api.ts";
import { checkRoom } from "../shelf.ts";
import type { OnProgress } from "../tally.ts";
import { adopt, rootOf } from "./adopt.ts";
import { type CheckedBackup, checkBackup, checkEntry } from "./check.ts";
import { changesOf, planMerge } from "./merge.ts";
import { type BackupRecord, keyOf, recordsOf } from "./tables.ts";

/** The records in full, read a second time. A file that has changed since it was checked stops the import. */
function* entriesOf(
  chunks: Chunks,
  { outline, rules }: CheckedBackup,
  onProgress?: OnProgress,
): Generator<BackupRecord> {
  let done = 0;
  for (const part of readBackup(chunks())) {
    if (part.type === "end" && done === outline.length) return;
    const checked = part.type === "entry" && checkEntry(part.value, rules);
    const entry = checked && "entry" in checked && checked.entry;
    const expected = outline[done++];
    if (!entry || !expected || keyOf(entry) !== keyOf(expected)) break;
    yield entry;
    onProgress?.(done, outline.length);
  }
  throw new Refused("conflict", "files.backup.changed");
}

/** An account keeps only so many unranked replays, however many are brought. */
async function withinReplayLimit(
  { store }: Backend,
  accountId: string,
  entries: BackupRecord[],
): Promise<[BackupRecord[], Change[]]> {
  const here = await store.find("history", { where: { accountId } });
  const all = new Map([...recordsOf(entries, "history"), ...here].map((history) => [history.id, history]));
  const unranked = [...all.values()].filter(({ ranked }) => !ranked);
  const old = new Set(
    unranked
      .sort((one, other) => other.finishedAt - one.finishedAt)
      .slice(LIMITS.replays)
      .map(({ id }) => id),
  );
  const isOld = ({ table, record }: BackupRecord): boolean =>
    (table === "history" || table === "replay") && old.has(record.id);
  const pruned = here.flatMap(({ id }) => (old.has(id) ? [remove("history", id), remove("replay", id)] : []));
  return [entries.filter((entry) => !isOld(entry)), pruned];
}

function restorePlayer(
  backend: Backend,
  account: AccountRecord,
  chunks: Chunks,
  checked: CheckedBackup,
): Promise<Reading<ImportCounts>> {
  // A hero whose pack is lost plays on without it.
  const isUsable = (entry: BackupRecord): boolean => entry.table === "hero" || !checked.orphans.has(keyOf(entry));
  const carried = [...entriesOf(chunks, checked)]
    .filter(isUsable)
    .map(({ table, record }) => ({ table, record: RECORD_SHAPES[table].parse(record) }) as BackupRecord);
  return retrying(async () => {
    const adopted = await adopt(backend, account, carried, checked.rules.editions);
    // Two records that differed only in what adoption makes anew are now one.
    const slotOrKey = (entry: BackupRecord): string => (entry.table === "game" ? entry.record.slot : keyOf(entry));
    const bySlot = new Map(adopted.entries.map((entry) => [slotOrKey(entry), entry]));
    const distinct = [...new Map([...bySlot.values()].map((entry) => [keyOf(entry), entry])).values()];
    const [entries, pruned] = await withinReplayLimit(backend, account.id, distinct);
    if (backend.hosted) await accountOf(backend, account.id);
    const merge = await planMerge(backend.store, entries);
    const changes = [...pruned, ...changesOf(merge, entries)];
    await checkRoom(backend, account.id, changes);
    await backend.store.commit([...changes, ...(await noteBrought(backend, account.id, changes))]);
    return { value: merge.tally, warnings: [...adopted.warnings, ...merge.warnings], errors: [] };
  });
}

const withWarnings = <Value>(earlier: Problem[], reading: Reading<Value>): Reading<Value> => ({
  ...reading,
  warnings: [...earlier, ...reading.warnings],
});

/** Takes a player's own backup into the account that they are signed in to. */
export async function uploadBackup(
  backend: Backend,
  account: AccountRecord,
  chunks: Chunks,
): Promise<Reading<ImportCounts>> {
  const rules = { editions: await loadEveryEdition(backend.editions), isTrusted: !backend.hosted };
  const { value: checked, warnings, errors } = checkBackup(chunks, rules);
  if (!checked) return { value: null, warnings, errors };
  if (checked.scope !== "player") return failed({ code: "files.add.everything" });
  return withWarnings(warnings, await restorePlayer(backend, account, chunks, checked));
}

/** With nobody signed in, a player's backup goes to the account that it came from, or else makes one. */
async function importPlayer(backend: Backend, chunks: Chunks, checked: CheckedBackup): Promise<Reading<ImportCounts>> {
  const [theirs] = recordsOf(checked.outline, "account") as [AccountRecord];
  const mine = await backend.store.get("account", rootOf(theirs.id));
  const account = mine ?? { ...theirs, id: rootOf(theirs.id), role: "player", passwordHash: null, terminalOnly: true };
  const restored = await restorePlayer(backend, account, chunks, checked);
  const { login } = await accountOf(backend, account.id);
  const unlocked: Problem[] = mine ? [] : [{ code: "files.backup.no-password", values: { login } }];
  return { ...restored, warnings: [...restored.warnings, ...unlocked] };
}

/** Imports all of a backup in one transaction, for the owner of the data folder. */
export async function importBackup(
  openBackend: () => Promise<Backend>,
  chunks: Chunks,
  onProgress: OnProgress,
  editions?: Editions,
): Promise<Reading<ImportCounts>> {
  const {
    value: checked,
    warnings,
    errors,
  } = checkBackup(chunks, { editions: await loadEveryEdition(editions), isTrusted: true });
  if (!checked) return { value: null, warnings, errors };
  const backend = await openBackend();
  if (checked.scope === "player") return withWarnings(warnings, await importPlayer(backend, chunks, checked));
  return retrying(async () => {
    const merge = await planMerge(backend.store, checked.outline);
    await backend.store.commit(changesOf(merge, entriesOf(chunks, checked, onProgress)));
    return { value: merge.tally, warnings: [...warnings, ...merge.warnings], errors: [] };
  });
}
