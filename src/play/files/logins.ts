import { loginKeyOf } from "../accounts/details.ts";
import { LIMITS } from "../limits.ts";

/** A login for each wish: the wish itself where it is free, or else with a number added. `taken` holds login keys. */
export function freeLogins(wishes: readonly string[], taken: Iterable<string> = []): string[] {
  const used = new Set(taken);
  const claim = (login: string): boolean => used.size < used.add(loginKeyOf(login)).size;
  const lastNumber = new Map<string, number>();
  // Plain wishes go first, so that a numbered login never takes another account's own.
  const granted = wishes.map((wish) => [...loginKeyOf(wish)].length <= LIMITS.login && claim(wish));
  return wishes.map((wish, index) => {
    if (granted[index]) return wish;
    const stem = [...wish.normalize("NFKC")].slice(0, LIMITS.login / 2 - 10).join("");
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
