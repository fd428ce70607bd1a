import { loginKeyOf } from "../service/accounts/details.ts";
import { LIMITS } from "../service/limits.ts";

/** Each wanted login where it is free, or else with a number added. `taken` holds login keys. */
export function freeLogins(wanted: readonly string[], taken: Iterable<string> = []): string[] {
  const used = new Set(taken);
  const claim = (login: string): boolean => used.size < used.add(loginKeyOf(login)).size;
  const lastNumber = new Map<string, number>();
  // Unnumbered logins are claimed first, so that a numbered one never takes what a later entry wants.
  const isFree = wanted.map((login) => [...loginKeyOf(login)].length <= LIMITS.login && claim(login));
  return wanted.map((login, index) => {
    if (isFree[index]) return login;
    const stem = [...login.normalize("NFKC")].slice(0, LIMITS.login / 2 - 10).join("");
    let number = lastNumber.get(loginKeyOf(stem)) ?? 1;
    do number++;
    while (!claim(`${stem}-${number}`));
    lastNumber.set(loginKeyOf(stem), number);
    return `${stem}-${number}`;
  });
}

/** An account from a file signs in with its e-mail. */
export const wishedLogin = (account: { email: string; name: string }): string =>
  account.email || account.name.trim() || "player";
