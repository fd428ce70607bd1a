import WebSocket from "ws";
import type { Sighting } from "../../src/play/client/protocol.ts";
import { remoteService } from "../../src/play/client/remote.ts";

export type Client = ReturnType<typeof clientOf>;

/** What a browser does for the page: it keeps the cookies. `heard` gathers every answer as it came. */
export function clientOf(address: string | (() => string), headers: Record<string, string> = {}) {
  const where = typeof address === "string" ? () => address : address;
  const jar = { cookie: "", browser: "" };
  const cookies = () => [jar.cookie, jar.browser].filter(Boolean).join("; ");
  const heard: string[] = [];

  async function request(path: string, init: RequestInit = {}): Promise<Response> {
    const sent = { ...headers, cookie: cookies(), ...(init.headers as object) };
    const response = await fetch(new URL(path, where()), { ...init, headers: sent });
    for (const [pair] of response.headers.getSetCookie().map((line) => line.split(";"))) {
      jar[pair!.startsWith("marcel_login=") ? "cookie" : "browser"] = pair!;
    }
    heard.push(await response.clone().text());
    return response;
  }

  function socket(more: Record<string, string> = {}): WebSocket {
    const url = new URL("api/v1/socket", where().replace("http", "ws"));
    const opened = new WebSocket(url, { headers: { ...headers, cookie: cookies(), ...more } });
    return opened.on("message", (data) => heard.push(String(data)));
  }

  const post = (method: string, body: unknown = {}, more: Record<string, string> = {}) =>
    request(`api/v1/${method}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...more },
      body: typeof body === "string" ? body : JSON.stringify(body),
    });

  const remote = remoteService(where(), {
    fetch: (url, init) => request(url.pathname, init),
    socket: () => socket() as any,
  });
  return { ...remote, jar, heard, request, post, socket };
}

/** Sends one message on an open socket, and gives the next that comes back. */
export function ask(socket: WebSocket, message: unknown): Promise<any> {
  socket.send(typeof message === "string" ? message : JSON.stringify(message));
  return new Promise((resolve) => socket.once("message", (data) => resolve(JSON.parse(String(data)))));
}

export function opened(socket: WebSocket): Promise<WebSocket> {
  return new Promise((resolve, reject) => socket.once("open", () => resolve(socket)).once("error", reject));
}

/** Follows a map. `until` waits for a turn to be seen, and gives that sighting. */
export function watching(client: Client, gameId: string) {
  const seen: Sighting[] = [];
  const lost: unknown[] = [];
  let wake = () => {};
  client.watch(gameId, {
    see(sighting) {
      seen.push(sighting);
      wake();
    },
    lose: (reason) => lost.push(reason),
  });
  async function until(turn: number): Promise<Sighting> {
    while ((seen.at(-1)?.map.turn ?? -1) < turn) await new Promise<void>((resolve) => (wake = resolve));
    return seen.at(-1)!;
  }
  return { seen, lost, until };
}
