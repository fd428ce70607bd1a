import { describe, expect, it } from "vitest";
import { TABLE_NAMES } from "../../src/play/service/tables.ts";
import { scryptHasher } from "../../src/store/scrypt.ts";
import { testBackend, visitor } from "../support/backend.ts";

const ana = { login: "Ana", password: "acorn" };

describe("accounts", () => {
  it("open with their own password only, in any letter case of the login", async () => {
    const backend = testBackend();
    await visitor(backend).register({ ...ana, favoriteGames: ["Tetris", "chess", "Go"] });
    const service = visitor(backend);
    await expect(service.signIn({ login: "ana", password: "" })).rejects.toThrow("play.password.wrong");
    expect(await service.profile()).toBeNull();
    expect(await service.signIn({ ...ana, login: " ANA " })).toMatchObject({
      favoriteGames: ["chess", "Go", "Tetris"],
    });
  });

  it("give a login to one of two who ask at once", async () => {
    const backend = testBackend();
    const results = await Promise.allSettled([visitor(backend).register(ana), visitor(backend).register(ana)]);
    expect(results).toMatchObject([{ status: "fulfilled" }, { reason: { key: "play.login.taken" } }]);
  });

  it("change a password only for the old one", async () => {
    const service = visitor(testBackend());
    await service.register(ana);
    await expect(service.changePassword({ current: "x", next: "oak" })).rejects.toThrow("play.password.wrong");
    await service.changePassword({ current: "acorn", next: "oak" });
    await expect(service.signIn(ana)).rejects.toThrow("play.password.wrong");
    expect((await service.signIn({ ...ana, password: "oak" })).login).toBe("Ana");
  });

  it.each([
    [{ login: " " }, "play.login.empty"],
    [{ password: "" }, "play.password.empty"],
    [{ name: "x".repeat(101) }, "play.field.long"],
    [{ country: "\u001b[2J" }, "play.field.control"],
    [{ favoriteGames: Array(201).fill("Go") }, "play.favorites.many"],
  ])("refuse %#: a bad field", async (fields, key) => {
    await expect(visitor(testBackend()).register({ ...ana, ...fields })).rejects.toThrow(key);
  });

  it("are listed last played first, and so are their heroes", async () => {
    const backend = testBackend();
    const service = visitor(backend);
    await service.register(ana);
    const first = await service.createHero({ name: "First", class: "mage" });
    await service.createHero({ name: "Second", class: "rogue" });
    await visitor(backend).register({ login: "Bo", password: "b" });
    await service.startMap({ heroId: first.id, mode: "classic" });
    expect((await service.welcome()).accounts?.map(({ login }) => login)).toEqual(["Ana", "Bo"]);
    expect((await service.profile())?.heroes.map(({ name }) => name)).toEqual(["First", "Second"]);
  });

  it("leave nothing behind when deleted", async () => {
    const backend = testBackend();
    const service = visitor(backend);
    await service.register(ana);
    const hero = await service.createHero({ name: "Tor", class: "warrior" });
    const { gameId } = await service.startMap({ heroId: hero.id, mode: "classic" });
    await service.send({ gameId, turn: 0, command: { type: "surrender" } });
    await expect(service.deleteAccount({ password: "x" })).rejects.toThrow("play.password.wrong");
    await service.deleteAccount(ana);
    for (const table of TABLE_NAMES) expect(await backend.store.find(table)).toEqual([]);
  });
});

describe("a guest", () => {
  it("finds their hero next time, and keeps it by making an account", async () => {
    const backend = testBackend();
    const first = visitor(backend);
    await first.playAsGuest();
    await first.createHero({ name: "Sorrel", class: "rogue" });
    const next = visitor(backend);
    await next.playAsGuest();
    expect(await next.register(ana)).toMatchObject({ guest: false, heroes: [{ name: "Sorrel" }] });
    expect((await next.welcome()).accounts).toHaveLength(1);
  });

  it("is nobody else's on a server, which lists no accounts", async () => {
    const backend = testBackend({ hosted: true });
    const { login, id } = await visitor(backend).playAsGuest();
    const other = visitor(backend);
    expect((await other.welcome()).accounts).toBeNull();
    await expect(other.signIn({ login, password: "" })).rejects.toThrow("play.sign-in.wrong");
    expect((await other.playAsGuest()).id).not.toBe(id);
  });
});

it("keeps settings for the device before anyone signs in, and for each account after", async () => {
  const backend = testBackend();
  const service = visitor(backend);
  await service.saveSettings({ lang: "ro" });
  await service.register(ana);
  await service.saveSettings({ ascii: true, watchable: true });
  const other = visitor(backend);
  await other.register({ login: "Bo", password: "b" });
  expect(await other.saveSettings({ lang: "bn" })).toMatchObject({ lang: "bn", watchable: false });
  expect(await service.settings()).toMatchObject({ lang: "ro", ascii: true, watchable: true });
});

it("stores passwords as salted scrypt hashes, whichever Unicode form they were typed in", {
  tags: "slow",
}, async () => {
  const [hash, again] = await Promise.all([scryptHasher.hash("été"), scryptHasher.hash("été")]);
  expect(hash).toMatch(/^scrypt\$32768\$8\$3\$/);
  expect(hash).not.toBe(again);
  expect(await scryptHasher.verify("été".normalize("NFD"), hash)).toBe(true);
  expect(await scryptHasher.verify("ete", hash)).toBe(false);
  expect(await scryptHasher.verify("été", "été")).toBe(false);
});
