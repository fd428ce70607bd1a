import { type HeroClass, MAX_EXPERIENCE, MAX_LEVEL } from "../../rpg/setup.ts";
import type { Findings } from "../findings.ts";
import { isObject, itemsOf, Keys, listIn, oneOf, rawText, readFields, shownLine, wholeNumber } from "../json/fields.ts";
import type { JsonNode } from "../json/tree.ts";
import { FILE_LIMITS, MAX_MAPS } from "../limits.ts";

export interface FileHero {
  /** Empty for a hero who hides it. */
  name: string;
  class: HeroClass;
  level: number;
  experience: number;
}

export interface FileAccount<Hero extends FileHero = FileHero> {
  email: string;
  password: string;
  name: string;
  country: string;
  favoriteGames: string[];
  mapsCompleted: number;
  heroes: Hero[];
}

export type ReadHero = FileHero & { node: JsonNode };
export type ReadAccount = FileAccount<ReadHero> & { node: JsonNode };

/** An `accounts.json` of the original program. The nodes let it be written back with nothing else disturbed. */
export interface AccountsFile {
  accounts: ReadAccount[];
  list: JsonNode;
}

/** The longest texts and lists that an account can have. */
export type AccountLimits = Record<
  "email" | "password" | "name" | "country" | "favoriteGames" | "favoriteGame" | "heroes",
  number
>;

export const ACCOUNT_KEYS = new Keys({
  credentials: [],
  email: ["mail"],
  password: [],
  name: [],
  country: [],
  favorite_games: ["favouritegames"],
  maps_completed: ["completedmaps"],
  characters: ["heroes"],
});
export const HERO_KEYS = new Keys({ name: [], profession: ["class"], level: [], experience: ["xp"] });
export const PROFESSIONS = { warrior: "Warrior", mage: "Mage", rogue: "Rogue" } as const;

function readHero(findings: Findings, node: JsonNode, limits: AccountLimits): ReadHero[] {
  if (findings.full || !isObject(findings, node, "characters")) return [];
  const fields = readFields(findings, [node], HERO_KEYS, { required: ["profession"] });
  const level = wholeNumber(findings, fields.level, [0, MAX_LEVEL]);
  if (level === 0) findings.warn((fields.level as JsonNode).start, "files.accounts.level-zero");
  const profession = oneOf(findings, fields.profession, Object.values(PROFESSIONS)) ?? PROFESSIONS.warrior;
  return [
    {
      name: shownLine(findings, fields.name, limits.name),
      class: profession.toLowerCase() as HeroClass,
      level: level || 1,
      experience: wholeNumber(findings, fields.experience, [0, MAX_EXPERIENCE]) ?? 0,
      node,
    },
  ];
}

function limitedItems(findings: Findings, node: JsonNode | undefined, most: number): readonly JsonNode[] {
  const items = itemsOf(node);
  if (!node || items.length <= most) return items;
  findings.fail(node.start, "files.field.too-many", { key: node.key, most });
  return [];
}

function readAccount(findings: Findings, node: JsonNode, limits: AccountLimits): ReadAccount[] {
  if (findings.full || !isObject(findings, node, "accounts")) return [];
  const credentials = ACCOUNT_KEYS.fieldsIn(node, "credentials").filter(
    (field) => field.type !== "null" && isObject(findings, field),
  );
  const fields = readFields(findings, [node, ...credentials], ACCOUNT_KEYS, {
    strictSpelling: ["credentials", "password"],
  });
  if (Object.keys(fields).length === 0) findings.fail(node.start, "files.accounts.not-one");
  const password = rawText(findings, fields.password, limits.password);
  if (password === "" && !findings.failed) findings.warn((fields.password ?? node).start, "files.accounts.no-password");
  return [
    {
      email: shownLine(findings, fields.email, limits.email).trim(),
      password,
      name: shownLine(findings, fields.name, limits.name),
      country: shownLine(findings, fields.country, limits.country),
      favoriteGames: limitedItems(findings, fields.favorite_games, limits.favoriteGames)
        .map((game) => shownLine(findings, game, limits.favoriteGame, "favorite_games"))
        .filter((game) => game !== ""),
      mapsCompleted: wholeNumber(findings, fields.maps_completed, [0, MAX_MAPS]) ?? 0,
      heroes: limitedItems(findings, fields.characters, limits.heroes).flatMap((hero) =>
        readHero(findings, hero, limits),
      ),
      node,
    },
  ];
}

export function readAccounts(findings: Findings, root: JsonNode, limits: AccountLimits): AccountsFile {
  const list = listIn(findings, root, "accounts");
  const entries = itemsOf(list);
  const surplus = entries[FILE_LIMITS.accounts];
  if (surplus) findings.fail(surplus.start, "files.limit.accounts", { most: FILE_LIMITS.accounts });
  const accounts = (surplus ? [] : entries).flatMap((node) => readAccount(findings, node, limits));
  const emails = new Set<string>();
  for (const { email, node } of accounts) {
    if (email && emails.has(email.toLowerCase())) findings.warn(node.start, "files.accounts.same-email", { email });
    emails.add(email.toLowerCase());
  }
  if (accounts.length === 0 && !findings.failed) findings.warn(list.start, "files.accounts.none");
  return { accounts, list };
}
