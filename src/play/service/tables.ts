import { account } from "./tables/accounts.ts";
import { aside } from "./tables/aside.ts";
import { collection } from "./tables/collections.ts";
import { attempt, challenge, score } from "./tables/contests.ts";
import { origin, pack, shelf } from "./tables/files.ts";
import { game, history, replay } from "./tables/games.ts";
import { hero } from "./tables/heroes.ts";
import { lessonList, lessonWork } from "./tables/lessons.ts";
import { browser, login, signoff, strike } from "./tables/logins.ts";
import { note, secret } from "./tables/notes.ts";
import { piece } from "./tables/pieces.ts";
import { group, participation, slip, student, witnessed } from "./tables/school.ts";
import type { TableRule } from "./tables/table.ts";

/** Every table of the store, in the order of a backup. */
export const TABLES = {
  account,
  hero,
  game,
  history,
  replay,
  collection,
  note,
  pack,
  shelf,
  origin,
  score,
  attempt,
  challenge,
  group,
  student,
  slip,
  participation,
  witnessed,
  lessonWork,
  lessonList,
  login,
  signoff,
  strike,
  browser,
  secret,
  aside,
  piece,
};

export type TableName = keyof typeof TABLES;

/** The type of each table's records. */
export type Records = {
  [Name in TableName]: (typeof TABLES)[Name] extends TableRule<infer Row, infer _Columns> ? Row : never;
};

export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

export const tableRule = <Name extends TableName>(name: Name): TableRule<Records[Name]> => TABLES[name] as never;
