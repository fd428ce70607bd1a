import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import WebSocket from "ws";
import type { RpgCommand } from "../../src/rpg/commands.ts";
import type { RpgView } from "../../src/rpg/view.ts";

export interface Player {
  /** Starts a new Classic map. */
  begin(seed: string, map?: string[]): Promise<RpgView>;
  move(command: RpgCommand): Promise<RpgView>;
  leave(): void;
}

export interface Target {
  join(index: number): Promise<Player>;
  used(): Promise<{ cpuSeconds: number; peakMegabytes: number; databaseSeconds?: number; longestStallMs?: number }>;
  stop(): Promise<void>;
}

export type MarcelServer = Target & { address: string; dataDir: string; databaseUrl: string };

const HERO = { name: "Ana", class: "warrior", level: 10 } as const;
const here = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
export const MARCEL = here("../../dist/marcel.cjs");

async function launch(args: string[], env: Record<string, string>) {
  const meter = new URL("meter.mjs", import.meta.url).href;
  const child = spawn(
    process.execPath,
    [...process.argv.slice(2).filter((flag) => flag.startsWith("--cpu-prof")), "--import", meter, ...args],
    {
      env: { NODE_ENV: "production", ...env },
      stdio: ["ignore", "pipe", "inherit", "ipc"],
    },
  );
  const exited = once(child, "exit");
  const failed = exited.then(() => Promise.reject(new Error("The server stopped")));
  const [address] = await Promise.race([once(createInterface(child.stdout!), "line"), failed]);
  return {
    address: address as string,
    used: async () => (await Promise.all([once(child, "message"), child.send("used?")]))[0][0],
    async stop() {
      child.disconnect();
      await exited;
    },
  };
}

async function post(url: string, body: unknown, headers: Record<string, string> = {}) {
  const init = { method: "POST", headers: { "content-type": "application/json", ...headers } };
  const response = await fetch(url, { ...init, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url}: ${response.status} ${await response.text()}`);
  return { answer: await response.json(), cookie: response.headers.getSetCookie()[0]?.split(";")[0] ?? "" };
}

/** `marcel web` as it ships, on SQLite in a temporary folder unless a database is given. */
export async function marcelServer(databaseUrl = "", { forStalls = false } = {}): Promise<MarcelServer> {
  const folder = mkdtempSync(join(tmpdir(), "marcel-bench-"));
  const flags = ["--port", "0", "--no-open", "--log", "warn", "--trust-proxy", "127.0.0.1"];
  const env = { MARCEL_DATA_DIR: folder, MARCEL_DATABASE_URL: databaseUrl, METER_STALLS: forStalls ? "1" : "" };
  const heap = forStalls ? ["--max-old-space-size=512"] : [];
  const { address, used, stop } = await launch([...heap, MARCEL, "web", ...flags], env);

  async function joinGame(index: number): Promise<Player> {
    // As behind a proxy, each player has an address of their own, and so their own limits.
    const headers = { "x-forwarded-for": `10.0.${index >> 8}.${index & 255}`, cookie: "" };
    const call = (method: string, request: object) => post(`${address}api/v1/${method}`, request, headers);
    headers.cookie = (await call("playAsGuest", {})).cookie;
    const heroId = (await call("createHero", HERO)).answer.result.id;
    const socket = new WebSocket(`${address.replace("http", "ws")}api/v1/socket`, { headers });
    await once(socket, "open");
    let [gameId, turn] = ["", 0];
    return {
      async begin(seed, map) {
        const { result } = (await call("startMap", { heroId, mode: "classic", seed, map, replace: true })).answer;
        ({ gameId, turn } = result);
        return result.view;
      },
      async move(command) {
        socket.send(JSON.stringify({ id: turn, call: "send", request: { gameId, turn: turn++, command } }));
        const [message] = await once(socket, "message");
        const { result } = JSON.parse(message);
        if (result?.type !== "played") throw new Error(`A move was not played: ${message}`);
        return result.view;
      },
      leave: () => socket.terminate(),
    };
  }
  return {
    address,
    dataDir: folder,
    databaseUrl,
    join: joinGame,
    used,
    stop: () => stop().then(() => rmSync(folder, { recursive: true })),
  };
}

/** Spoken to in its own socket.io protocol, as its client does. */
export async function boardgameServer(): Promise<Target> {
  // Bundled like ours, so that neither runs through a loader. It must lie where it can find boardgame.io.
  const outfile = here("../../node_modules/.cache/marcel-bench/boardgame-server.mjs");
  await build({ entryPoints: [here("boardgame-server.ts")], outfile, bundle: true, format: "esm", platform: "node" });
  const { address, used, stop } = await launch([outfile], {});
  const { io } = createRequire(createRequire(import.meta.url).resolve("boardgame.io/server"))("socket.io-client");

  async function joinGame(): Promise<Player> {
    const socket = io(`${address}classic`, { transports: ["websocket"], forceNew: true });
    await once(socket, "connect");
    let [matchId, stateId] = ["", 0];
    return {
      async begin(seed) {
        const setupData = { mode: "classic", seed, hero: { ...HERO, experience: 0 } };
        matchId = (await post(`${address}games/classic/create`, { numPlayers: 1, setupData })).answer.matchID;
        socket.emit("sync", matchId, "0", undefined, 1);
        const [, { state }] = await once(socket, "sync");
        stateId = state._stateID;
        return state.G.view;
      },
      async move(command) {
        const action = { type: "MAKE_MOVE", payload: { type: "play", args: [command], playerID: "0" } };
        socket.emit("update", action, stateId, matchId, "0");
        const [, state] = await once(socket, "update");
        stateId = state._stateID;
        return state.G.view;
      },
      leave: () => socket.close(),
    };
  }
  return { join: joinGame, used, stop };
}
