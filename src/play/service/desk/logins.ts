import { findAccount } from "../accounts/account.ts";
import type { Reader } from "../store.ts";

const LONGEST = 40;

/** "Łucja Sroka" gets "lucja.sroka", which any keyboard can type. */
export async function plainLogin(name: string): Promise<string> {
  // Its table is half a megabyte.
  const { default: anyAscii } = await import("any-ascii");
  const words = name
    .replace(/['’ʼ]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}\u200c\u200d]*/gu)
    ?.map((word) =>
      anyAscii(word)
        .toLowerCase()
        .replace(/[^a-z0-9]/g, ""),
    );
  return words?.filter(Boolean).join(".").slice(0, LONGEST).replace(/\.$/, "") || "student";
}

/** The login that `createAccounts` gives: Latin letters lose their accents, and other scripts stay as they are. */
export function releasedLogin(name: string): string {
  const plain = name.normalize("NFKD").replace(/(?<=[a-z])[\u0300-\u036f]+/gi, "");
  const words = plain
    .toLowerCase()
    .normalize("NFC")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["player"];
  return [...words.join(".")].slice(0, 60).join("");
}

/** Gives out free logins, each the wanted one or that with a number added. It stores nothing. */
export function loginDispenser(store: Reader): (wanted: string) => Promise<string> {
  const given = new Set<string>();
  const lastNumber = new Map<string, number>();
  return async (wanted) => {
    for (let number = lastNumber.get(wanted) ?? 1; ; number++) {
      const login = number === 1 ? wanted : `${wanted}${number}`;
      if (given.has(login) || (await findAccount(store, login))) continue;
      given.add(login);
      lastNumber.set(wanted, number);
      return login;
    }
  };
}
