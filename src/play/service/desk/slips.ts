import type { Backend } from "../backend.ts";
import { fromBase64, toBase64 } from "../base64.ts";
import { endLogins, findPlayer } from "../community/hosts.ts";
import { bytesOf, secretFor } from "../community/secrets.ts";
import { enrolmentOf } from "../community/students.ts";
import { add, type Change, retrying, type Store, update } from "../store.ts";
import type { Slip } from "./api.ts";
import { childPassword } from "./passwords.ts";

// A slip's password is encrypted so that a row in a log or a report shows none. The key is in the same database.

const IV_BYTES = 12;
/** More would make those who are signing in wait. */
const HASHES_AT_ONCE = 2;

async function slipKey(store: Store): Promise<CryptoKey> {
  const key = await crypto.subtle.digest("SHA-256", bytesOf(await secretFor(store, "slips")));
  return crypto.subtle.importKey("raw", key, "AES-GCM", false, ["encrypt", "decrypt"]);
}

export interface NewPassword {
  password: string;
  passwordHash: string;
  encrypted: string;
}

export async function newPasswords({ store, hasher }: Backend, count: number): Promise<NewPassword[]> {
  const key = await slipKey(store);
  async function draw(): Promise<NewPassword> {
    const password = childPassword();
    const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
    const sealed = new Uint8Array(await crypto.subtle.encrypt({ name: "AES-GCM", iv }, key, bytesOf(password)));
    return {
      password,
      passwordHash: await hasher.hash(password),
      encrypted: toBase64(Uint8Array.of(...iv, ...sealed)),
    };
  }
  const drawn: NewPassword[] = [];
  while (drawn.length < count) {
    drawn.push(...(await Promise.all(Array.from({ length: Math.min(HASHES_AT_ONCE, count - drawn.length) }, draw))));
  }
  return drawn;
}

export const addSlip = (accountId: string, { encrypted, passwordHash }: NewPassword): Change =>
  add("slip", { id: accountId, accountId, encrypted, passwordHash });

/** By group, then by login. A slip whose password has been changed since is left out. */
export async function listSlips(store: Store): Promise<Slip[]> {
  const records = await store.find("slip");
  if (records.length === 0) return [];
  const key = await slipKey(store);
  const slips: Slip[] = [];
  for (const { accountId, encrypted, passwordHash } of records) {
    const account = await store.get("account", accountId);
    if (account?.passwordHash !== passwordHash || account.role !== "player") continue;
    const bytes = fromBase64(encrypted);
    const plain = await crypto.subtle.decrypt(
      { name: "AES-GCM", iv: bytes.slice(0, IV_BYTES) },
      key,
      bytes.slice(IV_BYTES),
    );
    const group = (await enrolmentOf(store, account))?.group?.name ?? "";
    slips.push({
      accountId,
      name: account.name,
      login: account.login,
      password: new TextDecoder().decode(plain),
      group,
    });
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return slips.sort((one, other) => compare(one.group, other.group) || compare(one.login, other.login));
}

export async function renewSlips(backend: Backend, accountIds: readonly string[]): Promise<void> {
  const { store } = backend;
  const ids = [...new Set(accountIds)];
  const passwords = await newPasswords(backend, ids.length);
  await retrying(async () => {
    const changes: Change[] = [];
    for (const [index, accountId] of ids.entries()) {
      const drawn = passwords[index] as NewPassword;
      changes.push(
        update("account", await findPlayer(store, accountId), {
          passwordHash: drawn.passwordHash,
          terminalOnly: false,
        }),
        ...(await endLogins(backend, accountId)),
        addSlip(accountId, drawn),
      );
    }
    await store.commit(changes);
  });
}
