import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { newAccount } from "../../src/play/service/accounts/account.ts";
import { add, Conflict, remove, type Store, update } from "../../src/play/service/store.ts";

const account = (login: string, fields = {}) =>
  newAccount({ now: () => 1_800_000_000_123 } as any, { login, ...fields });
const game = (id: string, fields = {}): any => ({
  id,
  revision: 1,
  accountId: "a",
  slot: id,
  playedAt: 1,
  turn: 0,
  kind: "wings",
  status: "playing",
  setup: { seed: "first", maze: { type: "endless" } },
  ...fields,
});
const ids = (records: { id: string }[]) => records.map(({ id }) => id);

/** What every form of `Store` must do. `open` gives an empty one. */
export function storeSuite(name: string, open: () => Promise<Store> | Store): void {
  describe(`the ${name} store`, () => {
    let store: Store;
    beforeEach(async () => {
      store = await open();
    });
    afterEach(() => store.close());

    it("gives back what it was given, whatever the text", async () => {
      const record = account("Ștefan'; drop table marcel_account; --", { name: 'অনন্যা 🦅 \u0000 \ud800 \\ "' });
      await store.commit([add("account", record)]);
      expect(await store.get("account", record.id)).toEqual(record);
      expect(await store.find("account", { where: { loginKey: record.loginKey } })).toEqual([record]);
      expect(await store.get("account", "nobody")).toBeNull();
      expect(await store.get("account", `${record.id}\u0000`)).toBeNull();
    });

    it("shares no object with its callers", async () => {
      const record = game("g");
      await store.commit([add("game", record)]);
      record.setup.seed = "second";
      (await store.get("game", "g"))!.setup.seed = "third";
      expect((await store.get("game", "g"))!.setup.seed).toBe("first");
    });

    it("writes only over the revision that was read", async () => {
      await store.commit([add("game", game("g"))]);
      const read = (await store.get("game", "g"))!;
      await store.commit([update("game", read, { turn: 1 })]);
      await expect(store.commit([update("game", read, { turn: 9 })])).rejects.toThrow(Conflict);
      await expect(store.commit([remove("game", "g", 1)])).rejects.toThrow(Conflict);
      await expect(store.commit([add("game", game("g", { slot: "other" }))])).rejects.toThrow(Conflict);
      expect(await store.get("game", "g")).toMatchObject({ turn: 1, revision: 2 });
    });

    it("does not bring a removed record back", async () => {
      await store.commit([add("game", game("g")), remove("game", "g", 1), remove("game", "never there")]);
      await expect(store.commit([update("game", game("g"), { turn: 1 })])).rejects.toThrow(Conflict);
      expect(await store.find("game")).toEqual([]);
    });

    it("keeps unique columns unique, and frees one within a commit", async () => {
      await store.commit([add("game", game("a")), add("game", game("b"))]);
      await expect(store.commit([add("game", game("c", { slot: "a" }))])).rejects.toThrow(Conflict);
      await expect(store.commit([update("game", game("b"), { slot: "a" })])).rejects.toThrow(Conflict);
      await store.commit([remove("game", "a"), add("game", game("c", { slot: "a" }))]);
      await store.commit([update("game", game("b"), { slot: "free" })]);
      expect(ids(await store.find("game"))).toEqual(["b", "c"]);
    });

    it("makes all of a commit or none", async () => {
      await store.commit([add("game", game("a"))]);
      const changes = [add("game", game("b")), update("game", game("a"), { turn: 1 }), remove("game", "c", 1)];
      await expect(store.commit(changes)).rejects.toThrow(Conflict);
      function* failing() {
        yield add("game", game("d"));
        throw new RangeError("half-way");
      }
      await expect(store.commit(failing())).rejects.toThrow("half-way");
      expect(await store.find("game")).toEqual([game("a")]);
    });

    it("lets one of many racing writers win, and fails no bystander", async () => {
      const others = ["p", "q", "r"];
      await store.commit(["g", "z", ...others].map((id) => add("game", game(id))));
      const results = await Promise.allSettled([
        ...[1, 2, 3, 4, 5].map((turn) => store.commit([update("game", game("g"), { turn })])),
        ...others.map((id) => store.commit([update("game", game(id), { turn: 7 })])),
        store.commit([update("game", game("z"), { slot: "g" })]),
      ]);
      const won = results.map(({ status }) => status === "fulfilled");
      expect(won.slice(0, 5).filter(Boolean)).toHaveLength(1);
      expect(won.slice(5)).toEqual([true, true, true, false]);
      expect((await store.get("game", "g"))!.turn).toBe(won.indexOf(true) + 1);
      for (const id of others) expect((await store.get("game", id))!.turn).toBe(7);
    });

    it("filters, sorts and pages", async () => {
      const times = { B: 2 ** 52 + 1, a: 9, c: 10, d: 10, e: -1 };
      await store.commit([
        ...Object.entries(times).map(([id, playedAt]) => add("game", game(id, { playedAt }))),
        add("game", game("x", { accountId: "someone else" })),
      ]);
      const find = async (query: object) =>
        ids(await store.find("game", { where: { accountId: "a" }, ...query })).join("");
      expect(await find({})).toBe("Bacde");
      expect(await find({ above: "a", limit: 2 })).toBe("cd");
      expect(await find({ orderBy: "playedAt" })).toBe("eacdB");
      expect(await find({ orderBy: "playedAt", descending: true, offset: 1 })).toBe("dcae");
      expect(await find({ orderBy: "playedAt", above: 9, below: 2 ** 52 + 1 })).toBe("cd");
    });

    it("lists ids with their sizes", async () => {
      await store.commit([add("game", game("a")), add("game", game("b", { accountId: "someone else" }))]);
      expect(await store.list("game", { where: { accountId: "a" } })).toEqual([
        { id: "a", bytes: JSON.stringify(game("a")).length },
      ]);
    });

    it("reads one moment while others write", async () => {
      await store.commit([add("game", game("a")), add("game", game("c"))]);
      const seen = await store.frozen(async (reader) => {
        await reader.find("game");
        await store.commit([update("game", game("a"), { turn: 1 }), add("game", game("b")), remove("game", "c")]);
        await store.commit([update("game", game("b"), { turn: 1 }), add("game", game("c", { turn: 5 }))]);
        return reader.find("game");
      });
      expect(seen).toEqual([game("a"), game("c")]);
      expect((await store.find("game")).map(({ turn }) => turn)).toEqual([1, 1, 5]);
    });
  });
}
