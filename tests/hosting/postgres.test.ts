import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { commandsIn } from "../../src/play/service/saved-game.ts";
import { openPostgresStore } from "../../src/store/postgres.ts";
import { type Client, watching } from "../server/client.ts";
import { marcelWeb, testClient } from "../server/site.ts";
import { storeSuite } from "../store/suite.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { hasPostgres, POSTGRES_PASSWORD, type Postgres, startPostgres } from "../support/postgres.ts";
import { corridor, PATIENTLY, pace, playOut } from "./playing.ts";

describe.runIf(hasPostgres())("on PostgreSQL", () => {
  let postgres: Postgres;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres?.stop());

  async function twoProcesses() {
    const env = { MARCEL_DATABASE_URL: await postgres.database() };
    return { env, webs: await Promise.all([marcelWeb([], { env }), marcelWeb([], { env })]) };
  }

  storeSuite("PostgreSQL", async () => openPostgresStore(await postgres.database()));

  it("many stores can set up one new database at once", async () => {
    const url = await postgres.database();
    const stores = await Promise.all(Array.from({ length: 8 }, () => openPostgresStore(url)));
    for (const store of stores) expect(await store.find("account").finally(store.close)).toEqual([]);
  });

  it("a bad address gets a clear error with no password in it", async () => {
    const url = await postgres.database();
    for (const [address, key] of [
      [url.replace(POSTGRES_PASSWORD, `${POSTGRES_PASSWORD}-not`), "sign-in"],
      [url.replace(`:${POSTGRES_PASSWORD}`, ""), "sign-in"],
      [`${url}_not`, "missing"],
      [`${url}?sslmode=verify-full`, "has-no-tls"],
      [url.replace(POSTGRES_PASSWORD, `12/${POSTGRES_PASSWORD}`), "bad-url"],
      [url.replace("postgres:", "mysql:"), "bad-url"],
    ] as const) {
      const error = await openPostgresStore(address).catch((thrown) => thrown);
      expect(error.key).toMatch(new RegExp(`\\.database\\.${key}$`));
      expect(JSON.stringify(error.values)).not.toContain(POSTGRES_PASSWORD);
    }
  });

  it("two processes share logins, sign-in limits and spectators", async () => {
    const { webs } = await twoProcesses();
    const [ana, other] = webs.map(({ address }) => testClient(address)) as [Client, Client];
    await ana.service.register({ login: "ana", password: "hers" });
    await ana.service.saveSettings({ watchable: true });
    other.jar.cookie = ana.jar.cookie;
    const { gameId } = await corridor(other.service);
    const watched = watching(other, gameId);
    await watched.until(0);
    // Only a notification carries the events: looking at the database gives just the view.
    let turn = 0;
    await vi.waitFor(async () => {
      const { events } = (await ana.service.send({ gameId, turn, command: pace(turn++) })) as any;
      expect((await watched.until(turn)).events).toEqual(events);
    }, PATIENTLY);

    // A browser that the account knows has tries of its own, so these come from strangers.
    const guess = async (tries: number) =>
      (await testClient(webs[tries % 2]!.address).post("signIn", { login: "ana", password: "" })).status;
    for (let tries = 0; tries < 10; tries++) expect(await guess(tries)).toBe(403);
    expect([await guess(0), await guess(1)]).toEqual([429, 429]);
  });

  it("killing a process and crashing the database loses no acknowledged move, and doubles none", async () => {
    const { env, webs } = await twoProcesses();
    let playing = true;
    const acknowledged = Array(8).fill(0);

    async function player(index: number): Promise<string> {
      const clients = [0, 1].map((at) =>
        testClient(() => (webs[at]!.child.killed ? webs[1 - at]! : webs[at]!).address),
      );
      await clients[0]!.service.playAsGuest();
      clients[1]!.jar.cookie = clients[0]!.jar.cookie;
      const { gameId } = await corridor(clients[1]!.service);
      while (playing) {
        const turn = acknowledged[index];
        const { service } = clients[Math.floor(turn / (index + 1)) % 2]!;
        const answer = await service.send({ gameId, turn, command: pace(turn) }).catch((error) => {
          expect(error.kind).toBe("unavailable");
          return null;
        });
        if (!answer) continue;
        // "stale" is right only for a move whose first answer was lost, and then the game is exactly one on.
        expect(answer.type === "stale" ? answer.map : answer).toMatchObject({ turn: turn + 1 });
        acknowledged[index]++;
      }
      return gameId;
    }

    const games = Promise.all(acknowledged.map((_, index) => player(index)));
    async function everyoneMovesOn(): Promise<void> {
      const before = [...acknowledged];
      const check = () => expect(acknowledged.every((turns, index) => turns > before[index] + 15)).toBe(true);
      await Promise.race([games, vi.waitFor(check, PATIENTLY)]);
    }
    const probe = async (path: string) => (await fetch(webs[1].address + path)).status;

    await everyoneMovesOn();
    webs[0].child.kill("SIGKILL");
    await everyoneMovesOn();
    webs[0] = await marcelWeb([], { env });
    await postgres.crash();
    try {
      expect([await probe("healthz"), await probe("readyz")]).toEqual([200, 503]);
      const { error } = await (await testClient(webs[1].address).post("playAsGuest")).json();
      expect(error.message).toMatch(/can't be reached just now.*Try again/);
    } finally {
      await postgres.start();
    }
    await everyoneMovesOn();
    expect(await probe("readyz")).toBe(200);
    playing = false;

    const ids = await games;
    const store = await openPostgresStore(env.MARCEL_DATABASE_URL);
    const saved = await Promise.all(ids.map((id) => store.get("game", id))).finally(store.close);
    const moves = acknowledged.map((length) => Array.from({ length }, (_, turn) => pace(turn)));
    expect(saved.map((game) => commandsIn(game!.log))).toEqual(moves);
    webs[1].child.kill("SIGTERM");
    const { code, stderr } = await webs[1].finished;
    expect(code).toBe(0);
    expect(stderr).not.toMatch(new RegExp(`${POSTGRES_PASSWORD}|"level":"error"`));
  });

  it("export and import bring a host over from SQLite, with its boards, its open games and its daily", async () => {
    let web = await marcelWeb();
    const { service } = testClient(() => web.address);
    const login = { login: "ana", password: "hers" };
    await service.register(login);
    await playOut(service, await service.startDailyMap());
    const { gameId } = await corridor(service);
    await service.send({ gameId, turn: 0, command: pace(0) });
    const board = () => service.leaderboard({ subject: { type: "daily", game: "rpg" } });
    const before = [
      await board(),
      await service.openMap({ gameId }),
      (await service.startDailyFlight({ pace: 100 })).setup,
    ];

    const file = join(tempDir(), "backup.json");
    const env = { MARCEL_DATABASE_URL: await postgres.database() };
    const onlyProgress = expect.stringMatching(/^(Importing: .*\n)*$/);
    expect(await marcel(["export", file], { dataDir: web.dataDir })).toMatchObject({ code: 0, stderr: "" });
    expect(await marcel(["import", file], { env })).toMatchObject({ code: 0, stderr: onlyProgress });
    web = await marcelWeb([], { env });
    expect(await service.profile()).toBeNull();
    await service.signIn(login);
    expect([await board(), await service.openMap({ gameId })]).toEqual(before.slice(0, 2));
    expect((await service.dailies()).rpg).toMatchObject({ state: "played", ranked: false });
    await service.register({ login: "bogdan", password: "his" });
    expect((await service.startDailyFlight({ pace: 100 })).setup).toEqual(before[2]);
  });
});
