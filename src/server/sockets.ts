import websocket from "@fastify/websocket";
import type { FastifyInstance, FastifyRequest } from "fastify";
import type { WebSocket } from "ws";
import type { Play } from "../play/api.ts";
import { localPlay } from "../play/local.ts";
import type { Realm } from "../play/realm.ts";
import { Refused } from "../play/refused.ts";
import { LOGIN_ENDED, type ServerMessage, SOCKET_PATH, type SocketCall } from "../play/remote/protocol.ts";
import type { Explain } from "./failures.ts";
import { TRAFFIC } from "./limits.ts";
import { findLogin, LOGIN_COOKIE } from "./logins.ts";
import { checkRequest, checkSocketMessage } from "./requests.ts";
import type { Spectators } from "./spectators.ts";

export interface Sockets {
  /** Closes those of an account's sockets whose login has ended. */
  recheck(accountId: string): Promise<void>;
  /** Drops the dead and the expired among the sockets whose turn it is. Each has a turn in `ROUND_MS`. */
  makeRound(): Promise<void>;
}

interface Client {
  socket: WebSocket;
  token: string | undefined;
  /** null until the login has been read, and for someone signed out. */
  accountId: string | null;
  play: Play | null;
  waiting: number;
  second: number;
  messages: number;
  visitedAt: number;
  answered: boolean;
  leaveSeat: (() => void) | null;
}

const ROUND_MS = 30_000;
const RESTARTING = 1012;
const TRY_LATER = 1013;

export async function serveSockets(
  app: FastifyInstance,
  { realm, spectators, explain }: { realm: Realm; spectators: Spectators; explain: Explain },
): Promise<Sockets> {
  const clients = new Set<Client>();
  const perAddress = new Map<string, number>();
  let stopping = false;

  function tell({ socket }: Client, message: ServerMessage): void {
    if (socket.bufferedAmount > TRAFFIC.backlogBytes) socket.terminate();
    else socket.send(JSON.stringify(message));
  }

  async function signIn(client: Client): Promise<Play> {
    client.accountId = (await findLogin(realm, client.token))?.account.id ?? null;
    const play = localPlay({ realm, accountId: client.accountId });
    // Left unset for the signed-out, whose every message looks again.
    if (client.accountId) client.play = play;
    return play;
  }

  function leave(client: Client): null {
    client.leaveSeat?.();
    client.leaveSeat = null;
    return null;
  }

  async function perform(client: Client, call: SocketCall, request: unknown): Promise<unknown> {
    if (call === "ping") return null;
    if (call === "unwatch") return leave(client);
    const play = client.play ?? (await signIn(client));
    if (call === "send") return play.send(checkRequest("send", request));
    const map = await play.watchMap(checkRequest("watchMap", request));
    leave(client);
    if (!clients.has(client)) return null;
    client.leaveSeat = spectators.seat(map, {
      show: (message, sent) => client.socket.send(message, sent),
      lose(reason) {
        leave(client);
        tell(client, { lost: explain(reason).error });
      },
    });
    return map;
  }

  function isFlooding(client: Client): boolean {
    const second = Math.floor(realm.now() / 1000);
    client.messages = second === client.second ? client.messages + 1 : 1;
    client.second = second;
    return client.messages > TRAFFIC.messagesPerSocketPerSecond || client.waiting >= TRAFFIC.waitingPerSocket;
  }

  async function answer(client: Client, json: string): Promise<void> {
    if (stopping || client.socket.readyState !== client.socket.OPEN) return;
    // A client that is turned away here asks again over HTTP, under the limit of its address.
    if (isFlooding(client)) return client.socket.close(TRY_LATER, "Too many messages");
    let id: number | null = null;
    client.waiting++;
    try {
      const message = checkSocketMessage(json);
      id = message.id;
      tell(client, { id, result: await perform(client, message.call, message.request) });
    } catch (error) {
      tell(client, { id, error: explain(error).error });
    }
    client.waiting--;
    if (stopping && client.waiting === 0) client.socket.close(RESTARTING);
  }

  function welcome(socket: WebSocket, { ip, cookies }: FastifyRequest): void {
    const client: Client = {
      socket,
      token: cookies[LOGIN_COOKIE],
      accountId: null,
      play: null,
      waiting: 0,
      second: 0,
      messages: 0,
      // Spread out, so that sockets which opened together are not all checked together.
      visitedAt: realm.now() - Math.random() * ROUND_MS,
      answered: true,
      leaveSeat: null,
    };
    clients.add(client);
    perAddress.set(ip, (perAddress.get(ip) ?? 0) + 1);
    socket.on("message", (data) => void answer(client, data.toString()));
    socket.on("pong", () => {
      client.answered = true;
    });
    socket.on("close", () => {
      clients.delete(client);
      leave(client);
      const left = (perAddress.get(ip) ?? 1) - 1;
      if (left > 0) perAddress.set(ip, left);
      else perAddress.delete(ip);
    });
  }

  async function recheck(client: Client): Promise<void> {
    if (client.accountId && !(await findLogin(realm, client.token))) client.socket.close(LOGIN_ENDED, "Signed out");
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
    const full = (perAddress.get(request.ip) ?? 0) >= TRAFFIC.socketsPerAddress;
    if (full) throw new Refused("too-many", "hosting.request.too-fast");
    if (!request.ws) throw new Refused("invalid", "hosting.request.socket-only");
  }
  app.get(`/${SOCKET_PATH}`, { websocket: true, preValidation }, welcome);

  return {
    async recheck(accountId) {
      for (const client of clients) if (client.accountId === accountId) await recheck(client);
    },
    async makeRound() {
      for (const client of clients) {
        if (realm.now() - client.visitedAt < ROUND_MS) continue;
        if (!client.answered) client.socket.terminate();
        client.visitedAt = realm.now();
        client.answered = false;
        client.socket.ping();
        await recheck(client);
      }
    },
  };
}
