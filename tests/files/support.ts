import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { exportEverything } from "../../src/play/files/backup/export.ts";
import { importBackup } from "../../src/play/files/backup/import.ts";
import { importAccounts } from "../../src/play/files/import-accounts/import.ts";
import { openFile } from "../../src/play/files/open-file.ts";
import { toBase64 } from "../../src/play/service/base64.ts";
import { TABLE_NAMES } from "../../src/play/service/tables.ts";
import { sayProblem } from "../../src/text/files/problems.ts";
import { english } from "../support/text.ts";

export const pathOf = (name: string) => fileURLToPath(new URL(`../${name}`, import.meta.url));
export const samplePath = (name: string) => pathOf(`samples/${name}`);
export const sample = (name: string) => readFileSync(samplePath(name), "utf8");
export const STARTER = readFileSync(pathOf("../schema/starter-pack.json"), "utf8");
export const HIVE = readFileSync(pathOf("fixtures/pack/version-2.json"), "utf8");

export const bytesOf = (content: any): Uint8Array =>
  content instanceof Uint8Array
    ? content
    : Buffer.from(typeof content === "string" ? content : JSON.stringify(content, null, 2));

export const open = (content: any, expected?: any): Promise<any> => openFile(bytesOf(content), expected);

/** What a file holds, without where it holds it. */
export const meaning = ({ kind, value, errors }: any) => ({
  kind,
  errors,
  value: JSON.parse(
    JSON.stringify(value, (key, part) => (["node", "list", "source"].includes(key) ? undefined : part)),
  ),
});

export const places = (problems: any[]) => problems.map(({ code, line, column }) => `${line}:${column} ${code}`);
export const codes = (problems: any[]) => problems.map(({ code }) => code);
export const said = (problems: any[]) => problems.map((problem) => sayProblem(english, "f", problem)).join("\n");

export const hero = (name: string, level = 1, experience = 0, profession = "Mage") => ({
  name,
  profession,
  level: String(level),
  experience,
});

export const account = (email: string, password: string, fields = {}) => ({
  credentials: { email, password },
  name: "Ana",
  country: "Romania",
  favorite_games: ["Go"],
  maps_completed: "0",
  characters: [hero("Tor")],
  ...fields,
});

export const importing = async (backend: any, content: any): Promise<any> =>
  importAccounts(backend, (await open(content)).value, () => {});

export const upload = (play: any, name: string, content: any) =>
  play.addFile({ name, file: toBase64(bytesOf(content)) });

export async function backupOf(backend: any): Promise<string> {
  let text = "";
  await exportEverything(backend, (piece) => {
    text += piece;
  });
  return text;
}

export const restoring = (backend: any, content: any): Promise<any> =>
  importBackup(
    async () => backend,
    () => [bytesOf(content)],
    () => {},
    backend.editions,
  );

/** Every record, but for its revision. */
export async function contents(store: any) {
  const tables: any = {};
  for (const table of TABLE_NAMES)
    tables[table] = (await store.find(table)).map(({ revision, ...record }: any) => record);
  return tables;
}

export async function send(play: any, map: any, ...commands: any[]) {
  for (const command of commands) {
    const turn = await play.send({ gameId: map.gameId, turn: map.turn, command });
    if (turn.type !== "played") throw new Error(JSON.stringify(turn));
    Object.assign(map, { turn: turn.turn, view: turn.view });
  }
  return map;
}

export const EAST = { type: "move", direction: "east" };

/** Wins a map of two cells, for 50 experience. */
export const winMap = async (play: any, heroId: string) =>
  send(play, await play.startMap({ heroId, mode: "classic", map: ["PF"] }), EAST);

/** Leaves the hero one blow into a duel. */
export const startDuel = async (play: any, heroId: string, fields = {}) =>
  send(play, await play.startMap({ heroId, mode: "classic", map: ["PEF"], seed: "duel", ...fields }), EAST, {
    type: "attack",
  });
