import { accessSync, constants, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { rewriteAccounts } from "../../formats/accounts/write.ts";
import { encodeJson } from "../../formats/encoding.ts";
import { MAX_FILE_BYTES } from "../../formats/limits.ts";
import { hashData } from "../../kernel/hash.ts";
import { detailsOf } from "../../play/files/import-accounts/import.ts";
import { type FileValues, openFile } from "../../play/files/open-file.ts";
import type { Backend } from "../../play/service/backend.ts";
import { Refused } from "../../play/service/refused.ts";
import { add, type Change, Conflict, remove, retrying, type Store, update } from "../../play/service/store.ts";
import { diskTrouble, readStart, replaceFile } from "../disk.ts";
import { openSqliteStore } from "../sqlite.ts";
import type { Link } from "./links.ts";
import { locking } from "./lock.ts";
import { fileToken, isNewToken, tokenHasher } from "./passwords.ts";
import { linksOf, reconcile } from "./reconcile.ts";

const NOTE = "accounts-file";

interface SyncState {
  links: Link[];
  writing: boolean;
}

/** Called when the file could not be brought up to date, and with null once it has been. */
export type OnTrouble = (error: Refused | null) => void;

async function accountsIn(bytes: Uint8Array, file: string): Promise<FileValues["accounts"]> {
  const { kind, value, errors } = await openFile(bytes, "accounts");
  if (kind === "accounts" && value) return value;
  throw new Refused("unavailable", "files.accounts-file.broken", { file, line: errors[0]?.line ?? 1 });
}

/**
 * Plays straight on an `accounts.json`. Every command is saved in a database of its own in the data folder, which
 * mirrors the file's accounts and heroes. The two are reconciled on opening, after each map, and after each edit.
 */
export async function openAccountsFile(path: string, dataDir: string, onError: OnTrouble): Promise<Backend> {
  const target = realpathSync(path);
  const saves = await openSqliteStore(join(dataDir, "accounts-files", `${hashData(target)}.db`));
  const passwords = new Map<string, string>();
  const endedMaps = new Set<string>();
  const read = (): Uint8Array => readStart(target, MAX_FILE_BYTES + 1);
  let links = new Map<string, Link>();

  async function saveState(state: SyncState, along: Change[] = []): Promise<void> {
    const note = await saves.get("note", NOTE);
    if (along.length === 0 && hashData(note?.value) === hashData(state)) return;
    await saves.commit([
      ...along,
      note ? update("note", note, { value: state }) : add("note", { id: NOTE, value: state }),
    ]);
  }

  async function sync(opening: boolean): Promise<void> {
    const bytes = read();
    const file = await accountsIn(bytes, path);
    const state = ((await saves.get("note", NOTE))?.value ?? { links: [], writing: false }) as SyncState;
    const games = await saves.find("game");
    const reconciled = reconcile(Date, {
      entries: file.accounts,
      links: state.links,
      accounts: await saves.find("account"),
      heroes: await saves.find("hero"),
      inOpenMap: new Set(games.filter(({ status }) => status === "playing").map(({ slot }) => slot)),
      endedMaps,
      interrupted: state.writing,
      opening,
      newPassword: (token) => (isNewToken(token) ? passwords.get(token as string) : undefined),
    });
    for (const { accountId, was, password } of reconciled.accounts)
      passwords.set(fileToken(accountId), was?.password ?? password);

    const text = rewriteAccounts(file.source.text, file, reconciled.accounts);
    if (text !== file.source.text) {
      const written = encodeJson({ ...file.source, text });
      // Never write what could not be read back, such as a file that has grown past a limit.
      await accountsIn(written, path);
      await saveState({ ...state, writing: true });
      let isDone = false;
      try {
        isDone = await replaceFile(
          path,
          (write) => write(written),
          () => Buffer.compare(read(), bytes) === 0,
        );
      } finally {
        if (!isDone) await saveState(state);
      }
      if (!isDone) throw new Conflict();
    }
    const gone = new Set(reconciled.changes.flatMap((change) => (change.type === "remove" ? change.id : [])));
    const orphans = games.filter(({ accountId, slot }) => gone.has(accountId) || gone.has(slot));
    const newLinks = linksOf(reconciled);
    await saveState({ links: newLinks, writing: false }, [
      ...reconciled.changes,
      ...orphans.map(({ id }) => remove("game", id)),
    ]);
    for (const { accountId, password } of reconciled.accounts) passwords.set(fileToken(accountId), password);
    links = new Map(newLinks.map((link) => [link.accountId, link]));
    endedMaps.clear();
  }

  async function trySync(opening: boolean): Promise<void> {
    try {
      await locking(target, () => retrying(() => sync(opening)));
      onError(null);
    } catch (error) {
      // The unwritten changes stay in the data folder, and the next sync writes them.
      if (!(error instanceof Refused) || passwords.size === 0) throw error;
      onError(error);
    }
  }

  function concernsFile(change: Change): boolean {
    if (change.type === "remove") return change.table === "account" || change.table === "hero";
    const { table, record } = change;
    if (table === "game") return record.kind === "rpg" && record.status !== "playing" && links.has(record.accountId);
    if (table === "account") {
      const link = links.get(record.id);
      return isNewToken(record.passwordHash) || (!!link && hashData(detailsOf(link)) !== hashData(detailsOf(record)));
    }
    const heroes = table === "hero" ? links.get(record.accountId)?.heroes : undefined;
    return table === "hero" && !!heroes && heroes.find(({ heroId }) => heroId === record.id)?.name !== record.name;
  }

  /** Passwords are stored only in the file, so a new one is refused unless the file can be written. */
  async function checkWritable(): Promise<void> {
    await accountsIn(read(), path);
    try {
      for (const each of [target, dirname(target)]) accessSync(each, constants.W_OK);
    } catch (error) {
      throw diskTrouble(error, path, "write");
    }
  }

  const store: Store = {
    ...saves,
    async commit(given) {
      const changes = [...given];
      const puts = changes.filter((change) => change.type === "put");
      if (puts.some(({ table, record }) => table === "account" && isNewToken(record.passwordHash)))
        await checkWritable();
      await saves.commit(changes);
      if (!changes.some(concernsFile)) return;
      for (const { table, record } of puts)
        if (table === "game" && record.status !== "playing") endedMaps.add(record.slot);
      await trySync(false);
    },
  };

  try {
    await trySync(true);
  } catch (error) {
    await saves.close();
    throw error;
  }
  return { store, hasher: tokenHasher(passwords), hosted: false, registration: true, classicOnly: true, now: Date.now };
}
