import { accessSync, constants, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { rewriteAccounts } from "../../formats/accounts/write.ts";
import { encodeJson } from "../../formats/encoding.ts";
import { MAX_FILE_BYTES } from "../../formats/limits.ts";
import { hashData } from "../../kernel/hash.ts";
import { detailsOf } from "../../play/files/import-accounts/import.ts";
import { type FileValues, openFile } from "../../play/files/open-file.ts";
import type { Realm } from "../../play/realm.ts";
import { Refused } from "../../play/refused.ts";
import { add, type Change, Conflict, remove, retrying, type Store, update } from "../../play/store.ts";
import { diskTrouble, readStart, replaceFile } from "../disk.ts";
import { openSqliteStore } from "../sqlite.ts";
import type { Link } from "./links.ts";
import { locking } from "./lock.ts";
import { fileToken, isNewToken, tokenHasher } from "./passwords.ts";
import { linksOf, reconcile } from "./reconcile.ts";

const NOTE = "accounts-file";

interface Memory {
  links: Link[];
  writing: boolean;
}

/** Told when the file could not be brought up to date, and with null once it has been. */
export type OnTrouble = (trouble: Refused | null) => void;

async function accountsIn(bytes: Uint8Array, file: string): Promise<FileValues["accounts"]> {
  const { kind, value, errors } = await openFile(bytes, "accounts");
  if (kind === "accounts" && value) return value;
  throw new Refused("unavailable", "files.accounts-file.broken", { file, line: errors[0]?.line ?? 1 });
}

/**
 * Plays straight on an `accounts.json`. Every command is saved in a database of its own in the data folder, which
 * mirrors the file's accounts and heroes. The two are reconciled on opening, after each map, and after each edit.
 */
export async function openAccountsFile(path: string, dataDir: string, onTrouble: OnTrouble): Promise<Realm> {
  const target = realpathSync(path);
  const saves = await openSqliteStore(join(dataDir, "accounts-files", `${hashData(target)}.db`));
  const passwords = new Map<string, string>();
  const returned = new Set<string>();
  const read = (): Uint8Array => readStart(target, MAX_FILE_BYTES + 1);
  let links = new Map<string, Link>();

  async function remember(memory: Memory, along: Change[] = []): Promise<void> {
    const note = await saves.get("note", NOTE);
    if (along.length === 0 && hashData(note?.value) === hashData(memory)) return;
    await saves.commit([
      ...along,
      note ? update("note", note, { value: memory }) : add("note", { id: NOTE, value: memory }),
    ]);
  }

  async function settle(opening: boolean): Promise<void> {
    const bytes = read();
    const file = await accountsIn(bytes, path);
    const memory = ((await saves.get("note", NOTE))?.value ?? { links: [], writing: false }) as Memory;
    const games = await saves.find("game");
    const agreement = reconcile(Date, {
      entries: file.accounts,
      links: memory.links,
      accounts: await saves.find("account"),
      heroes: await saves.find("hero"),
      away: new Set(games.filter(({ status }) => status === "playing").map(({ slot }) => slot)),
      returned,
      interrupted: memory.writing,
      opening,
      newPassword: (token) => (isNewToken(token) ? passwords.get(token as string) : undefined),
    });
    for (const { accountId, was, password } of agreement.accounts)
      passwords.set(fileToken(accountId), was?.password ?? password);

    const text = rewriteAccounts(file.source.text, file, agreement.accounts);
    if (text !== file.source.text) {
      const written = encodeJson({ ...file.source, text });
      // Never write what could not be read back, such as a file that has grown past a limit.
      await accountsIn(written, path);
      await remember({ ...memory, writing: true });
      let isDone = false;
      try {
        isDone = await replaceFile(
          path,
          (write) => write(written),
          () => Buffer.compare(read(), bytes) === 0,
        );
      } finally {
        if (!isDone) await remember(memory);
      }
      if (!isDone) throw new Conflict();
    }
    const gone = new Set(agreement.changes.flatMap((change) => (change.type === "remove" ? change.id : [])));
    const orphans = games.filter(({ accountId, slot }) => gone.has(accountId) || gone.has(slot));
    const agreed = linksOf(agreement);
    await remember({ links: agreed, writing: false }, [
      ...agreement.changes,
      ...orphans.map(({ id }) => remove("game", id)),
    ]);
    for (const { accountId, password } of agreement.accounts) passwords.set(fileToken(accountId), password);
    links = new Map(agreed.map((link) => [link.accountId, link]));
    returned.clear();
  }

  async function trySettling(opening: boolean): Promise<void> {
    try {
      await locking(target, () => retrying(() => settle(opening)));
      onTrouble(null);
    } catch (error) {
      // What the file is owed stays in the data folder, and the next try writes it.
      if (!(error instanceof Refused) || passwords.size === 0) throw error;
      onTrouble(error);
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

  /** A password can wait nowhere but in the file, so it is refused unless the file can take it. */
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
        if (table === "game" && record.status !== "playing") returned.add(record.slot);
      await trySettling(false);
    },
  };

  try {
    await trySettling(true);
  } catch (error) {
    await saves.close();
    throw error;
  }
  return { store, hasher: tokenHasher(passwords), hosted: false, registration: true, now: Date.now };
}
