import type { Answer, ServerMessage, SocketCall } from "./protocol.ts";

/** The part of a WebSocket that is used here, so that a client outside a browser can bring its own. */
export type Socket = Pick<WebSocket, "send" | "close" | "onopen" | "onmessage" | "onclose" | "onerror">;

export type Push = Exclude<ServerMessage, { id: number | null }>;

/** One WebSocket, from its opening to its loss. */
export interface SocketConnection {
  /** Rejects when the connection is lost, and then nobody knows whether the request arrived. */
  ask(call: SocketCall, request?: unknown): Promise<Answer>;
  close(): void;
}

/** A link that has died silently shows only as a missing answer. */
const TIMEOUT_MS = 10_000;
const PING_EVERY_MS = 20_000;

export function openSocket(socket: Socket, onPush: (push: Push) => void, onLost: () => void): SocketConnection {
  const waiting = new Map<number, (answer: Answer | null) => void>();
  let unsent: string[] | null = [];
  let lastId = 0;
  let lost = false;
  const pings = setInterval(() => ask("ping").catch(close), PING_EVERY_MS);

  function close(): void {
    if (lost) return;
    lost = true;
    clearInterval(pings);
    socket.close();
    onLost();
    for (const settle of waiting.values()) settle(null);
  }

  function ask(call: SocketCall, request?: unknown): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const id = ++lastId;
      const timer = setTimeout(close, TIMEOUT_MS);
      waiting.set(id, (answer) => {
        clearTimeout(timer);
        waiting.delete(id);
        if (answer) resolve(answer);
        else reject(new Error("The socket closed"));
      });
      const message = JSON.stringify({ id, call, request });
      if (unsent) unsent.push(message);
      else socket.send(message);
    });
  }

  socket.onopen = () => {
    for (const message of unsent ?? []) socket.send(message);
    unsent = null;
  };
  socket.onmessage = (event) => {
    if (lost) return;
    const message = JSON.parse(String(event.data)) as ServerMessage;
    if (!("id" in message)) onPush(message);
    else if (message.id !== null) waiting.get(message.id)?.(message);
  };
  socket.onclose = close;
  socket.onerror = close;
  return { ask, close };
}
