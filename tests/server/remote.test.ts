import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Refused } from "../../src/play/refused.ts";
import { type Connection, remotePlay } from "../../src/play/remote/remote.ts";
import { memoryStore } from "../../src/store/memory.ts";
import { corridor, PATIENTLY, pace, refusal } from "../hosting/playing.ts";
import { testRealm } from "../support/realm.ts";
import { testClient, testSite } from "./site.ts";

/** A store whose next commits can be made to wait or fail. */
function fickleRealm() {
  const store = memoryStore();
  const hooks = { before: async () => {}, after: async () => {} };
  const commit = async (changes: any) => {
    await hooks.before();
    await store.commit(changes);
    await hooks.after();
  };
  return { hooks, realm: testRealm({ store: { ...store, commit } }) };
}

const away = () => Promise.reject(new Refused("unavailable", "hosting.database.away", { place: "there" }));

describe("a move over the network", () => {
  it("is played once when two tabs send it", async () => {
    const site = await testSite();
    const [ana, tab] = [await site.player("ana"), site.client()];
    tab.jar.cookie = ana.jar.cookie;
    const move = { gameId: (await corridor(ana.play)).gameId, turn: 0, command: pace(0) };
    const answers = await Promise.all([ana.play.send(move), tab.play.send(move), ana.play.send(move)]);
    expect(answers.map(({ type }) => type).sort()).toEqual(["played", "stale", "stale"]);
    expect((await ana.play.openMap({ gameId: move.gameId })).turn).toBe(1);
  });

  it("waits out a stopped server, shows it, and then goes through", async () => {
    let site = await testSite();
    const ana = testClient(() => site.address);
    await ana.play.playAsGuest();
    const { gameId } = await corridor(ana.play);
    await ana.play.send({ gameId, turn: 0, command: pace(0) });
    const states: Connection[] = [];
    ana.onConnection((state) => states.push(state));
    await site.close();
    await expect(ana.play.createHero({ name: "Twice?", class: "mage" })).rejects.toEqual(
      refusal("hosting.connection.lost"),
    );
    const pending = ana.play.send({ gameId, turn: 1, command: pace(1) });
    await vi.waitFor(() => expect(ana.connection()).toBe("retrying"), PATIENTLY);
    site = await testSite({ realm: site.realm });
    expect(await pending).toMatchObject({ type: "played", turn: 2 });
    expect(states).toEqual(["retrying", "online"]);
  });

  it("is not doubled when the database goes away just after committing it", async () => {
    const { hooks, realm } = fickleRealm();
    const { play } = await (await testSite({ realm })).player("ana");
    const { gameId } = await corridor(play);
    hooks.after = away;
    expect(await play.send({ gameId, turn: 0, command: pace(0) })).toMatchObject({ type: "stale", map: { turn: 1 } });
  });

  it("is told to try again while the database stays away", async () => {
    const { hooks, realm } = fickleRealm();
    const { play, post } = await (await testSite({ realm })).player("ana");
    const move = { gameId: (await corridor(play)).gameId, turn: 0, command: pace(0) };
    hooks.before = away;
    const response = await post("send", move);
    expect([response.status, (await response.json()).error.message]).toEqual([
      503,
      expect.stringContaining("Try again"),
    ]);
    await expect(play.send(move)).rejects.toMatchObject({ kind: "unavailable" });
    hooks.before = async () => {};
    expect(await play.send(move)).toMatchObject({ type: "played", turn: 1 });
  });

  it("is answered only after its commit, even by a server that is stopping", async () => {
    const { hooks, realm } = fickleRealm();
    const site = await testSite({ realm });
    const { play } = await site.player("ana");
    const { gameId } = await corridor(play);
    const order: string[] = [];
    hooks.before = async () => {
      void site.close();
      await vi.waitFor(() => expect(site.log.join()).toContain("stopping"), PATIENTLY);
      await new Promise((resolve) => setTimeout(resolve, 50));
      order.push("committed");
    };
    order.push((await play.send({ gameId, turn: 0, command: pace(0) })).type);
    expect(order).toEqual(["committed", "played"]);
  });

  it("gets past a proxy that lets no WebSocket through", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const blocked = remotePlay(site.address, {
      fetch: (url, init) => ana.request(url.pathname, init),
      socket: () => ana.socket({ origin: "https://blocked.example" }) as any,
    });
    onTestFinished(blocked.close);
    const { gameId } = await corridor(blocked.play);
    expect(await blocked.play.send({ gameId, turn: 0, command: pace(0) })).toMatchObject({ type: "played" });
  });
});
