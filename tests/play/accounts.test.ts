import { describe, expect, it } from "vitest";
import { TABLE_NAMES } from "../../src/play/store.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { testRealm, visitor } from "../support/realm.ts";

const ana = { login: "Ana", password: "acorn" };

describe("accounts", () => {
  it("open with their own password only, in any letter case of the login", async () => {
    const realm = testRealm();
    await visitor(realm).register({ ...ana, favoriteGames: ["Tetris", "chess", "Go"] });
    const play = visitor(realm);
    await expect(play.signIn({ login: "ana", password: "" })).rejects.toThrow("play.password.wrong");
    expect(await play.profile()).toBeNull();
    expect(await play.signIn({ ...ana, login: " ANA " })).toMatchObject({ favoriteGames: ["chess", "Go", "Tetris"] });
  });

  it("give a login to one of two who ask at once", async () => {
    const realm = testRealm();
    const results = await Promise.allSettled([visitor(realm).register(ana), visitor(realm).register(ana)]);
    expect(results).toMatchObject([{ status: "fulfilled" }, { reason: { key: "play.login.taken" } }]);
  });

  it("change a password only for the old one", async () => {
    const play = visitor(testRealm());
    await play.register(ana);
    await expect(play.changePassword({ current: "x", next: "oak" })).rejects.toThrow("play.password.wrong");
    await play.changePassword({ current: "acorn", next: "oak" });
    await expect(play.signIn(ana)).rejects.toThrow("play.password.wrong");
    expect((await play.signIn({ ...ana, password: "oak" })).login).toBe("Ana");
  });

  it.each([
    [{ login: " " }, "play.login.empty"],
    [{ password: "" }, "play.password.empty"],
    [{ name: "x".repeat(101) }, "play.field.long"],
    [{ country: "\u001b[2J" }, "play.field.control"],
    [{ favoriteGames: Array(201).fill("Go") }, "play.favorites.many"],
  ])("refuse %#: a bad field", async (fields, key) => {
    await expect(visitor(testRealm()).register({ ...ana, ...fields })).rejects.toThrow(key);
  });

  it("are listed last played first, and so are their heroes", async () => {
    const realm = testRealm();
    const play = visitor(realm);
    await play.register(ana);
    const first = await play.createHero({ name: "First", class: "mage" });
    await play.createHero({ name: "Second", class: "rogue" });
    await visitor(realm).register({ login: "Bo", password: "b" });
    await play.startMap({ heroId: first.id, mode: "classic" });
    expect((await play.welcome()).accounts?.map(({ login }) => login)).toEqual(["Ana", "Bo"]);
    expect((await play.profile())?.heroes.map(({ name }) => name)).toEqual(["First", "Second"]);
  });

  it("leave nothing behind when deleted", async () => {
    const realm = testRealm();
    const play = visitor(realm);
    await play.register(ana);
    const hero = await play.createHero({ name: "Tor", class: "warrior" });
    const { gameId } = await play.startMap({ heroId: hero.id, mode: "classic" });
    await play.send({ gameId, turn: 0, command: { type: "surrender" } });
    await expect(play.deleteAccount({ password: "x" })).rejects.toThrow("play.password.wrong");
    await play.deleteAccount(ana);
    for (const table of TABLE_NAMES) expect(await realm.store.find(table)).toEqual([]);
  });
});

describe("a guest", () => {
  it("finds their hero next time, and keeps it by making an account", async () => {
    const realm = testRealm();
    const first = visitor(realm);
    await first.playAsGuest();
    await first.createHero({ name: "Sorrel", class: "rogue" });
    const next = visitor(realm);
    await next.playAsGuest();
    expect(await next.register(ana)).toMatchObject({ guest: false, heroes: [{ name: "Sorrel" }] });
    expect((await next.welcome()).accounts).toHaveLength(1);
  });

  it("is nobody else's on a server, which lists no accounts", async () => {
    const realm = testRealm({ hosted: true });
    const { login, id } = await visitor(realm).playAsGuest();
    const other = visitor(realm);
    expect((await other.welcome()).accounts).toBeNull();
    await expect(other.signIn({ login, password: "" })).rejects.toThrow("play.sign-in.wrong");
    expect((await other.playAsGuest()).id).not.toBe(id);
  });
});

it("keeps settings for the device before anyone signs in, and for each account after", async () => {
  const realm = testRealm();
  const play = visitor(realm);
  await play.saveSettings({ lang: "ro" });
  await play.register(ana);
  await play.saveSettings({ ascii: true, watchable: true });
  const other = visitor(realm);
  await other.register({ login: "Bo", password: "b" });
  expect(await other.saveSettings({ lang: "bn" })).toMatchObject({ lang: "bn", watchable: false });
  expect(await play.settings()).toMatchObject({ lang: "ro", ascii: true, watchable: true });
});

it("stores passwords as salted scrypt hashes, whichever Unicode form they were typed in", async () => {
  const [hash, again] = await Promise.all([scryptHasher.hash("été"), scryptHasher.hash("été")]);
  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(hash).not.toBe(again);
  expect(await scryptHasher.verify("été".normalize("NFD"), hash)).toBe(true);
  expect(await scryptHasher.verify("ete", hash)).toBe(false);
  expect(await scryptHasher.verify("été", "été")).toBe(false);
});
