import fc from "fast-check";
import { expect, test } from "vitest";
import { guestGame, playUntil } from "../plain/player.ts";
import { startMarcel, tempDir } from "../support/marcel.ts";
import type { Player } from "./player.ts";
import { playOut } from "./staging.ts";
import { start } from "./start.ts";

const SEEDS = [1, 2];
const CLASSIC = ["--size", "8x8", "--class", "warrior", "--level", "30"];

const KEYS = [
  ..."wasdxtvbc?grfie0123468yY .ц",
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Enter", "Tab", "Backspace", "Home", "End", "PageDown"],
  ...["\x1bOM", "\x1bOr", "\x1b[200~dd\r\x1b[201~", "\x1b[<65;9;9M", "\x1b[15~"],
];
const LINES = [
  ..."nsewxagrfi01239?",
  ...["", "Y", "no", "back", "leave", "look", "places", "bag", "build", "go 1", "go 2", "drink 1", "buy 1", "v n", "ц"],
];

const randomly = (pool: string[], seed: number, numRuns: number) =>
  fc.sample(fc.constantFrom(...pool), { seed, numRuns, unbiased: true });

/** Presses random keys and closes whatever they opened. The game must answer after each batch. */
async function mash(player: Player, seed: number): Promise<void> {
  for (const [batch, mark] of [..."MOU@"].entries()) {
    player.press(...randomly(KEYS, seed * 10 + batch, 40), "Backspace", "Backspace", "Backspace", mark);
    await player.waitFor(`${mark} does nothing`);
    expect(player.output).not.toMatch(/Error|undefined|NaN/);
  }
}

test.each(SEEDS)("after random keys the tour still finishes (seed %i)", async (seed) => {
  const player = start(["demo", "--seed", String(seed)]);
  await player.sees("rpg.tour.walk");
  await mash(player, seed);
  while (!player.shows(player.text.say("rpg.summary.score"))) {
    const before = player.screen;
    player.press("p");
    await player.waitFor(() => player.screen !== before);
    await player.redraw();
  }
  expect(player.screen).toContain("Map complete");
});

test.each(SEEDS)("after random keys and a kill, a map is still played to its end (seed %i)", async (seed) => {
  const dataDir = tempDir();
  const first = start(["play", "--guest", "--seed", String(seed), ...CLASSIC], { dataDir });
  await first.sees("menu.action.menu");
  await mash(first, seed);
  const { turn } = await first.saved();
  expect(turn).toBeGreaterThan(5);
  first.pty.kill("SIGKILL");
  const second = start([], { dataDir });
  await second.pick("menu.continue");
  await second.sees("menu.action.menu");
  expect((await second.saved()).turn).toBe(turn);
  const { status } = await playOut(second);
  if (status === "lost") {
    await second.sees("terminal.hint.continue");
    second.press("Enter");
  }
  await second.sees("rpg.summary.score");
});

test.each(SEEDS)("in plain mode the tour finishes after random lines (seed %i)", async (seed) => {
  const game = startMarcel(["demo", "--plain", "--seed", String(seed)]);
  let heard = await game.hear();
  for (const line of [...randomly(LINES, seed, 120), ...Array(200).fill("next")]) {
    if (!/^Map (complete|lost)$/m.test(heard)) heard = await game.say(line);
  }
  expect(heard).toContain("Map complete");
  expect(await game.end()).toMatchObject({ code: 0, stderr: "" });
});

test.each(SEEDS)("in plain mode a map is played to its end after random lines (seed %i)", async (seed) => {
  const { game } = await guestGame(["--seed", String(seed), "--class", "warrior", "--level", "6"]);
  for (const line of randomly(LINES, seed, 120)) await game.say(line);
  expect(await playUntil(game, await game.say("look"))).toMatch(/^Map (complete|lost)$/m);
  expect(await game.end()).toMatchObject({ code: 0, stderr: "" });
});
