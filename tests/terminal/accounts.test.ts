import { expect, test } from "vitest";
import { localService } from "../../src/play/service/local.ts";
import { tempDir } from "../support/marcel.ts";
import { YES } from "./player.ts";
import { start } from "./start.ts";

async function signedUp(dataDir = tempDir()) {
  const player = start([], { dataDir });
  await player.open("sign-in");
  await player.pick("menu.account.create");
  player.fill("ana", "pene de aur", "pene de aur");
  await player.sees("menu.play");
  await player.waitFor(() => !player.shows("Password"));
  return player;
}

test("the title menu doesn't ask a signed-in player to sign in", async () => {
  const player = await signedUp();
  await player.pick("title.more");
  await player.sees("menu.account");
  expect(player.screen).not.toContain(player.text.say("menu.account.sign-in"));
});

test("a password is never shown, and three wrong ones end the program with exit code 1", async () => {
  const first = await signedUp();
  // "Opened" is on a screen of its own accord.
  expect(first.output).not.toMatch(/(?<![Oo])pene/);
  const player = start(["play"], { dataDir: first.dataDir });
  await player.pickLabel("ana");
  player.fill("one", "two");
  await player.sees("terminal.signIn.again", { tries: 1 });
  // Going back to the list buys no more tries.
  player.press("Escape", "1");
  player.fill("three");
  expect(await player.exited).toBe(1);
  expect(player.screen).toContain(player.text.say("terminal.signIn.failed"));
});

test.each([
  ["Ștefan", "Șt", 4],
  ["S\u0326tefan", "", 6],
  ["অনন্যা", "অন", 1],
  ["অনন্যা", "", 3],
])("%s can be typed as a name, and erased to “%s”", async (name, left, erasures) => {
  const player = start();
  await player.open("heroes");
  player.press("1", name);
  await player.waitFor(name);
  player.press(...Array(erasures).fill("Backspace"), "-", name, "Enter");
  await player.sees("menu.hero.hide");
  const [hero] = await (await player.backend()).store.find("hero");
  expect(hero.name.normalize()).toBe(`${left}-${name}`.normalize());
});

test("a Bengali name shifts neither the map nor a frame", async () => {
  const player = start();
  await player.open("heroes");
  player.press("1", "অনন্যা শ্রীক্ষেত্র", "Enter");
  await player.pick("menu.classic");
  await player.sees("menu.action.travel");
  expect(player.screen).toContain("অনন্যা শ্রীক্ষেত্র");
  const edge = (row: number) => player.emulator.buffer.active.getLine(row)!.getCell(79)!.getChars();
  expect([0, 1].map(edge)).toEqual(["╮", "│"]);
});

test("a hero is renamed, hidden and deleted", async () => {
  const player = start();
  await player.open("heroes");
  player.press("2", "Ana", "Enter");
  await player.pick("menu.hero.rename");
  player.fill("Ilinca");
  await player.pickLabel("Ilinca");
  await player.pick("menu.hero.hide", "rpg.mighty-magician");
  const { store } = await player.backend();
  expect(await store.find("hero")).toMatchObject([{ name: "Ilinca", hidden: true, class: "rogue" }]);
  await player.pick("menu.hero.delete");
  player.press(...YES);
  await player.sees("menu.hero.class");
  expect(await store.find("hero")).toEqual([]);
});

test("an account is edited, gets a new password and is deleted", async () => {
  const player = await signedUp();
  const backend = await player.backend();
  await player.open("account");
  await player.pick("menu.account.edit");
  player.fill("ana", "Ana Pop", "ana@example.org", "România", "Zork, Brogue");
  await player.waitFor("Brogue and Zork");
  await player.pick("menu.account.change-password");
  player.fill("pene de aur", "aripi noi", "aripi noi");
  await player.sees("menu.account.password-changed");
  const profile = await localService({ backend, accountId: null }).signIn({ login: "ana", password: "aripi noi" });
  expect(profile).toMatchObject({ name: "Ana Pop", email: "ana@example.org", country: "România" });

  player.press("Enter");
  await player.pick("menu.account.delete");
  player.press(...YES);
  player.fill("pene de aur");
  await player.sees("play.password.wrong");
  player.fill("aripi noi");
  await player.sees("menu.account.deleted");
  expect(await backend.store.find("account")).toEqual([]);
});
