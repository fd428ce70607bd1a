import { join } from "node:path";
import { expect, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { createText } from "../../src/text/text.ts";
import { copyWithPseudo, PSEUDO, pseudoCatalogue, untranslated } from "../languages/pseudo.ts";
import { tempDir } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import type { Player } from "./player.ts";
import { TYPED, walkEveryScreen } from "./walk.ts";

/** These shorten a row, whose whole text is beside it or one key away. */
const SHORTENED = ["travel", "inspect", "replay", "save-replay"];

/** Rows of the topmost frame whose right edge is not under its corner. */
function brokenRows({ emulator }: Player): number[] {
  const at = (x: number, y: number) => emulator.buffer.active.getLine(y)?.getCell(x)?.getChars() ?? "";
  const lit = (x: number, y: number) => emulator.buffer.active.getLine(y)!.getCell(x)!.getFgColor() !== 240;
  const broken: number[] = [];
  for (let top = 0; top < emulator.rows; top++) {
    for (let x = 0; x < emulator.cols; x++) {
      if (at(x, top) !== "╮" || !lit(x, top)) continue;
      // The row above the keys may be covered by a notice.
      for (let y = top + 1; !/[╯┴]/.test(at(x, y)) && y < emulator.rows - 3; y++)
        if (!"│┤█▸[]".includes(at(x, y))) broken.push(y);
    }
  }
  return broken;
}

test.each(offeredLanguages())(
  "every screen fits 80×24 in %s, with its frames whole and its keys on show",
  async (lang) => {
    const names: string[] = [];
    await walkEveryScreen(loadText(lang), (name, player) => {
      names.push(name);
      if (name === "too-small") return;
      if (!SHORTENED.includes(name)) expect.soft(player.screen, name).not.toContain("…");
      // A maze is drawn with the corners of a frame.
      if (!/countdown|flight/.test(name)) expect.soft(brokenRows(player), `${name}\n${player.screen}`).toEqual([]);
      expect.soft(player.lines[23], name).toMatch(/Enter|Esc/);
      expect.soft(player.screen, name).not.toMatch(/undefined|NaN|\b(terminal|menu|rpg)\.[a-z]/);
      expect.soft(player.emulator.buffer.active.baseY, name).toBe(0);
    });
    expect(names.length).toBeGreaterThan(60);
  },
);

test("ASCII-only drawing sends nothing else, on any screen", async () => {
  const look = (name: string, player: Player) => {
    expect.soft(player.screen, name).not.toMatch(/[^\n -~Ș]/);
  };
  await walkEveryScreen(english, look, { settings: { ascii: true } });
});

test("in a pseudo-language, no screen shows a word from outside the catalogue", async () => {
  const folder = tempDir();
  copyWithPseudo(folder);
  const text = createText(PSEUDO, pseudoCatalogue());
  // Keys are named as they are printed, and a replay's file has a name of its own.
  const allowed = [...Object.values(TYPED), "Enter Esc Tab Backspace", "marcel replay"];
  // A dialogue may cover the end of a name.
  allowed.push(...[...TYPED.hero].map((_letter, length) => TYPED.hero.slice(0, length)));
  const seed = new RegExp(text.say("rpg.seed", { seed: "[\\w~]+" }));
  // The command that plays the same run is typed alike in every language, and may wrap.
  const command = /marcel[\s│]+play[^=]*=[\w~]+/;
  const look = (name: string, { screen }: Player) =>
    expect.soft(untranslated(screen.replace(seed, "").replace(command, ""), allowed), name).toEqual([]);
  await walkEveryScreen(text, look, { program: [process.execPath, join(folder, "dist", "marcel.js")] });
});
