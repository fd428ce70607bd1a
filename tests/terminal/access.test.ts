import { expect, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { ACTIONS } from "../../src/play/presenters/keymap.ts";
import type { Player } from "./player.ts";
import { onMap, start } from "./start.ts";

const FIELD = ["NNNNN", "NNPNN", "NNNNF"];

async function change(player: Player, ...items: Parameters<Player["pick"]>): Promise<void> {
  player.press("Escape");
  await player.pick("menu.settings", ...items);
  player.press("Escape");
  await player.sees("menu.action.travel");
}

test.each([
  ["arrows", ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"]],
  ["WASD", [..."wasd"]],
  ["WASD with Caps Lock", [..."WASD"]],
  ["hjkl", [..."khjl"]],
  ["a Russian layout", [..."цфыв"]],
  ["a Bengali layout", [..."ৈোে্"]],
  ["AZERTY", [..."zasd"]],
])("the hero walks with %s", async (_name, keys) => {
  const player = await onMap(FIELD);
  const cells: number[] = [];
  for (const key of keys) cells.push((await player.turn([key])).map.at);
  expect(cells).toEqual([2, 1, 6, 7]);
});

test("menus take Bengali digits and the top row of AZERTY", async () => {
  const player = start();
  await player.sees("menu.play.about");
  player.press("১", "é", "Enter");
  await player.sees("menu.action.explore");
  expect((await player.saved()).view.hero.class).toBe("rogue");
});

test("every game key can be rebound, and the screen shows the new ones", async () => {
  const player = await onMap(["PNEF"]);
  const keys = [..."αβγδεζηθικλμνξοπρστυφχψω+-*/=<>"];
  const keyOf = (action) => keys[ACTIONS.indexOf(action)];
  player.press("Escape");
  await player.pick("menu.settings", "menu.setting.keys");
  for (const action of ACTIONS) player.press("Enter", keyOf(action), "ArrowDown");
  player.press("Escape", "Escape");
  await player.waitFor(`${keyOf("bag").toUpperCase()} Bag`);
  const [{ settings }] = await (await player.backend()).store.find("account");
  expect(settings.keys).toEqual(Object.fromEntries(ACTIONS.map((action) => [action, [keyOf(action)]])));

  player.press("d");
  await player.waitFor("D does nothing");
  await player.turn([keyOf("east"), keyOf("east")], 2);
  expect(player.screen).toContain(`${keyOf("attack").toUpperCase()} Attack`);
  expect((await player.turn([keyOf("attack")])).steps).toBe(3);
});

test("with NO_COLOR no colour is sent, and every kind of cell still looks different", async () => {
  const player = await onMap(["PSNNF"], { env: { NO_COLOR: "1" } });
  await player.turn(["d", "0", "l"], 3);
  // biome-ignore lint/suspicious/noControlCharactersInRegex: it looks for escape sequences.
  expect(player.output).not.toMatch(/\x1b\[[\d;]*\b(3\d|4\d|9\d|10\d)\b[\d;]*m/);
  const map = player.lines.slice(1, 15).map((line) => line.slice(1, 41));
  for (const sign of "·SP?") expect(map.join("")).toContain(sign);
});

test("each palette changes the colours at once", async () => {
  const player = await onMap(FIELD);
  const colours = new Set<string>();
  for (let time = 0; time < 3; time++) {
    const row = player.emulator.buffer.active.getLine(3)!;
    colours.add(Array.from({ length: 80 }, (_, x) => row.getCell(x)!.getFgColor()).join());
    await change(player, "menu.setting.palette");
  }
  expect(colours.size).toBe(3);
});

test("reduced motion removes the flash and the shake of a blow, and sound off the bell", async () => {
  const effects = async (...settings: Parameters<Player["pick"]>) => {
    const player = await onMap(["PEF"], {}, ["--level", "30"]);
    if (settings.length > 0) await change(player, ...settings);
    let view = await player.turn(["d"]);
    const from = player.output.length;
    // The enemy's picture turns white, or the hero's frame red.
    const flashed = () => /38;5;231m *[\u2800-\u28ff]|38;5;203m[╭│]/.test(player.output.slice(from));
    while (view.duel) view = await player.turn(["a"]);
    await player.turn(view.phase === "map" ? ["d"] : ["1"]);
    await player.sees("rpg.summary.score");
    return { flashed: flashed(), rang: player.output.includes("\x07") };
  };
  expect(await effects()).toEqual({ flashed: true, rang: true });
  expect(await effects("menu.setting.reducedMotion", "menu.setting.sound")).toEqual({ flashed: false, rang: false });
});

test("the language changes in the middle of a map, log and all", async () => {
  const player = await onMap(FIELD);
  await player.turn(["d"]);
  player.press("Escape");
  await player.pick("menu.settings");
  for (const lang of offeredLanguages()) {
    const text = loadText(lang);
    player.press("Enter", "Escape");
    await player.waitFor(text.say("rpg.event.walked", { steps: 1, direction: text.say("rpg.direction.east") }));
    const [{ settings }] = await (await player.backend()).store.find("account");
    expect(settings.lang).toBe(lang);
    player.text = text;
    player.press("Escape");
    await player.pick("menu.settings");
  }
});
