import * as fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it } from "vitest";
import { openAccountsFile } from "../../src/store/accounts-file/backend.ts";
import { storeSuite } from "../store/suite.ts";
import { visitor } from "../support/backend.ts";
import { tempDir } from "../support/marcel.ts";
import { account, bytesOf, EAST, hero, sample, send, startDuel, winMap } from "./support.ts";

const backends: any[] = [];
afterEach(() => Promise.all(backends.splice(0).map((backend) => backend.store.close())));

function place(content: any) {
  const [folder, dataDir] = [tempDir(), tempDir()];
  const path = join(folder, "accounts.json");
  fs.writeFileSync(path, bytesOf(content));
  const troubles: any[] = [];
  const text = () => fs.readFileSync(path, "utf8");
  async function enter(number = 1, password = "acorn-path", at = { path, dataDir }) {
    const backend = await openAccountsFile(at.path, at.dataDir, (trouble) => trouble && troubles.push(trouble.key));
    backends.push(backend);
    const service = visitor(backend);
    const { login } = (await service.welcome()).accounts![number - 1]!;
    return { backend, service, heroes: (await service.signIn({ login, password })).heroes };
  }
  const edit = (from, to) => fs.writeFileSync(path, text().replace(from, to));
  return { folder, dataDir, path, troubles, text, enter, edit, json: () => JSON.parse(text()) };
}

const ORIGINAL = sample("accounts/original.json");
const WON = (text: string) => text.replace('"15"', '"16"').replace('"experience": 15', '"experience": 65');

storeSuite("accounts file", async () => {
  const { path, dataDir } = place("[]");
  return (await openAccountsFile(path, dataDir, () => {})).store;
});

describe("playing on an accounts file", () => {
  it("writes level, experience and maps back, with the last played first, and nothing else", async () => {
    const file = place(ORIGINAL);
    const { service, heroes } = await file.enter(2, "123456");
    expect(file.text()).toBe(ORIGINAL);
    await winMap(service, heroes[1]!.id);
    await winMap(service, heroes[1]!.id);
    const [first, second, third] = JSON.parse(ORIGINAL).accounts;
    const [meghna, tor, quill] = second.characters;
    const played = {
      ...second,
      maps_completed: "5",
      characters: [{ ...tor, level: "5", experience: 21 }, meghna, quill],
    };
    expect(file.text()).toBe(JSON.stringify({ accounts: [played, first, third] }, null, 2).replaceAll("\n", "\r\n"));
    expect(fs.readdirSync(file.folder)).toEqual(["accounts.json"]);
    expect((await file.enter(1, "123456")).heroes[0]).toMatchObject({ name: "Tor", level: 5 });
  });

  it.each([
    ["a byte order mark", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16 LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
    ["UTF-16 BE with no mark", (text) => Buffer.from(text, "utf16le").swap16()],
    ["a code page", (text) => Buffer.from(text.replace(/[^\0-\xff]/g, "\x92"), "latin1")],
    ["comments and trailing commas", (text) => Buffer.from(`/* a */${text.replace(/"Chess"/, '"Chess", // b')} // c`)],
    ["odd keys", (text) => Buffer.from(text.replaceAll('"maps_completed"', '"x": 1.50, "Maps Completed"'))],
  ])("keeps %s, byte for byte", async (_, save) => {
    const file = place(save(ORIGINAL));
    const { service, heroes } = await file.enter();
    await winMap(service, heroes[0]!.id);
    expect(fs.readFileSync(file.path).equals(save(WON(ORIGINAL)))).toBe(true);
  });

  it("keeps each value's type, and gives a new one the original's", async () => {
    const file = place('[{"password":"p","maps_completed":2,"characters":[{"profession":"Mage","experience":"160"}]}]');
    const { service, heroes } = await file.enter(1, "p");
    await winMap(service, heroes[0]!.id);
    await service.createHero({ name: "Ștefan", class: "rogue" });
    expect(file.json()).toEqual([
      {
        password: "p",
        maps_completed: 3,
        characters: [{ profession: "Mage", experience: "10", level: "3" }, hero("Ștefan", 1, 0, "Rogue")],
      },
    ]);
  });

  it("moves an entry together with the comment above it", async () => {
    const lines = (name) =>
      `  // ${name}'s\n  {"name": "${name}", "password": "p", "maps_completed": "0", "characters": [{"profession": "Mage", "level": 1, "experience": 0}]}`;
    const file = place(`[\n${lines("A")},\n${lines("B")},\n]`);
    const { service, heroes } = await file.enter(2, "p");
    await winMap(service, heroes[0]!.id);
    expect(file.text()).toBe(`[\n${lines("B").replace('"0"', '"1"').replace(": 0", ": 50")},\n${lines("A")},\n]`);
  });

  it("writes through a link, and keeps the file's mode", async () => {
    const file = place(ORIGINAL);
    const link = join(tempDir(), "link.json");
    fs.symlinkSync(file.path, link);
    fs.chmodSync(file.path, 0o640);
    const { service, heroes } = await file.enter(1, "acorn-path", { path: link, dataDir: file.dataDir });
    await winMap(service, heroes[0]!.id);
    expect([fs.lstatSync(link).isSymbolicLink(), fs.statSync(file.path).mode & 0o777, file.text()]).toEqual([
      true,
      0o640,
      WON(ORIGINAL),
    ]);
  });

  it("keeps namesakes and shared e-mails apart", async () => {
    const twins = { characters: [hero("Tor"), hero("Tor")] };
    const file = place([account("a", "one", twins), account("a", "two", twins)]);
    await expect(file.enter(2, "one")).rejects.toThrow("play.password.wrong");
    const { service, heroes } = await file.enter(2, "two");
    const duel = await startDuel(service, heroes[0]!.id);
    await winMap(service, heroes[1]!.id);
    const won = { maps_completed: "1", characters: [hero("Tor", 1, 50), hero("Tor")] };
    expect(file.json()).toEqual([account("a", "two", won), account("a", "one", twins)]);
    expect((await file.enter(1, "two")).heroes.map(({ openMap }) => openMap?.gameId)).toEqual([undefined, duel.gameId]);
  });

  it("resumes a duel from the data folder, which never holds a password", async () => {
    const file = place(ORIGINAL);
    const { service, heroes } = await file.enter();
    await service.changePassword({ current: "acorn-path", next: "brand-new-word" });
    const duel = await startDuel(service, heroes[2]!.id);
    const again = await file.enter(1, "brand-new-word");
    const hero = again.heroes.find(({ id }) => id === heroes[2]!.id);
    expect((await again.service.openMap({ gameId: hero!.openMap!.gameId })).view).toEqual(duel.view);
    expect(file.text()).toBe(ORIGINAL.replace("acorn-path", "brand-new-word"));
    const stored = fs
      .readdirSync(file.dataDir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile());
    expect(stored).toHaveLength(1);
    expect(fs.readFileSync(join(stored[0]!.parentPath, stored[0]!.name), "latin1")).not.toMatch(
      /acorn-path|brand-new-word/,
    );
  });

  it("takes new accounts, edits and deletions, but no guest", async () => {
    const file = place({ accounts: [account("a", "one", { characters: [] })] });
    const { service } = await file.enter(1, "one");
    const { id } = await service.createHero({ name: "Tor", class: "mage" });
    await service.editAccount({ country: "Peru" });
    expect(file.text()).toBe(JSON.stringify({ accounts: [account("a", "one", { country: "Peru" })] }, null, 2));
    await service.deleteHero({ heroId: id });
    expect(file.json().accounts[0].characters).toEqual([]);
    await service.deleteAccount({ password: "one" });
    await service.playAsGuest();
    await winMap(service, (await service.createHero({ name: "Tor", class: "mage" })).id);
    expect(file.json()).toEqual({ accounts: [] });
    await service.register({ login: "b", password: "two", name: "Ana", country: "Romania", favoriteGames: ["Go"] });
    const kept = account("b", "two", { maps_completed: "1", characters: [hero("Tor", 1, 50)] });
    expect(file.text()).toBe(JSON.stringify({ accounts: [kept] }, null, 2));
    expect((await file.enter(1, "two")).heroes).toHaveLength(1);
  });
});

describe("someone else's change to an accounts file", () => {
  it("survives, and what was won here is added to it", async () => {
    const file = place([account("a", "one"), account("b", "two")]);
    const { service, heroes } = await file.enter(1, "one");
    const map = await service.startMap({ heroId: heroes[0]!.id, mode: "classic", map: ["PF"] });
    const theirs = { country: "Peru", maps_completed: "10", characters: [hero("New"), hero("Tor", 30, 70)] };
    fs.writeFileSync(file.path, JSON.stringify([account("c", "three"), account("a", "changed", theirs)]));
    await send(service, map, EAST);
    const both = { country: "Peru", maps_completed: "11", characters: [hero("Tor", 31, 20), hero("New")] };
    expect(file.text()).toBe(JSON.stringify([account("a", "changed", both), account("c", "three")]));
    expect((await service.profile())!.heroes[0]).toMatchObject({ level: 31, experience: 20 });
  });

  it.each(["one data folder", "two data folders"])("loses no map when two copies play with %s", async (folders) => {
    const file = place([account("a", "one", { characters: [hero("Tor"), hero("Ilinca")] })]);
    const other = { path: file.path, dataDir: folders.startsWith("one") ? file.dataDir : tempDir() };
    const copies = [await file.enter(1, "one"), await file.enter(1, "one", other)];
    for (const _ of [1, 2])
      for (const [index, { service, heroes }] of copies.entries()) await winMap(service, heroes[index]!.id);
    expect(file.json()[0]).toMatchObject({ maps_completed: "4", characters: [hero("Ilinca", 2), hero("Tor", 2)] });
  });

  it("is left alone while it is broken, and gets what it is owed, once, when mended", async () => {
    const file = place(ORIGINAL);
    const { service, heroes } = await file.enter();
    file.edit("{", "{{");
    await winMap(service, heroes[0]!.id);
    await expect(service.changePassword({ current: "acorn-path", next: "x" })).rejects.toThrow(
      "files.accounts-file.broken",
    );
    expect([file.text(), file.troubles]).toEqual([`{${ORIGINAL}`, ["files.accounts-file.broken"]]);
    file.edit("{{", "{");
    await file.enter();
    await file.enter();
    expect(file.text()).toBe(WON(ORIGINAL));
  });

  it("is not given a map twice when the game is killed just after writing it", async () => {
    const file = place(ORIGINAL);
    const { backend, service, heroes } = await file.enter();
    const before = (await backend.store.get("note", "accounts-file"))!;
    await winMap(service, heroes[0]!.id);
    const { revision } = (await backend.store.get("note", "accounts-file"))!;
    const record = { ...before, revision: revision + 1, value: { ...(before.value as object), writing: true } };
    await backend.store.commit([{ type: "put", table: "note", record }]);
    await file.enter();
    expect(file.text()).toBe(WON(ORIGINAL));
  });

  it("clears away the lock and the draft of a copy that was killed", async () => {
    const file = place(ORIGINAL);
    fs.writeFileSync(join(file.folder, ".accounts.json.lock"), String(2 ** 22 + 7));
    fs.writeFileSync(join(file.folder, `.accounts.json.${2 ** 22 + 7}.tmp`), "{");
    const { service, heroes } = await file.enter();
    await winMap(service, heroes[0]!.id);
    expect(fs.readdirSync(file.folder)).toEqual(["accounts.json"]);
  });
});
