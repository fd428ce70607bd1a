import { describe, expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import { between, openStream, seedKey } from "../../src/kernel/random.ts";
import { aerieSetup } from "../../src/wings/aerie.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { generateMaze } from "../../src/wings/generate.ts";
import { flown } from "./scene.ts";

/** The open tiles that have fewer than two ways out, and those that the bird cannot reach. */
function flaws(rows: string[]) {
  const [width, letters] = [rows[0].length, rows.join("")];
  const around = (cell: number) => {
    const start = cell - (cell % width);
    const across = [1, width - 1].map((step) => start + ((cell + step) % width));
    return [...across, ...[width, letters.length - width].map((step) => (cell + step) % letters.length)].filter(
      (next) => letters[next] !== "%",
    );
  };
  const reached = new Set([letters.indexOf("P")]);
  for (const cell of reached) for (const next of around(cell)) reached.add(next);
  const open = [...letters].flatMap((letter, cell) => (letter === "%" ? [] : [cell]));
  return {
    deadEnds: open.filter((cell) => around(cell).length < 2).map((cell) => letters[cell]),
    cutOff: open.filter((cell) => !reached.has(cell)),
  };
}

it("1,000 generated mazes are all connected, with no dead end", () => {
  const layouts = new Set();
  for (let seed = 0; seed < 1000; seed++) {
    const dice = openStream(seedKey(`${seed}`), "test");
    const size = { width: between(dice, 11, 35), height: between(dice, 11, 25) };
    const { rows } = generateMaze(dice, { type: "generated", ...size, eagles: seed % 8, difficulty: seed % 11 });
    expect(flaws(rows), rows.join("\n")).toEqual({ deadEnds: [], cutOff: [] });
    expect(rows.join("").replace(/[^G]/g, "")).toHaveLength(seed % 8);
    layouts.add(rows.join());
  }
  expect(layouts.size).toBeGreaterThan(990);
});

describe("the twelve mazes", { tags: "slow" }, () => {
  const { mazes } = wingsContent;
  const flights = (bot, id: string, games: number) =>
    Array.from({ length: games }, (_, seed) => flown(bot, { seed: `${seed}`, maze: { type: "built-in", id } }).view);
  const wins = (bot, id: string, games: number) =>
    flights(bot, id, games).filter(({ status }) => status === "won").length;

  it("fit a terminal of 80×24, and have no dead end but a nest", () => {
    expect(mazes).toHaveLength(12);
    for (const { rows, eagles } of mazes) {
      expect(rows.length <= 23 && rows[0].length <= 27).toBe(true);
      expect(flaws(rows).cutOff).toEqual([]);
      expect(flaws(rows).deadEnds.filter((letter) => letter !== "G")).toEqual([]);
      expect(eagles).toHaveLength(rows.join("").replace(/[^G]/g, "").length);
    }
  });

  it.each(mazes.map(({ id }) => id))("%s can be cleared with three stars, from the view alone", (id) => {
    const isPerfect = (seed: number) =>
      flown(wingsBots.skilled, { seed: `${seed}`, maze: { type: "built-in", id } }).view.stars === 3;
    expect(Array.from({ length: 40 }, (_, seed) => seed).some(isPerfect)).toBe(true);
  });

  it("get harder from the first to the last", () => {
    const thirds = [0, 4, 8].map((first) =>
      mazes.slice(first, first + 4).reduce((sum, { id }) => sum + wins(wingsBots.basic, id, 15), 0),
    );
    expect(thirds[0]).toBeGreaterThan(thirds[1] + 10);
    expect(thirds[1]).toBeGreaterThan(thirds[2] + 10);
    expect(wins(wingsBots.skilled, mazes[0].id, 10)).toBe(10);
    expect(wins(wingsBots.skilled, mazes[11].id, 10)).toBeLessThan(8);
  });

  it("rank the bots: skilled, basic, random", () => {
    const [skilled, basic, random] = [wingsBots.skilled, wingsBots.basic, wingsBots.random].map((bot) =>
      wins(bot, "salt-mine", 15),
    );
    expect(skilled).toBeGreaterThan(basic + 3);
    expect(basic).toBeGreaterThan(random + 2);
  });
});

it("an aerie takes 20 to 30 seconds", { tags: "slow" }, () => {
  const seconds = Array.from(
    { length: 11 },
    (_, level) => flown(wingsBots.skilled, aerieSetup(`${level}`, level)).view.tick / 60,
  );
  const median = seconds.sort((one, other) => one - other)[5];
  expect(median).toBeGreaterThan(20);
  expect(median).toBeLessThan(30);
});
