import { execFileSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readReplay } from "../../src/replay/read.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { tempDir } from "../support/marcel.ts";
import { keysOf, YES } from "./player.ts";
import { playOut, stage } from "./staging.ts";
import { onMap, start } from "./start.ts";

test("a new player reaches the first move in three choices", async () => {
  const player = start();
  await player.sees("menu.play.about");
  player.press("Enter", "Enter", "Enter");
  await player.sees("menu.action.explore");
  expect((await player.turn(["x"])).steps).toBe(1);
});

test("a campaign map is played to its summary, and the guest keeps the hero by making an account", async () => {
  const player = start(["play", "--guest", "--class", "warrior", "--seed", "1"]);
  await player.sees("terminal.hint.continue");
  player.press("Enter");
  const { hero, status } = await playOut(player);
  expect(status).toBe("won");
  await player.pick("menu.account.keep");
  player.fill("ana", "pene de aur", "pene de aur");
  await player.waitFor(
    () =>
      player.shows(player.text.say("rpg.summary.score")) &&
      !player.shows(player.text.say("menu.account.keep")) &&
      !player.shows("Password"),
  );
  await player.pick("menu.next-map");
  await player.sees("terminal.hint.continue");
  player.press("Enter");
  await player.waitFor("map 2 of 4");

  const { store } = await player.backend();
  expect(await store.find("account")).toMatchObject([{ login: "ana", role: "player", mapsCompleted: 1 }]);
  const campaign = { progress: { map: 2, coins: hero.coins } };
  expect(await store.find("hero")).toMatchObject([{ level: hero.level, experience: hero.experience, campaign }]);
  expect(hero.level).toBeGreaterThan(1);
});

test("a Classic map on the original accounts.json is written back to it", async () => {
  const file = join(tempDir(), "accounts.json");
  copyFileSync(new URL("../samples/accounts/original.json", import.meta.url), file);
  const [first, second, third] = JSON.parse(readFileSync(file, "utf8")).accounts;
  const player = start(["play", "--accounts", file, "--seed", "1", "--size", "4x3"]);
  await player.sees("menu.account.choose");
  player.press("2", second.credentials.password, "Enter");
  await player.sees("menu.hero.choose");
  player.press("2");
  await player.sees("menu.action.travel");
  const folder = join(player.dataDir, "accounts-files");
  player.saves = await openSqliteStore(join(folder, readdirSync(folder).find((name) => name.endsWith(".db"))!));
  const { hero, status } = await playOut(player);
  expect(status).toBe("won");
  await player.pick("terminal.summary.leave");
  expect(await player.exited).toBe(0);

  const [other, played, ...rest] = second.characters;
  const characters = [{ ...played, level: String(hero.level), experience: hero.experience }, other, ...rest];
  const maps_completed = String(Number(second.maps_completed) + 1);
  expect(JSON.parse(readFileSync(file, "utf8")).accounts).toEqual([
    { ...second, maps_completed, characters },
    first,
    third,
  ]);
  expect([hero.level, hero.experience]).not.toEqual([Number(played.level), played.experience]);
});

test("the tour takes one step for each press of P", async () => {
  const player = start(["demo", "--seed", "1"]);
  await player.sees("rpg.tour.walk");
  const seen: string[] = [];
  while (!player.shows(player.text.say("rpg.summary.score"))) {
    const before = player.screen;
    player.press("p");
    await player.waitFor(() => player.screen !== before);
    await player.redraw();
    seen.push(
      ...(["buy-mana", "fire", "finish"] as const).filter((step) => player.shows(player.text.say(`rpg.tour.${step}`))),
    );
  }
  expect([...new Set(seen)]).toEqual(["buy-mana", "fire", "finish"]);
  expect(player.screen).toContain("Map complete");
});

test("killed in a duel, the game goes on from that turn", async () => {
  const dataDir = tempDir();
  const first = await onMap(["PEF"], { dataDir });
  await first.turn(["d"]);
  const { duel } = await first.turn(["a"]);
  first.pty.kill("SIGKILL");
  const second = start([], { dataDir });
  await second.pick("menu.continue");
  await second.sees("rpg.scene.duel", { round: 2 });
  expect(second.screen).toContain(`${duel!.enemy.health}/${duel!.enemy.maxHealth}`);
});

test("a wrong key, a bad number, an empty bag and a blocked move each get a hint and cost no turn", async () => {
  const player = await onMap(["PSF"]);
  const wrong = async (key: string, shown = key) => {
    player.press(key);
    await player.sees("terminal.wrongKey", { key: shown, help: "?" });
  };
  await wrong("m", "M");
  await wrong("Tab");
  player.press("Enter");
  player.press("b");
  await player.sees("rpg.bag.empty");
  player.press("ArrowUp");
  await player.sees("rpg.refusal.blocked", { by: "edge", direction: "north" });
  await player.turn(["ArrowRight"]);
  await wrong("9");
  expect((await player.saved()).turn).toBe(1);
});

test("a spell with no pool says so first, and a move that is sure to kill asks first", async () => {
  const player = await onMap(["PEF"]);
  await player.turn(["ArrowRight"]);
  player.press("f");
  await player.waitFor("You have no mana pool");
  player.press("Enter", "Enter");
  await player.waitFor("Choose with one of the keys shown");
  player.press("m");
  await player.waitFor("M does nothing");
  expect((await player.saved()).turn).toBe(1);
  expect((await player.turn(["f", ...YES])).hero.mana).toBeNull();

  const backend = await player.backend();
  const [{ id }] = await backend.store.find("account");
  const lethal = (view: RpgView) => view.options.find(({ warning, refusal }) => warning === "lethal" && !refusal);
  const { view, command } = await stage(backend, id, {
    level: 5,
    map: 3,
    boon: -80,
    until: (each) => Boolean(lethal(each)),
  });
  const again = start([], { dataDir: player.dataDir });
  await again.pick("menu.continue");
  const doomed = await again.turn(keysOf(view, command));
  again.press(keysOf(doomed, lethal(doomed)!.command)[0]);
  await again.sees("rpg.warning.lethal");
});

test("auto-explore stops and says why, and the cursor travels back", async () => {
  const player = start(["play", "--guest", "--seed", "1"]);
  await player.sees("terminal.hint.continue");
  const { at } = (await player.saved()).view.map;
  const view = await player.turn(["Enter", "x"]);
  await player.waitFor("You stop");
  expect(view.map.at).not.toBe(at);
  expect((await player.turn(keysOf(view, { type: "travel", cell: at }))).map.at).toBe(at);
});

test("the travel cursor starts on a known place, never on the nearer fog", async () => {
  const player = await onMap(["PSNNNF", "NNNNNN"]);
  await player.turn(["d", "0", "l", "l"], 4);
  expect((await player.turn(["t", "Enter"])).map.at).toBe(1);
});

test("a 200×200 map scrolls with the hero", async () => {
  const rows = Array.from({ length: 200 }, (_, row) => `${row ? "N" : "P"}${"N".repeat(198)}${row < 199 ? "N" : "F"}`);
  const player = await onMap(rows);
  await player.turn([...Array(30).fill("l"), ...Array(20).fill("j")], 50);
  await player.sees("terminal.map.position", { row: 21, column: 31 });
  expect(player.screen).toMatch(/^◂.* P .*▸/m);
});

test.runIf(process.platform === "linux")(
  "a turn that can't be saved is not played, and the player is told",
  async () => {
    const player = await onMap(["PNNF"]);
    const before = player.screen;
    const limitFiles = (size: string) => execFileSync("prlimit", ["--pid", String(player.pty.pid), `--fsize=${size}:`]);
    limitFiles("0");
    player.press("ArrowRight");
    await player.waitFor("Not saved");
    limitFiles("unlimited");
    player.press("Enter");
    await player.waitFor(() => player.screen === before);
    expect((await player.turn(["ArrowRight"])).map.at).toBe(1);
  },
);

test("the aerie is flown from the map, and the hero lands back on it", async () => {
  const player = start();
  await player.open("settings");
  await player.pick("menu.setting.stepMode");
  player.press("q", "q");
  await player.open("new-game");
  player.press("Enter", "Enter", "q");
  await player.pick("menu.save-and-leave");
  const backend = await player.backend();
  const [{ id }] = await backend.store.find("account");
  const { view, command } = await stage(backend, id, {
    level: 12,
    map: 6,
    boon: 50,
    seek: "aerie",
    until: ({ phase }) => phase === "aerie",
  });
  await player.pick("menu.continue");
  await player.turn(keysOf(view, command));
  expect((await player.turn(["1"])).phase).toBe("flight");
  // A bird that never moves is caught.
  await player.sees("wings.do.hover");
  player.press(".".repeat(600));
  await player.sees("wings.do.continue");
  player.press("Enter");
  await player.waitFor("An eagle sends you");
  expect((await player.saved()).view.phase).toBe("map");
});

test("a replay pauses, steps, seeks, changes speed, is saved to a file and opens from it", async () => {
  const player = await onMap(["PNNNF"]);
  await player.turn(["d", "d", "d", "d"], 4);
  await player.pick("menu.history.watch");
  const at = (step: number) => player.sees("bots.player.position", { step, steps: 4 });
  await at(4);
  for (const [key, step] of [
    ["ArrowLeft", 3],
    ["0", 0],
    ["ArrowRight", 1],
    ["5", 2],
  ] as const) {
    player.press(key);
    await at(step);
  }
  player.press("ArrowUp", "Enter");
  await player.waitFor("2×");
  player.fill("marcel.db");
  await player.waitFor("is there already");
  player.fill("walk.replay");
  await player.waitFor("Saved as");
  const file = join(player.dataDir, "walk.replay");
  expect(readReplay(readFileSync(file)).errors).toEqual([]);

  const watcher = start(["replay", file]);
  await watcher.sees("bots.player.position", { step: 4, steps: 4 });
  watcher.press("q");
  expect(await watcher.exited).toBe(0);
});

test("the bag promises no healing at full health", async () => {
  const player = start(["play", "--guest", "--seed", "1"]);
  await player.sees("terminal.hint.continue");
  player.press("Enter", "b");
  await player.sees("rpg.warning.wasted");
  expect(player.screen).not.toMatch(/Heal \d/);
});
