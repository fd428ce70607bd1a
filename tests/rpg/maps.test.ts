import { expect, test } from "vitest";
import { distancesFrom, neighbour } from "../../src/kernel/grid.ts";
import { game, scene, seeds, setupOf } from "./scene.ts";

const chartOf = (setup) => game.create(setup).world.generated;
const count = (layout: string, letters: RegExp) => layout.match(letters)?.length ?? 0;

function reach(generated, closed: string) {
  return distancesFrom(generated, generated.start, (cell, direction) => {
    const next = neighbour(generated, cell, direction);
    return next < 0 || closed.includes(generated.layout[next]) ? -1 : next;
  });
}

test("on 10,000 campaign maps everything can be reached, and each prize only through its guard", {
  tags: "slow",
  timeout: 300_000,
}, () => {
  const faults: string[] = [];
  let looped = 0;
  for (const [index, seed] of seeds(10_000).entries()) {
    const generated = chartOf(setupOf({ seed, map: 1 + (index % 16) }));
    const { layout, width } = generated;
    const open = reach(generated, "#");
    const unfought = reach(generated, "#EXB");
    const ground = [...open.keys()].filter((cell) => layout[cell] !== "#");
    const sound =
      layout[generated.start] === "N" &&
      count(layout, /F/g) === 1 &&
      count(layout, /S/g) >= 2 &&
      count(layout, /[EXB]/g) >= 4 &&
      ground.every((cell) => open[cell] >= 0 && (!"FRT".includes(layout[cell]) || unfought[cell] < 0));
    const unbossed = layout.includes("B") && reach(generated, "#B")[layout.indexOf("F")] >= 0;
    if (!sound || unbossed) faults.push(seed);
    const isOpen = (cell: number) => cell < layout.length && layout[cell] !== "#";
    const joins =
      ground.filter((cell) => (cell + 1) % width > 0 && isOpen(cell + 1)).length +
      ground.filter((cell) => isOpen(cell + width)).length;
    if (joins >= ground.length) looped++;
  }
  expect(faults).toEqual([]);
  expect(looped).toBeGreaterThan(9900);
});

test("10,000 Classic maps of many sizes have an empty start, a finish, 2 shops, 4 enemies and no wall", () => {
  const sizes = [
    undefined,
    { width: 8, height: 1 },
    { width: 1, height: 8 },
    { width: 2, height: 4 },
    { width: 15, height: 11 },
  ];
  const faults = seeds(10_000).filter((seed, index) => {
    const { layout, start } = chartOf({ ...setupOf({ mode: "classic", seed }), size: sizes[index % sizes.length] });
    return !(
      /^[NSE]*F[NSE]*$/.test(layout) &&
      layout[start] === "N" &&
      count(layout, /S/g) >= 2 &&
      count(layout, /E/g) >= 4
    );
  });
  expect(faults).toEqual([]);
});

test("one seed gives the same stories, coins, stock, enemies and relics in any order", () => {
  function loot(mode, seed: string, rows: string, walk: string) {
    const staged = scene(rows, { mode, seed });
    const found = {};
    for (const direction of walk.split(" ")) {
      const events = staged.play(direction);
      const { map, story, shop, duel, relics } = staged.view;
      found[map.at] ??= {
        story,
        shop: shop?.map(({ id }) => id),
        relics,
        enemy: duel?.enemy,
        finds: events.filter(({ type }) => type === "coins" || type === "potion-found"),
      };
      if (duel) staged.win();
      if (relics) staged.play("choose 0");
    }
    return found;
  }
  const clockwise = "east east east south west west west";
  const anticlockwise = "south east east east north west west";
  for (const seed of seeds(30)) {
    for (const [mode, rows] of [
      ["classic", "PNSE ENSN NNNF"],
      ["campaign", "PRST NRSN NNNF"],
    ]) {
      expect(loot(mode, seed, rows, clockwise)).toEqual(loot(mode, seed, rows, anticlockwise));
    }
  }
});

test("a long seed in any script works, and its last letter matters", () => {
  const layout = (seed: string) => chartOf(setupOf({ seed: "অনন্যা".repeat(5000) + seed })).layout;
  expect(layout("a")).toBe(layout("a"));
  expect(layout("a")).not.toBe(layout("b"));
});
