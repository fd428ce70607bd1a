import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import type WebSocket from "ws";
import { METHOD_NAMES } from "../../src/play/service/api.ts";
import { TRAFFIC } from "../../src/server/limits.ts";
import { corridor, pace } from "../hosting/playing.ts";
import { tempDir } from "../support/marcel.ts";
import { ask, opened } from "./client.ts";
import { testSite } from "./site.ts";

/** `fetch` would not send this Host, nor this path untouched. */
function statusOf(port: number, path: string, headers: Record<string, string> = {}): Promise<number | undefined> {
  return new Promise((resolve, reject) => {
    get({ host: "127.0.0.1", port, path, headers }, (response) => resolve(response.resume().statusCode)).on(
      "error",
      reject,
    );
  });
}

describe("other sites", () => {
  it("can neither post nor open a socket", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    for (const origin of ["https://elsewhere.example", "null", `http://127.0.0.1:${site.port + 1}`]) {
      expect((await ana.post("profile", {}, { origin })).status).toBe(403);
      await expect(opened(ana.socket({ origin }))).rejects.toThrow("403");
    }
    expect((await ana.post("profile", {}, { origin: site.address.slice(0, -1) })).status).toBe(200);
    for (const type of ["text/plain", "application/x-www-form-urlencoded"]) {
      expect((await ana.post("signOut", "{}", { "content-type": type })).status).toBe(415);
    }
  });

  it("can't point a name of theirs at the server, though a probe may come under any", async () => {
    const { port } = await testSite({ publicUrl: new URL("https://marcel.example/") });
    expect(await statusOf(port, "/place.json", { host: `rebound.example:${port}` })).toBe(403);
    expect(await statusOf(port, "/place.json", { host: "marcel.example.rebound.example" })).toBe(403);
    expect(await statusOf(port, "/place.json", { host: "a", "x-forwarded-host": "localhost" })).toBe(403);
    for (const host of ["marcel.example", `localhost:${port}`, "[::1]:80"]) {
      expect(await statusOf(port, "/place.json", { host })).toBe(200);
    }
    expect(await statusOf(port, "/readyz", { host: "balancer.example" })).toBe(200);
  });
});

describe("a bad request", () => {
  it("gets a 4xx with a reason", async () => {
    const ana = await (await testSite()).player("ana");
    const cases: [method: string, body: unknown, status: number, reason: RegExp][] = [
      ["createHero", "{", 400, /valid JSON/],
      ["createHero", '{"__proto__":{"a":1}}', 400, /valid JSON/],
      ["createHero", { name: "Ana", class: "bard" }, 400, /no class “bard”/],
      ["createHero", { name: "Ana", class: 7 }, 400, /request\.class/],
      ["editAccount", { role: "host" }, 400, /role/],
      ["profile", { login: "bogdan" }, 400, /login/],
      ["createHero", { name: "x".repeat(TRAFFIC.requestBytes), class: "mage" }, 413, /too large/],
      ["openMap", { gameId: "nothing" }, 404, /not here/],
      ["constructor", {}, 404, /nothing at this address/],
      ["%", {}, 400, /nothing at this address/],
    ];
    for (const [method, body, status, reason] of cases) {
      const response = await ana.post(method, body);
      expect([method, response.status, (await response.json()).error.message]).toEqual([
        method,
        status,
        expect.stringMatching(reason),
      ]);
    }
  });

  it("never gets a 5xx, on any route", async () => {
    const ana = await (await testSite()).player("ana");
    const names = ["gameId", "heroId", "turn", "command", "subject", "maze", "pace", "name", "file", "seed", "keys"];
    const bodies = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...names), fc.jsonValue(), { maxKeys: 2 }));
    for (const method of METHOD_NAMES.filter((each) => each !== "signOut")) {
      for (const body of fc.sample(bodies, 6)) {
        expect((await ana.post(method, JSON.stringify(body))).status, method).toBeLessThan(500);
      }
    }
  });

  it("on a socket gets a reason too, and leaves the socket usable", async () => {
    const ana = await (await testSite()).player("ana");
    const { gameId } = await corridor(ana.service);
    const socket = await opened(ana.socket());
    expect(await ask(socket, "{")).toMatchObject({ id: null, error: { key: "hosting.request.not-json" } });
    expect(await ask(socket, { id: 1, call: "deleteAccount" })).toMatchObject({ error: { kind: "invalid" } });
    const send = (command: unknown) => ask(socket, { id: 2, call: "send", request: { gameId, turn: 0, command } });
    expect((await send({ type: "move", direction: "up" })).error.values.field).toBe("request.command.direction");
    expect(await send(pace(0))).toMatchObject({ id: 2, result: { type: "played", turn: 1 } });
  });
});

describe("a socket", () => {
  const closeCode = async (socket: WebSocket) => (await once(socket, "close"))[0];

  it("takes the largest message, and closes at one byte more", async () => {
    const socket = await opened((await testSite()).client().socket());
    const ping = (bytes: number) => JSON.stringify({ id: 1, call: "ping" }).padEnd(bytes);
    expect(await ask(socket, ping(TRAFFIC.requestBytes))).toEqual({ id: 1, result: null });
    socket.send(ping(TRAFFIC.requestBytes + 1));
    expect(await closeCode(socket)).toBe(1009);
  });

  it("takes so many messages in one second, and closes at one more", async () => {
    const site = await testSite();
    site.backend.now = () => 0;
    const socket = await opened(site.client().socket());
    for (let id = 0; id < TRAFFIC.messagesPerSocketPerSecond; id++) {
      expect(await ask(socket, { id, call: "ping" })).toEqual({ id, result: null });
    }
    socket.send(JSON.stringify({ id: 0, call: "ping" }));
    expect(await closeCode(socket)).toBe(1013);
  });

  it("holds so many unanswered moves, and closes at one more", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const { gameId } = await corridor(ana.service);
    const socket = await opened(ana.socket());
    let letCommit = () => {};
    const held = new Promise<void>((resolve) => (letCommit = resolve));
    const { store } = site.backend;
    const commit = store.commit.bind(store);
    store.commit = (changes) => held.then(() => commit(changes));
    const move = JSON.stringify({ id: 1, call: "send", request: { gameId, turn: 0, command: pace(0) } });
    for (let sent = 1; sent < TRAFFIC.waitingPerSocket; sent++) socket.send(move);
    expect(await ask(socket, { id: 2, call: "ping" })).toEqual({ id: 2, result: null });
    socket.send(move);
    socket.send(move);
    expect(await closeCode(socket)).toBe(1013);
    letCommit();
  });

  it("is one of so many for an account", async () => {
    const ana = await (await testSite()).player("ana");
    for (let open = 0; open < TRAFFIC.socketsPerAccount; open++) await opened(ana.socket());
    await expect(opened(ana.socket())).rejects.toThrow("429");
  });
});

describe("one address", () => {
  const from = (address: string) => ({ "x-forwarded-for": address });

  it("gets so many requests a minute, which stops neither others nor a probe", async () => {
    const { port } = await testSite({ trustProxy: ["127.0.0.1"], log: undefined });
    const statuses = new Set();
    for (let sent = 0; sent < TRAFFIC.requestsPerCallerPerMinute; sent += 50) {
      const batch = Array.from({ length: 50 }, () => statusOf(port, "/place.json", from("10.0.0.1")));
      for (const status of await Promise.all(batch)) statuses.add(status);
    }
    expect([...statuses]).toEqual([200]);
    expect(await statusOf(port, "/place.json", from("10.0.0.1"))).toBe(429);
    expect(await statusOf(port, "/place.json", from("10.0.0.2"))).toBe(200);
    expect(await statusOf(port, "/healthz", from("10.0.0.1"))).toBe(200);
  });

  it("gets so many sockets, which stops no other address", async () => {
    const client = (await testSite({ trustProxy: ["127.0.0.1"] })).client();
    for (let open = 0; open < TRAFFIC.socketsPerAddress; open++) await opened(client.socket(from("10.0.0.1")));
    await expect(opened(client.socket(from("10.0.0.1")))).rejects.toThrow("429");
    expect(await ask(await opened(client.socket(from("10.0.0.2"))), { id: 1, call: "ping" })).toEqual({
      id: 1,
      result: null,
    });
  });
});

describe("the page", () => {
  it("comes compressed, cached and under a strict policy, and no other file does", async () => {
    const folder = tempDir();
    const pages = join(folder, "web");
    mkdirSync(join(pages, "assets"), { recursive: true });
    writeFileSync(join(pages, "index.html"), "<p>Marcel</p>");
    writeFileSync(join(pages, "assets", "a-1.js"), "let a;");
    writeFileSync(join(folder, "outside.txt"), "private");
    const site = await testSite({ pages });
    const { request } = site.client();
    for (const encoding of ["br", "gzip"]) {
      const response = await request("/", { headers: { "accept-encoding": encoding } });
      expect([response.headers.get("content-encoding"), await response.text()]).toEqual([encoding, "<p>Marcel</p>"]);
    }
    const { headers } = await request("/", { headers: { "accept-encoding": "br;q=0" } });
    expect(headers.get("content-encoding")).toBeNull();
    expect(headers.get("content-security-policy")).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|upgrade-insecure|\*/);
    expect(await statusOf(site.port, "/", { "if-none-match": headers.get("etag")! })).toBe(304);
    expect((await request("assets/a-1.js")).headers.get("cache-control")).toContain("immutable");
    expect(await (await request("place.json")).json()).toEqual({ server: true });
    for (const path of ["/../outside.txt", "/%2e%2e/outside.txt", "/assets/..%2f..%2foutside.txt"]) {
      expect(await statusOf(site.port, path)).toBe(404);
    }
  });
});
