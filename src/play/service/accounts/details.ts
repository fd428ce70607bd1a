import { printable } from "../../../text/printable.ts";
import { LIMITS } from "../limits.ts";
import { Refused } from "../refused.ts";
import type { AccountDetails } from "../shapes.ts";

type Field = "login" | "password" | "name" | "email" | "country" | "favoriteGame" | "seed";

export function checkLength(field: Field, value: string): void {
  const most = LIMITS[field];
  if (value.length > most && (value.length > most * 2 || [...value].length > most)) {
    throw new Refused("invalid", "play.field.long", { field, most });
  }
}

/** A line of a form, trimmed, or a refusal that names the field. */
export function cleanField(field: Field, value: string): string {
  checkLength(field, value);
  const clean = value.trim();
  if (printable(clean) !== clean) throw new Refused("invalid", "play.field.control", { field });
  return clean;
}

export function checkNewPassword(password: string): void {
  checkLength("password", password);
  if (password === "") throw new Refused("invalid", "play.password.empty");
}

/** What a form asks of a new password. A server insists only when its host says so. */
export const ADVISED_PASSWORD_LENGTH = 8;

export function checkPasswordLength(password: string, least: number): void {
  if ([...password.normalize("NFC")].length < least) throw new Refused("invalid", "upkeep.password.short", { least });
}

/** The key of release 1.0.0, which an account still has if dropping its invisible characters would make it another's. */
export const oldLoginKeyOf = (login: string): string => login.trim().normalize("NFKC").toLowerCase();

/** With the blank of Braille, which shows nothing either. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

export const loginKeyOf = (login: string): string => oldLoginKeyOf(login.replace(INVISIBLE, ""));

/** Only the details that were given, checked. */
export function cleanDetails(given: Partial<AccountDetails>): Partial<AccountDetails> & { loginKey?: string } {
  const details: Partial<AccountDetails> = {};
  for (const field of ["login", "name", "email", "country"] as const) {
    const value = given[field];
    if (value !== undefined) details[field] = cleanField(field, value);
  }
  if (given.favoriteGames) {
    if (given.favoriteGames.length > LIMITS.favoriteGames) {
      throw new Refused("invalid", "play.favorites.many", { most: LIMITS.favoriteGames });
    }
    details.favoriteGames = given.favoriteGames.map((game) => cleanField("favoriteGame", game)).filter(Boolean);
  }
  if (details.login === undefined) return details;
  const loginKey = loginKeyOf(details.login);
  if (loginKey === "") throw new Refused("invalid", "play.login.empty");
  // A few letters grow many times over when they are normalised.
  checkLength("login", loginKey);
  return { ...details, loginKey };
}

export function sortedGames(games: readonly string[]): string[] {
  return games.toSorted((one, other) => one.localeCompare(other, "en"));
}
