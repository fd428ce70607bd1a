import { describe, expect, it, vi } from "vitest";
import { testBackend, visitor } from "../support/backend.ts";
import { account, codes, contents, hero, importing, sample, send, startDuel, winMap } from "./support.ts";

const ORIGINAL = sample("accounts/original.json");
const standings = ({ heroes }) => heroes.map(({ name, level, experience }) => [name, level, experience]);

async function signedIn(backend, login: string, password: string) {
  const service = visitor(backend);
  return { service, profile: await service.signIn({ login, password }) };
}

describe("importing accounts", () => {
  it("brings everything in, in file order, with hashed passwords", async () => {
    const backend = testBackend();
    const { value } = await importing(backend, sample("accounts/mixed-types.json"));
    expect(value).toEqual({ accounts: { added: 4, updated: 0, kept: 0 }, heroes: { added: 8, updated: 0, kept: 0 } });
    const { accounts } = await visitor(backend).welcome();
    expect(accounts!.map(({ login }) => login)).toEqual([
      "marcel@example.org",
      "ananya@example.org",
      "zoe@example.org",
      "m1",
    ]);
    const { profile } = await signedIn(backend, "ananya@example.org", "123456");
    expect(standings(profile)).toEqual([
      ["Meghna", 9, 50],
      ["Tor", 4, 21],
      ["Quill", 15, 40],
    ]);
    expect((await signedIn(backend, "zoe@example.org", "plume d’été")).profile.heroes[0]!.name).toBeNull();
  });

  it.each(["original", "bare-array", "mixed-types", "same-email"])(
    "changes nothing and hashes nothing when %s comes again",
    async (name) => {
      const backend = testBackend();
      await importing(backend, sample(`accounts/${name}.json`));
      const before = await contents(backend.store);
      const slow = [vi.spyOn(backend.hasher, "hash"), vi.spyOn(backend.hasher, "verify")];
      expect((await importing(backend, sample(`accounts/${name}.json`))).value.accounts).toMatchObject({
        added: 0,
        updated: 0,
      });
      expect(await contents(backend.store)).toEqual(before);
      for (const each of slow) expect(each).not.toHaveBeenCalled();
    },
  );

  it("knows an account again after any edit here, and rolls nothing back", async () => {
    const backend = testBackend();
    await importing(backend, [account("a@x", "one")]);
    const { service, profile } = await signedIn(backend, "a@x", "one");
    const heroId = profile.heroes[0]!.id;
    await winMap(service, heroId);
    await service.editHero({ heroId, name: "Renamed" });
    await service.editAccount({ login: "ana", email: "new@x", name: "Anna" });
    await service.changePassword({ current: "one", next: "two" });
    await importing(backend, [account("a@x", "one", { characters: [hero("New", 3), hero("Tor", 1, 20)] })]);
    const after = (await signedIn(backend, "ana", "two")).profile;
    expect([after.mapsCompleted, standings(after)]).toEqual([
      1,
      [
        ["Renamed", 1, 50],
        ["New", 3, 0],
      ],
    ]);
    expect(await backend.store.find("account")).toHaveLength(1);
  });

  it("raises a hero who is further along in the file, and an open map does not undo it", async () => {
    const backend = testBackend();
    await importing(backend, [account("a@x", "one")]);
    const { service, profile } = await signedIn(backend, "a@x", "one");
    const map = await startDuel(service, profile.heroes[0]!.id);
    await importing(backend, [account("A@X", "one", { maps_completed: "7", characters: [hero("Tor", 9, 5)] })]);
    await send(service, map, { type: "surrender" });
    const after = (await service.profile())!;
    expect([after.mapsCompleted, standings(after)]).toEqual([7, [["Tor", 9, 5]]]);
  });

  it("keeps namesakes apart when a file reorders them", async () => {
    const backend = testBackend();
    await importing(backend, [account("a@x", "one", { characters: [hero("Tor", 8), hero("Tor", 2)] })]);
    await importing(backend, [account("a@x", "one", { characters: [hero("Tor", 3), hero("Tor", 8)] })]);
    expect(standings((await signedIn(backend, "a@x", "one")).profile)).toEqual([
      ["Tor", 8, 0],
      ["Tor", 3, 0],
    ]);
  });

  it("opens each account of a shared e-mail with its own password, and numbers no login into another's", async () => {
    const backend = testBackend();
    const twins = [account("a", "one"), account("a", "two"), account("a-2", "three")];
    await importing(backend, twins);
    await importing(backend, [
      { ...twins[1], maps_completed: "4" },
      { ...twins[0], maps_completed: "9" },
    ]);
    const maps = async (login, password) => (await signedIn(backend, login, password)).profile.mapsCompleted;
    expect([await maps("a", "one"), await maps("a-3", "two"), await maps("a-2", "three")]).toEqual([9, 4, 0]);
  });

  it.each([
    ["files.import.ambiguous", [account("a", "one"), account("a", "one")], "one"],
    ["files.import.other-password", [account("a", "one")], "other"],
  ])("refuses with %s, and then imports nothing at all", async (code, first, password) => {
    const backend = testBackend();
    await importing(backend, first);
    const before = await contents(backend.store);
    const { errors } = await importing(backend, [account("new", "p"), account("a", password, { maps_completed: "1" })]);
    expect([codes(errors), errors[0].line]).toEqual([[code], 22]);
    expect(await contents(backend.store)).toEqual(before);
  });

  it("opens an account with an empty password only off a server, until it has one", async () => {
    const backend = testBackend();
    await importing(backend, [account("a", "")]);
    const server = { ...backend, hosted: true };
    await expect(signedIn(server, "a", "")).rejects.toThrow("play.sign-in.wrong");
    await (await signedIn(backend, "a", "")).service.changePassword({ current: "", next: "now" });
    expect((await signedIn(server, "a", "now")).profile.name).toBe("Ana");
  });

  it("has hashed every password before the one transaction opens", async () => {
    const backend = testBackend();
    const [hash, commit] = [vi.spyOn(backend.hasher, "hash"), vi.spyOn(backend.store, "commit")];
    await importing(backend, ORIGINAL);
    expect([hash.mock.calls.length, commit.mock.calls.length]).toEqual([3, 1]);
    expect(hash.mock.invocationCallOrder.at(-1)).toBeLessThan(commit.mock.invocationCallOrder[0]!);
  });

  it("makes no duplicates when two imports run at once", async () => {
    const backend = testBackend();
    await Promise.all([importing(backend, ORIGINAL), importing(backend, ORIGINAL)]);
    expect([(await backend.store.find("account")).length, (await backend.store.find("hero")).length]).toEqual([3, 8]);
  });
});
