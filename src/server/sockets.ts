import websocket from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import { LOGIN_ENDED, type ServerMessage, SOCKET_PATH, type SocketCall } from "../play/client/protocol.ts";
import type { Backend } from "../play/service/backend.ts";
import type { WatchedMap } from "../play/service/community/api.ts";
import { Refused } from "../play/service/refused.ts";
import { type Caller, type Dispatch, resultOf } from "./dispatch.ts";
import type { Explain } from "./failures.ts";
import { TRAFFIC } from "./limits.ts";
import { findLogin, LOGIN_COOKIE } from "./logins.ts";
import { checkSocketMessage } from "./requests.ts";
import type { Spectators } from "./spectators.ts";

export interface Sockets {
  /** Closes those of an account's sockets whose login has ended. */
  recheck(accountId: string): Promise<void>;
  /** Pings the sockets that are due a check, and closes those that are dead or whose login has expired. */
  checkDue(): Promise<void>;
}

interface Client {
  socket: WebSocket;
  token: string | undefined;
  caller: Caller;
  waiting: number;
  second: number;
  messages: number;
  checkedAt: number;
  answered: boolean;
  stopWatching: (() => void) | null;
}

const CHECK_EVERY_MS = 30_000;
const RESTARTING = 1012;
const TRY_LATER = 1013;

export async function serveSockets(
  app: FastifyInstance,
  {
    backend,
    dispatch,
    spectators,
    explain,
  }: { backend: Backend; dispatch: Dispatch; spectators: Spectators; explain: Explain },
): Promise<Sockets> {
  const clients = new Set<Client>();
  const perCaller = new Map<string, number>();
  let stopping = false;

  function sendTo({ socket }: Client, message: ServerMessage): void {
    if (socket.bufferedAmount > TRAFFIC.backlogBytes) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  function leave(client: Client): null {
    client.stopWatching?.();
    client.stopWatching = null;
    return null;
  }

  async function perform(client: Client, call: SocketCall, body: unknown, bytes: number): Promise<unknown> {
    if (call === "ping") return null;
    if (call === "unwatch") return leave(client);
    const { caller, token } = client;
    // The database may have been away when the socket opened.
    caller.accountId ??= (await findLogin(backend, token))?.account.id ?? null;
    if (call === "send") return resultOf(await dispatch({ method: "send", body, bytes, caller }));
    const load = async (): Promise<WatchedMap> =>
      resultOf(await dispatch({ method: "watchMap", body, bytes, caller })) as WatchedMap;
    const map = await load();
    leave(client);
    if (!clients.has(client)) return null;
    client.stopWatching = spectators.add(map, {
      show: (message, sent) => client.socket.send(message, sent),
      load,
      lose(reason) {
        leave(client);
        sendTo(client, { lost: explain(reason).error });
      },
    });
    return map;
  }

  function isFlooding(client: Client): boolean {
    const second = Math.floor(backend.now() / 1000);
    client.messages = second === client.second ? client.messages + 1 : 1;
    client.second = second;
    return client.messages > TRAFFIC.messagesPerSocketPerSecond || client.waiting >= TRAFFIC.waitingPerSocket;
  }

  async function answer(client: Client, json: string): Promise<void> {
    if (stopping || client.socket.readyState !== client.socket.OPEN) return;
    // A client that is turned away here asks again over HTTP, under the limit on requests.
    if (isFlooding(client)) return client.socket.close(TRY_LATER, "Too many messages");
    let id: number | null = null;
    client.waiting++;
    try {
      const message = checkSocketMessage(json);
      id = message.id;
      sendTo(client, { id, result: await perform(client, message.call, message.request, json.length) });
    } catch (error) {
      sendTo(client, { id, error: explain(error).error });
    }
    client.waiting--;
    if (stopping && client.waiting === 0) client.socket.close(RESTARTING);
  }

  function accept(socket: WebSocket, { caller: key, login, cookies }: FastifyRequest): void {
    const client: Client = {
      socket,
      token: cookies[LOGIN_COOKIE],
      caller: { key, accountId: login?.account.id ?? null },
      waiting: 0,
      second: 0,
      messages: 0,
      // Spread out, so that sockets which opened together are not all checked together.
      checkedAt: backend.now() - Math.random() * CHECK_EVERY_MS,
      answered: true,
      stopWatching: null,
    };
    clients.add(client);
    perCaller.set(key, (perCaller.get(key) ?? 0) + 1);
    socket.on("message", (data) => void answer(client, data.toString()));
    socket.on("pong", () => {
      client.answered = true;
    });
    socket.on("close", () => {
      clients.delete(client);
      leave(client);
      const left = (perCaller.get(key) ?? 1) - 1;
      if (left > 0) perCaller.set(key, left);
      else perCaller.delete(key);
    });
  }

  async function recheck(client: Client): Promise<void> {
    if (client.caller.accountId && !(await findLogin(backend, client.token)))
      client.socket.close(LOGIN_ENDED, "Signed out");
  }

  await app.register(websocket, {
    options: { maxPayload: TRAFFIC.requestBytes },
    // `ws` has already closed the socket, with the code that says why.
    errorHandler: (error) => app.log.debug({ reason: error.message }, "socket failed"),
    async preClose() {
      stopping = true;
      const closed = [...clients].map(({ socket }) => new Promise((resolve) => socket.once("close", resolve)));
      for (const client of clients) if (client.waiting === 0) client.socket.close(RESTARTING);
      const deadline = setTimeout(() => {
        for (const client of clients) client.socket.terminate();
      }, 3000);
      await Promise.all(closed);
      clearTimeout(deadline);
    },
  });

  async function preValidation(request: FastifyRequest): Promise<void> {
    const full =
      (perCaller.get(request.caller) ?? 0) >= (request.login ? TRAFFIC.socketsPerAccount : TRAFFIC.socketsPerAddress);
    if (full) throw new Refused("too-many", "hosting.request.too-fast");
    if (!request.ws) throw new Refused("invalid", "hosting.request.socket-only");
  }
  app.get(`/${SOCKET_PATH}`, { websocket: true, preValidation }, accept);

  return {
    async recheck(accountId) {
      for (const client of clients) if (client.caller.accountId === accountId) await recheck(client);
    },
    async checkDue() {
      for (const client of clients) {
        if (backend.now() - client.checkedAt < CHECK_EVERY_MS) continue;
        if (!client.answered) client.socket.terminate();
        client.checkedAt = backend.now();
        client.answered = false;
        client.socket.ping();
        await recheck(client);
      }
    },
  };
}
