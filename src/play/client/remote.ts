import { type GameService, METHOD_NAMES, type Method, ruleOf } from "../service/api.ts";
import type { WatchedMap } from "../service/community/api.ts";
import { Refused } from "../service/refused.ts";
import { type Answer, API_PATH, type Failure, type Sighting, SOCKET_PATH } from "./protocol.ts";
import { openSocket, type Push, type Socket, type SocketConnection } from "./socket.ts";

export type Connection = "online" | "retrying";

export interface Watcher {
  /** Called with the map as it stands, and then as it moves on. */
  see(sighting: Sighting): void;
  /** The map can no longer be watched. */
  lose(reason: Refused): void;
}

export interface RemoteService {
  service: GameService;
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

/** A database that is away is waited for this often, about four seconds, before the player is told. */
const TRIES_WHILE_UNAVAILABLE = 5;
const TIMEOUT_MS = { move: 15_000, other: 120_000 };
/** A move that takes this long is shown as a lost connection, which is what it usually turns out to be. */
const SLOW_MS = 4000;

const refusal = ({ kind, key, values }: Failure): Refused => new Refused(kind, key, values);

/** Spread out, so that a restarted server is not met by all its players at once. */
function pause(tries: number): Promise<void> {
  const wait = Math.min(250 * 2 ** (tries - 1), 4000) * (0.5 + Math.random() / 2);
  return new Promise((resolve) => setTimeout(resolve, wait));
}

/** The `GameService` over the network. `base` is the address of the page. */
export function remoteService(base: string, transport: Transport = BROWSER): RemoteService {
  const listeners = new Set<(connection: Connection) => void>();
  let retryingCalls = 0;
  let closed = false;
  let socket: SocketConnection | null = null;
  let following: { gameId: string; watcher: Watcher; joining: boolean } | null = null;

  const connection = (): Connection => (retryingCalls > 0 ? "retrying" : "online");

  function countRetrying(change: 1 | -1): void {
    const before = connection();
    retryingCalls += change;
    if (connection() !== before) for (const listener of listeners) listener(connection());
  }

  async function post(method: Method, request: unknown): Promise<Answer> {
    const response = await transport.fetch(new URL(API_PATH + method, base), {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(request ?? {}),
      signal: AbortSignal.timeout(method === "send" ? TIMEOUT_MS.move : TIMEOUT_MS.other),
    });
    // A proxy in front of a stopped server answers in its own words, which counts as no answer.
    const answer = (await response.json().catch(() => null)) as Answer | null;
    if (answer && ("result" in answer || answer.error?.key)) return answer;
    if (response.ok || response.status >= 500) throw new Error("No answer");
    throw new Refused("invalid", "hosting.connection.turned-away", { status: response.status });
  }

  function currentSocket(): SocketConnection {
    if (socket) return socket;
    const url = new URL(SOCKET_PATH, base);
    url.protocol = url.protocol.replace("http", "ws");
    socket = openSocket(transport.socket(url), onPush, () => {
      socket = null;
      void follow();
    });
    return socket;
  }

  async function askUntilAnswered(attempt: (tries: number) => Promise<Answer>, repeatable: boolean): Promise<unknown> {
    let tries = 1;
    try {
      for (let unavailable = 0; ; tries++) {
        const answer = await attempt(tries).catch((error: unknown) => {
          if (error instanceof Refused) throw error;
          return null;
        });
        if (answer && "result" in answer) return answer.result;
        if (answer) {
          const mayRetry = repeatable && answer.error.kind === "unavailable" && ++unavailable < TRIES_WHILE_UNAVAILABLE;
          if (!mayRetry) throw refusal(answer.error);
        } else if (!repeatable || closed) throw new Refused("unavailable", "hosting.connection.lost");
        if (tries === 1) countRetrying(1);
        await pause(tries);
      }
    } finally {
      if (tries > 1) countRetrying(-1);
    }
  }

  async function call(method: Method, request: unknown): Promise<unknown> {
    const { repeatable = false, login } = ruleOf(method);
    // A move is tried again over HTTP, which also gets it past a proxy that lets no WebSocket through.
    const attempt = (tries: number): Promise<Answer> =>
      method === "send" && tries === 1 && !closed
        ? currentSocket()
            .ask("send", request)
            .catch(() => post(method, request))
        : post(method, request);
    let isSlow = false;
    const markSlow = (): void => {
      isSlow = true;
      countRetrying(1);
    };
    const timer = method === "send" ? setTimeout(markSlow, SLOW_MS) : undefined;
    const result = await askUntilAnswered(attempt, repeatable).finally(() => {
      clearTimeout(timer);
      if (isSlow) countRetrying(-1);
    });
    // A socket keeps the login that it was opened with.
    if (login) socket?.close();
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
      following === followed ? currentSocket().ask("watch", { gameId: followed.gameId }) : { result: null };
    try {
      const map = (await askUntilAnswered(join, true)) as WatchedMap;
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
    service: Object.fromEntries(
      METHOD_NAMES.map((method) => [method, (request: unknown) => call(method, request)]),
    ) as GameService,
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
        socket?.ask("unwatch").catch(() => null);
      };
    },
    close() {
      closed = true;
      following = null;
      socket?.close();
    },
  };
}
