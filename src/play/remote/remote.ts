import type { Play } from "../api.ts";
import type { WatchedMap } from "../community/api.ts";
import { Refused } from "../refused.ts";
import {
  type Answer,
  API_PATH,
  type Failure,
  type Method,
  SIGNING_IN,
  SIGNING_OUT,
  type Sighting,
  SOCKET_PATH,
} from "./protocol.ts";
import { type Line, openLine, type Push, type Socket } from "./socket.ts";

export type Connection = "online" | "retrying";

export interface Watcher {
  /** Called with the map as it stands, and then as it moves on. */
  see(sighting: Sighting): void;
  /** The map can no longer be watched. */
  lose(reason: Refused): void;
}

export interface RemotePlay {
  play: Play;
  /** While "retrying", requests stay pending, and go through once the server is back. */
  connection(): Connection;
  onConnection(listener: (connection: Connection) => void): () => void;
  /** Follows one map, in place of any other, until the returned function is called. */
  watch(gameId: string, watcher: Watcher): () => void;
  close(): void;
}

export interface Transport {
  fetch(url: URL, init: RequestInit): Promise<Response>;
  socket(url: URL): Socket;
}

const BROWSER: Transport = { fetch: (url, init) => fetch(url, init), socket: (url) => new WebSocket(url) };

/** Asking twice does no more than asking once: these only read, set a value, resume, or carry a turn number. */
const REPEATABLE: ReadonlySet<Method> = new Set<Method>([
  ...(["welcome", "profile", "settings", "openMap", "mazes", "openFlight", "history", "replay"] as const),
  ...(["dailies", "challenges", "leaderboard", "scoreReplay", "liveGames", "watchMap", "progress"] as const),
  ...(["signIn", "signOut", "playAsGuest", "editAccount", "saveSettings", "editHero", "send", "saveFlight"] as const),
  ...(["startDailyMap", "startDailyFlight", "startChallengeMap", "startChallengeFlight"] as const),
  ...(["startTour", "startRematch", "startFlight"] as const),
]);

/** A database that is away is waited for this often, about four seconds, before the player is told. */
const TRIES_WHILE_UNAVAILABLE = 5;
const PATIENCE_MS = { move: 15_000, other: 120_000 };
/** A move that takes this long is shown as a lost connection, which is what it usually turns out to be. */
const SLOW_MS = 4000;

const refusal = ({ kind, key, values }: Failure): Refused => new Refused(kind, key, values);

/** Spread out, so that a restarted server is not met by all its players at once. */
function pause(tries: number): Promise<void> {
  const wait = Math.min(250 * 2 ** (tries - 1), 4000) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, wait));
}

/** `Play` over the network. `base` is the address of the page. */
export function remotePlay(base: string, transport: Transport = BROWSER): RemotePlay {
  const listeners = new Set<(connection: Connection) => void>();
  let troubled = 0;
  let closed = false;
  let line: Line | null = null;
  let following: { gameId: string; watcher: Watcher; joining: boolean } | null = null;

  const connection = (): Connection => (troubled > 0 ? "retrying" : "online");

  function countTrouble(change: 1 | -1): void {
    const before = connection();
    troubled += change;
    if (connection() !== before) for (const listener of listeners) listener(connection());
  }

  async function post(method: Method, request: unknown): Promise<Answer> {
    const response = await transport.fetch(new URL(API_PATH + method, base), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request ?? {}),
      signal: AbortSignal.timeout(method === "send" ? PATIENCE_MS.move : PATIENCE_MS.other),
    });
    // A proxy in front of a stopped server answers in its own words, which counts as no answer.
    const answer = (await response.json().catch(() => null)) as Answer | null;
    if (answer && ("result" in answer || answer.error?.key)) return answer;
    if (response.ok || response.status >= 500) throw new Error("No answer");
    throw new Refused("invalid", "hosting.connection.turned-away", { status: response.status });
  }

  function currentLine(): Line {
    if (line) return line;
    const url = new URL(SOCKET_PATH, base);
    url.protocol = url.protocol.replace("http", "ws");
    line = openLine(transport.socket(url), onPush, () => {
      line = null;
      void follow();
    });
    return line;
  }

  async function persist(attempt: (tries: number) => Promise<Answer>, repeatable: boolean): Promise<unknown> {
    let tries = 1;
    try {
      for (let unavailable = 0; ; tries++) {
        const answer = await attempt(tries).catch((error: unknown) => {
          if (error instanceof Refused) throw error;
          return null;
        });
        if (answer && "result" in answer) return answer.result;
        if (answer) {
          const hopeful = repeatable && answer.error.kind === "unavailable" && ++unavailable < TRIES_WHILE_UNAVAILABLE;
          if (!hopeful) throw refusal(answer.error);
        } else if (!repeatable || closed) throw new Refused("unavailable", "hosting.connection.lost");
        if (tries === 1) countTrouble(1);
        await pause(tries);
      }
    } finally {
      if (tries > 1) countTrouble(-1);
    }
  }

  async function call(method: Method, request: unknown): Promise<unknown> {
    // A move is tried again over HTTP, which also gets it past a proxy that lets no WebSocket through.
    const attempt = (tries: number): Promise<Answer> =>
      method === "send" && tries === 1 && !closed
        ? currentLine()
            .ask("send", request)
            .catch(() => post(method, request))
        : post(method, request);
    let isSlow = false;
    const worry = (): void => {
      isSlow = true;
      countTrouble(1);
    };
    const timer = method === "send" ? setTimeout(worry, SLOW_MS) : undefined;
    const result = await persist(attempt, REPEATABLE.has(method)).finally(() => {
      clearTimeout(timer);
      if (isSlow) countTrouble(-1);
    });
    // A socket keeps the login that it was opened with.
    if (SIGNING_IN.includes(method) || SIGNING_OUT.includes(method)) line?.close();
    return result;
  }

  function onPush(push: Push): void {
    const followed = following;
    if ("lost" in push) {
      following = null;
      followed?.watcher.lose(refusal(push.lost));
    } else if (push.sighting.map.gameId === followed?.gameId) followed.watcher.see(push.sighting);
  }

  async function follow(): Promise<void> {
    const followed = following;
    if (!followed || followed.joining) return;
    followed.joining = true;
    const join = async (): Promise<Answer> =>
      following === followed ? currentLine().ask("watch", { gameId: followed.gameId }) : { result: null };
    try {
      const map = (await persist(join, true)) as WatchedMap;
      if (following === followed) followed.watcher.see({ map, events: [] });
    } catch (error) {
      if (following !== followed) return;
      following = null;
      followed.watcher.lose(error as Refused);
    } finally {
      followed.joining = false;
    }
  }

  return {
    // Every method of `Play` is a route of the same name. Having no "then" keeps this from passing for a promise.
    play: new Proxy({} as Play, {
      get: (_, name) =>
        typeof name === "string" && name !== "then" ? (request: unknown) => call(name as Method, request) : undefined,
    }),
    connection,
    onConnection(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    watch(gameId, watcher) {
      // The answer to joining can be overtaken by the next turn.
      let turn = -1;
      function see(sighting: Sighting): void {
        if (sighting.map.turn > turn) watcher.see(sighting);
        turn = Math.max(turn, sighting.map.turn);
      }
      const followed = { gameId, watcher: { ...watcher, see }, joining: false };
      following = followed;
      void follow();
      return () => {
        if (following !== followed) return;
        following = null;
        line?.ask("unwatch").catch(() => null);
      };
    },
    close() {
      closed = true;
      following = null;
      line?.close();
    },
  };
}
