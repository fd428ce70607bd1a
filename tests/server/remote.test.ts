import { describe, expect, it, onTestFinished, vi } from "vitest";
import { type Connection, remoteService } from "../../src/play/client/remote.ts";
import { Refused } from "../../src/play/service/refused.ts";
import { memoryStore } from "../../src/store/memory.ts";
import { corridor, PATIENTLY, pace, refusal } from "../hosting/playing.ts";
import { testBackend } from "../support/backend.ts";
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
  return { hooks, backend: testBackend({ store: { ...store, commit } }) };
}

const away = () => Promise.reject(new Refused("unavailable", "hosting.database.away", { place: "there" }));

describe("a move over the network", () => {
  it("is played once when two tabs send it", async () => {
    const site = await testSite();
    const [ana, tab] = [await site.player("ana"), site.client()];
    tab.jar.cookie = ana.jar.cookie;
    const move = { gameId: (await corridor(ana.service)).gameId, turn: 0, command: pace(0) };
    const answers = await Promise.all([ana.service.send(move), tab.service.send(move), ana.service.send(move)]);
    expect(answers.map(({ type }) => type).sort()).toEqual(["played", "stale", "stale"]);
    expect((await ana.service.openMap({ gameId: move.gameId })).turn).toBe(1);
  });

  it("waits out a stopped server, shows it, and then goes through", async () => {
    let site = await testSite();
    const ana = testClient(() => site.address);
    await ana.service.playAsGuest();
    const { gameId } = await corridor(ana.service);
    await ana.service.send({ gameId, turn: 0, command: pace(0) });
    const states: Connection[] = [];
    ana.onConnection((state) => states.push(state));
    await site.close();
    await expect(ana.service.createHero({ name: "Twice?", class: "mage" })).rejects.toEqual(
      refusal("hosting.connection.lost"),
    );
    const pending = ana.service.send({ gameId, turn: 1, command: pace(1) });
    await vi.waitFor(() => expect(ana.connection()).toBe("retrying"), PATIENTLY);
    site = await testSite({ backend: site.backend });
    expect(await pending).toMatchObject({ type: "played", turn: 2 });
    expect(states).toEqual(["retrying", "online"]);
  });

  it("is not doubled when the database goes away just after committing it", async () => {
    const { hooks, backend } = fickleRealm();
    const { service } = await (await testSite({ backend })).player("ana");
    const { gameId } = await corridor(service);
    hooks.after = away;
    expect(await service.send({ gameId, turn: 0, command: pace(0) })).toMatchObject({
      type: "stale",
      map: { turn: 1 },
    });
  });

  it("is told to try again while the database stays away", async () => {
    const { hooks, backend } = fickleRealm();
    const { service, post } = await (await testSite({ backend })).player("ana");
    const move = { gameId: (await corridor(service)).gameId, turn: 0, command: pace(0) };
    hooks.before = away;
    const response = await post("send", move);
    expect([response.status, (await response.json()).error.message]).toEqual([
      503,
      expect.stringContaining("Try again"),
    ]);
    await expect(service.send(move)).rejects.toMatchObject({ kind: "unavailable" });
    hooks.before = async () => {};
    expect(await service.send(move)).toMatchObject({ type: "played", turn: 1 });
  });

  it("is answered only after its commit, even by a server that is stopping", async () => {
    const { hooks, backend } = fickleRealm();
    const site = await testSite({ backend });
    const { service } = await site.player("ana");
    const { gameId } = await corridor(service);
    const order: string[] = [];
    hooks.before = async () => {
      void site.close();
      await vi.waitFor(() => expect(site.log.join()).toContain("stopping"), PATIENTLY);
      await new Promise((resolve) => setTimeout(resolve, 50));
      order.push("committed");
    };
    order.push((await service.send({ gameId, turn: 0, command: pace(0) })).type);
    expect(order).toEqual(["committed", "played"]);
  });

  it("gets past a proxy that lets no WebSocket through", async () => {
    const site = await testSite();
    const ana = await site.player("ana");
    const blocked = remoteService(site.address, {
      fetch: (url, init) => ana.request(url.pathname, init),
      socket: () => ana.socket({ origin: "https://blocked.example" }) as any,
    });
    onTestFinished(blocked.close);
    const { gameId } = await corridor(blocked.service);
    expect(await blocked.service.send({ gameId, turn: 0, command: pace(0) })).toMatchObject({ type: "played" });
  });
});
