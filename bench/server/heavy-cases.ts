import { spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { openBackend } from "../../src/cli/open-backend.ts";
import { add } from "../../src/play/service/store.ts";
import { emptyEnemies, longWait, packOfStories, walledInEagles } from "../../tests/support/heavy.ts";
import { MARCEL, type MarcelServer } from "./servers.ts";

const bodyOf = (value: unknown): Buffer => Buffer.from(JSON.stringify(value));
const fileBody = (file: string): Buffer => bodyOf({ name: "heavy.json", file: Buffer.from(file).toString("base64") });

/** A new guest. Large bodies are made beforehand and read afterwards, so that this process holds up no move itself. */
export async function visitorOf({ address }: MarcelServer) {
  const headers = { "content-type": "application/json", cookie: "" };
  async function post(method: string, body: Buffer): Promise<Buffer[]> {
    const [response] = await once(
      request(`${address}api/v1/${method}`, { method: "POST", headers }).end(body),
      "response",
    );
    headers.cookie ||= response.headers["set-cookie"]?.[0]?.split(";")[0] ?? "";
    const pieces: Buffer[] = await response.toArray();
    if (response.statusCode !== 200 && method !== "signIn") throw new Error(`${method}: ${Buffer.concat(pieces)}`);
    return pieces;
  }
  const call = async (method: string, value: object = {}) =>
    JSON.parse(`${Buffer.concat(await post(method, bodyOf(value)))}`).result;
  await call("playAsGuest");
  const heroId = (await call("createHero", { name: "Bogdan", class: "warrior", level: 50 })).id;
  return { post, call, heroId };
}

type Visitor = Awaited<ReturnType<typeof visitorOf>>;

interface HeavyCase {
  title: string;
  /** Whether it is also run at a tenth of its size. */
  scales?: boolean;
  /** Gives the work to time. `size` is 1 at the limit. */
  prepare(visitor: Visitor, size: number, server: MarcelServer): Promise<() => Promise<unknown>>;
}

/** A player's backup that is mostly replays. */
async function backupOf({ call, heroId }: Visitor, megabytes: number): Promise<string> {
  const { gameId } = await call("startMap", { heroId, mode: "classic" });
  await call("send", { gameId, turn: 0, command: { type: "surrender" } });
  const backup = JSON.parse((await call("downloadData")).file);
  const file = gzipSync(
    Buffer.concat([Buffer.from('{"format":"marcel-replay"'), randomBytes(Math.floor(megabytes * 7800))]),
  ).toString("base64");
  const ofGame = backup.records.filter(({ record }: any) => record.id === gameId);
  for (let at = 0; at < 99; at++) {
    for (const { table, record } of ofGame)
      backup.records.push({ table, record: { ...record, id: `r${at}`, ...(table === "replay" && { file }) } });
  }
  return JSON.stringify(backup);
}

/** Fills the database with replays of 6 KB, up to that many megabytes. */
async function fill({ dataDir, databaseUrl }: MarcelServer, megabytes: number): Promise<void> {
  const { store } = await openBackend(dataDir, databaseUrl || null);
  const stored = (await store.list("replay")).reduce((sum, { bytes }) => sum + bytes, 0);
  const file = randomBytes(4500).toString("base64");
  function* replays() {
    for (let bytes = stored; bytes < megabytes * 1e6; bytes += 6000)
      yield add("replay", { id: `filler${bytes}`, accountId: "filler", file });
  }
  await store.commit(replays());
  await store.close();
}

export const HEAVY_CASES: HeavyCase[] = [
  {
    title: "an export of 339 MB",
    scales: true,
    async prepare(_, size, server) {
      await fill(server, 339 * size);
      const env = { MARCEL_DATA_DIR: server.dataDir, MARCEL_DATABASE_URL: server.databaseUrl };
      return async () => {
        const [code] = await once(
          spawn(process.execPath, [MARCEL, "export", join(server.dataDir, "all.json")], { env }),
          "exit",
        );
        if (code !== 0) throw new Error("The export failed");
      };
    },
  },
  {
    title: "a pack of 600,000 empty enemies",
    async prepare({ post }) {
      const body = fileBody(emptyEnemies(600_000));
      return () => post("addFile", body);
    },
  },
  {
    title: "a pack of 20 MB",
    scales: true,
    async prepare({ post }, size) {
      const body = fileBody(packOfStories(19.9 * size));
      return () => post("addFile", body);
    },
  },
  {
    title: "ten games with that pack, each given up",
    async prepare({ post, call, heroId }) {
      await post("addFile", fileBody(packOfStories(19.9)));
      const [{ packId }] = await call("shelf");
      return async () => {
        for (let games = 0; games < 10; games++)
          await call("startMap", { heroId, mode: "campaign", packId, replace: true });
      };
    },
  },
  {
    title: "a player's backup of 48 MB, up and down",
    scales: true,
    async prepare(visitor, size) {
      const body = fileBody(await backupOf(visitor, 47.5 * size));
      return () => visitor.post("addFile", body).then(() => visitor.post("downloadData", bodyOf({})));
    },
  },
  {
    title: "a flight of two hours among 64 eagles",
    scales: true,
    async prepare({ call }, size) {
      const { gameId } = await call("startFlight", { maze: { type: "rows", rows: walledInEagles() }, pace: 100 });
      return () => call("saveFlight", { gameId, turn: 0, commands: longWait(Math.round(119 * size)) });
    },
  },
  {
    title: "a map of 200×200, walked for 300 turns",
    async prepare({ call, heroId }) {
      return async () => {
        let { gameId, turn, view } = await call("startMap", {
          heroId,
          mode: "classic",
          size: { width: 200, height: 200 },
        });
        while (turn < 300 && view.status === "playing") {
          const options = view.options.filter(({ refusal }: any) => !refusal);
          ({ turn, view } = await call("send", {
            gameId,
            turn,
            command: options[(turn * 7) % options.length].command,
          }));
        }
        await call("giveUpMap", { heroId });
      };
    },
  },
  {
    title: "a daily, asked for during forty sign-ins",
    async prepare({ post, call }) {
      return async () => {
        for (let at = 0; at < 40; at++)
          post("signIn", bodyOf({ login: `pupil${at}`, password: "feathers" })).catch(() => {});
        await new Promise((resolve) => setTimeout(resolve, 300));
        await call("startDailyMap");
      };
    },
  },
];
