import { type Edit, type Item, JsonEditor } from "../json/edits.ts";
import { itemsOf } from "../json/fields.ts";
import type { JsonNode } from "../json/tree.ts";
import {
  ACCOUNT_KEYS,
  type AccountsFile,
  type FileAccount,
  type FileHero,
  HERO_KEYS,
  PROFESSIONS,
  type ReadAccount,
  type ReadHero,
} from "./read.ts";

/** A hero or an account as it should be written. `was` is its present entry in the file, if it has one. */
export type WantedHero = FileHero & { was: ReadHero | undefined };
export type WantedAccount<Hero extends WantedHero = WantedHero> = FileAccount<Hero> & { was: ReadAccount | undefined };

// The original programs crash unless `level` and `maps_completed` are texts, and `experience` a number.
function heroJson({ name, class: heroClass, level, experience }: FileHero): object {
  return { name, profession: PROFESSIONS[heroClass as keyof typeof PROFESSIONS], level: String(level), experience };
}

function accountJson({ email, password, name, country, favoriteGames, mapsCompleted, heroes }: FileAccount): object {
  return {
    credentials: { email, password },
    name,
    country,
    favorite_games: favoriteGames,
    maps_completed: String(mapsCompleted),
    characters: heroes.map(heroJson),
  };
}

function heroItem(editor: JsonEditor, hero: WantedHero): Item {
  const { was, name, level, experience } = hero;
  if (!was) return { value: heroJson(hero) };
  const set = (key: "name" | "level" | "experience", value: unknown): Edit[] =>
    editor.set([was.node], HERO_KEYS, key, value);
  const hasGrown = level !== was.level || experience !== was.experience;
  return {
    node: was.node,
    edits: [
      ...(name === was.name ? [] : set("name", name)),
      ...(hasGrown ? [...set("level", String(level)), ...set("experience", experience)] : []),
    ],
  };
}

function heroEdits(editor: JsonEditor, node: JsonNode, heroes: WantedHero[]): Edit[] {
  const lists = ACCOUNT_KEYS.fieldsIn(node, "characters");
  const list = lists.find(({ type }) => type !== "null") ?? lists[0];
  if (!list) return heroes.length > 0 ? editor.set([node], ACCOUNT_KEYS, "characters", heroes.map(heroJson)) : [];
  return editor.relist(
    list,
    itemsOf(list),
    heroes.map((hero) => heroItem(editor, hero)),
  );
}

function accountItem(editor: JsonEditor, account: WantedAccount): Item {
  const { was } = account;
  if (!was) return { value: accountJson(account) };
  const { node } = was;
  const [credentials = node] = ACCOUNT_KEYS.fieldsIn(node, "credentials").filter(({ children }) => children.length > 0);
  const holders = credentials === node ? ([node] as const) : ([credentials, node] as const);
  const edits = heroEdits(editor, node, account.heroes);
  for (const key of ["email", "password"] as const) {
    if (account[key] !== was[key]) edits.push(...editor.set(holders, ACCOUNT_KEYS, key, account[key]));
  }
  for (const [key, value, before] of [
    ["name", account.name, was.name],
    ["country", account.country, was.country],
    ["favorite_games", account.favoriteGames, was.favoriteGames],
    ["maps_completed", String(account.mapsCompleted), String(was.mapsCompleted)],
  ] as const) {
    if (JSON.stringify(value) !== JSON.stringify(before)) edits.push(...editor.set([node], ACCOUNT_KEYS, key, value));
  }
  return { node, edits };
}

/** The file's text with these accounts in this order, and every other character as it was. */
export function rewriteAccounts(text: string, { list }: AccountsFile, accounts: readonly WantedAccount[]): string {
  const editor = new JsonEditor(text);
  return editor.apply(
    editor.relist(
      list,
      itemsOf(list),
      accounts.map((account) => accountItem(editor, account)),
    ),
  );
}
