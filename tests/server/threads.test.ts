import { join } from "node:path";
import Database from "libsql";
import { describe, expect, it } from "vitest";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { readReplay } from "../../src/replay/read.ts";
import { dispatcherOf } from "../../src/server/dispatch.ts";
import { fairQueue } from "../../src/server/fair-queue.ts";
import { TRAFFIC } from "../../src/server/limits.ts";
import { EAST, upload } from "../files/support.ts";
import { corridor, pace } from "../hosting/playing.ts";
import { testBackend } from "../support/backend.ts";
import { emptyEnemies, longWait, packOfStories, walledInEagles } from "../support/heavy.ts";
import { tempDir } from "../support/marcel.ts";
import { watching } from "./client.ts";
import { marcelWeb, testClient } from "./site.ts";

describe("a fair queue", () => {
  const limits = { running: 1, runningPerCaller: 1, held: 6, heldPerCaller: 4 };

  it("lets callers take turns", async () => {
    const queue = fairQueue(limits);
    const order: string[] = [];
    await Promise.all([..."aaaabc"].map((caller) => queue(caller, async () => order.push(caller))));
    expect(order.join("")).toBe("abcaaa");
  });

  it("refuses at once past its limits, and frees the place of a task that fails", async () => {
    const queue = fairQueue(limits);
    const results = await Promise.allSettled(
      [..."aaaaabbb"].map((caller) => queue(caller, () => Promise.reject("failed"))),
    );
    const reasons = results.map((result: any) => result.reason.kind ?? result.reason);
    expect(reasons).toEqual([...Array(4).fill("failed"), "too-many", "failed", "failed", "unavailable"]);
    expect(await queue("a", async () => "again")).toBe("again");
  });
});

it("forty sign-ins together leave two of Node's helper threads free", async () => {
  let [hashing, most] = [0, 0];
  async function hash() {
    most = Math.max(most, ++hashing);
    await new Promise(setImmediate);
    return `${hashing--}`;
  }
  const dispatch = dispatcherOf(testBackend({ hosted: true, hasher: { hash, verify: async () => false } }), undefined);
  const signIn = (at: number) =>
    dispatch({
      method: "signIn",
      body: { login: "a", password: "b" },
      bytes: 0,
      caller: { key: `${at}`, accountId: null },
    });
  await Promise.allSettled(Array.from({ length: 40 }, (_, at) => signIn(at)));
  expect(most).toBe(2);
});

async function twoPlayers() {
  const dataDir = tempDir();
  const { address } = await marcelWeb([], { dataDir });
  const [ana, bogdan] = [testClient(address), testClient(address)];
  await Promise.all([ana.service.playAsGuest(), bogdan.service.playAsGuest()]);
  return { ana, bogdan, dataDir };
}

describe("marcel web", () => {
  it("goes on answering moves while it checks a huge file and flies a long flight", async () => {
    const { ana, bogdan } = await twoPlayers();
    const { gameId } = await corridor(ana.service);
    const flight = await bogdan.service.startFlight({ maze: { type: "rows", rows: walledInEagles() }, pace: 100 });
    let turn = 0;
    async function movingDuring<Result>(work: Promise<Result>): Promise<Result> {
      const before = turn;
      let isDone = false;
      work.finally(() => (isDone = true)).catch(() => {});
      while (!isDone) await ana.service.send({ gameId, turn, command: pace(turn++) });
      expect(turn - before).toBeGreaterThan(3);
      return work;
    }
    const { errors } = await movingDuring<any>(upload(bogdan.service, "big.json", emptyEnemies(600_000)));
    expect(errors.map(({ code }: any) => code)).toContain("files.field.count");
    const flown = await movingDuring(
      bogdan.service.saveFlight({ gameId: flight.gameId, turn: 0, commands: longWait(20) }),
    );
    expect(flown.status).toBe("won");
    expect(readReplay(fromBase64((await bogdan.service.replay({ replayId: flown.replayId! })).file)).errors).toEqual(
      [],
    );
  });

  it("plays and shows a game with a large pack from its workers", async () => {
    const { ana, bogdan } = await twoPlayers();
    const { packId } = (await upload(ana.service, "tales.json", packOfStories(1))).item;
    await ana.service.saveSettings({ watchable: true });
    const { id: heroId } = await ana.service.createHero({ name: "Ana", class: "mage" });
    const { gameId } = await ana.service.startMap({ heroId, mode: "classic", map: ["PNNF"], packId });
    const spectator = watching(bogdan, gameId);
    await spectator.until(0);
    const played: any = await ana.service.send({ gameId, turn: 0, command: EAST as any });
    expect(played.words.en[played.view.story]).toHaveLength(5000);
    expect((await spectator.until(1)).map.words!.en![played.view.story]).toHaveLength(5000);
  });

  it("stays awake while another program holds its database, and plays the move afterwards", async () => {
    const { ana, dataDir } = await twoPlayers();
    const { gameId } = await corridor(ana.service);
    await ana.service.send({ gameId, turn: 0, command: pace(0) });
    const other = new Database(join(dataDir, "marcel.db"));
    other.exec("pragma busy_timeout = 5000; begin exclusive");
    const move = ana.service.send({ gameId, turn: 1, command: pace(1) });
    for (let asked = 0; asked < 20; asked++) expect((await ana.request("/healthz")).status).toBe(200);
    other.exec("rollback");
    expect(await move).toMatchObject({ type: "played", turn: 2 });
  });

  it("reads a body up to its method's limit, and none past it", async () => {
    const { ana } = await twoPlayers();
    const limits = { history: TRAFFIC.requestBytes, saveFlight: TRAFFIC.flightBytes, addFile: TRAFFIC.fileBytes };
    for (const [method, bytes] of Object.entries(limits)) {
      expect((await ana.post(method, "[]".padEnd(bytes))).status).toBe(400);
      // The server may hang up before all of it is sent.
      const tooLarge = await ana.post(method, "[]".padEnd(bytes + 1)).catch(() => ({ status: 413 }));
      expect(tooLarge.status).toBe(413);
    }
  });
});
