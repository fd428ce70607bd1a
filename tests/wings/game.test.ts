import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import { UnreadableSnapshot } from "../../src/kernel/game.ts";
import { DIRECTIONS } from "../../src/kernel/grid.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { isWingsSetup } from "../../src/wings/checks.ts";
import { dailySetup } from "../../src/wings/daily.ts";
import { flown, wings } from "./scene.ts";

const direction = fc.constantFrom(...DIRECTIONS);
const command = fc.oneof(
  fc.record({ type: fc.constantFrom("steer", "step"), direction }),
  fc.record({ type: fc.constant("run"), ticks: fc.integer({ min: 1, max: 90 }) }),
  fc.constant({ type: "wait" }),
) as fc.Arbitrary<any>;

/** Small mazes of any shape, with or without a border. */
const anyRows = fc
  .tuple(
    fc.integer({ min: 1, max: 7 }),
    fc.array(fc.constantFrom(..."%%   ..oG"), { minLength: 2, maxLength: 49, size: "max" }),
  )
  .map(([width, letters]) => `P${letters.join("")}`.match(new RegExp(`.{1,${width}}`, "g"))!)
  .filter((rows) => isWingsSetup(wingsContent, { seed: "", maze: { type: "rows", rows } }));
const anySetup = fc.record({
  seed: fc.string(),
  maze: fc.oneof(
    fc.constantFrom(...wingsContent.mazes.map(({ id }) => ({ type: "built-in", id })), { type: "endless" }),
    anyRows.map((rows) => ({ type: "rows", rows })),
  ),
}) as fc.Arbitrary<any>;
const anyCommands = fc.array(command, { maxLength: 80, size: "max" });

describe("any flight", () => {
  it("ends the same as a twin that goes through JSON at every command, and keeps its fliers out of the walls", {
    tags: "slow",
  }, () => {
    fc.assert(
      fc.property(anySetup, anyCommands, (setup, commands) => {
        const state = wings.create(setup);
        let twin = wings.create(setup);
        for (const each of commands) {
          twin = wings.restore(JSON.parse(JSON.stringify(wings.save(twin))));
          if (JSON.stringify(wings.apply(twin, each)) !== JSON.stringify(wings.apply(state, each))) return false;
          const { bird, eagles, rows } = wings.view(state);
          const fliers = [bird, ...eagles.filter(({ mode }) => mode !== "homing")];
          if (fliers.some(({ row, column }) => (rows[row]?.[column] ?? "%") === "%")) return false;
        }
        return wings.hash(twin) === wings.hash(state);
      }),
    );
  });

  it("leaves earlier views, clones and snapshots as they were", () => {
    const state = wings.create(dailySetup("kept"));
    const kept = [wings.view(state), wings.clone(state), wings.save(state)];
    const before = JSON.stringify(kept);
    wings.apply(state, { type: "steer", direction: "east" });
    wings.apply(state, { type: "run", ticks: 600 });
    expect(state.seeds + state.seedsDropped).toBeGreaterThan(0);
    expect(JSON.stringify(kept)).toBe(before);
  });

  it("refuses what is malformed, and changes nothing", () => {
    const state = wings.create({ seed: "", maze: { type: "built-in", id: "orchard" } });
    const hash = wings.hash(state);
    const ticks = [0, -1, 1.5, 3601, Number.NaN, "3"].map((each) => ({ type: "run", ticks: each }));
    for (const bad of [null, 7, "wait", {}, { type: "steer" }, { type: "step", direction: "up" }, ...ticks]) {
      expect(wings.apply(state, bad as any)).toEqual({ ok: false, refusal: { code: "bad-command" } });
    }
    expect(wings.apply(state, { type: "step", direction: "north" })).toEqual({ ok: false, refusal: { code: "wall" } });
    expect(wings.hash(state)).toBe(hash);
  });

  it("goes differently under another seed", () => {
    const endings = ["a", "b", "c", "d"].map((seed) => {
      const state = wings.create({ seed, maze: { type: "built-in", id: "four-sisters" } });
      wings.apply(state, { type: "run", ticks: 3600 });
      return state.tick;
    });
    expect(new Set(endings).size).toBe(4);
  });
});

it("an endless flight goes from maze to maze, and keeps its score when the bird falls", () => {
  const setup = { seed: "sky", maze: { type: "endless" } } as const;
  const second = flown(wingsBots.skilled, setup, ({ cleared }) => cleared === 1).view;
  expect(second).toMatchObject({ status: "playing", stars: 1, power: null });
  expect(second.maze.layout).not.toEqual(wings.view(wings.create(setup)).maze.layout);
  const { view } = flown(wingsBots.basic, setup);
  expect(view).toMatchObject({ status: "lost", seeds: 0 });
  expect(view.score).toBeGreaterThanOrEqual(10 * view.seedsDropped);
});

it("a snapshot that is newer or damaged does not open", () => {
  const snapshot = wings.save(wings.create(dailySetup("save"))) as any;
  expect(() => wings.restore({ ...snapshot, version: 2 })).toThrow(new UnreadableSnapshot("newer"));
  const { course } = snapshot.state;
  for (const damage of [null, {}, { ...course, rows: [] }, { ...course, bird: { ...course.bird, cell: 9999 } }]) {
    expect(() => wings.restore({ version: 1, state: { ...snapshot.state, course: damage } })).toThrow(
      new UnreadableSnapshot("damaged"),
    );
  }
});

it("a set-up from outside is accepted only if it can be flown", () => {
  const mazes = [
    null,
    { type: "built-in", id: "nowhere" },
    { type: "rows", rows: ["P%.%"] },
    { type: "rows", rows: [1] },
    { type: "generated", width: 9999 },
    { type: "other" },
  ];
  expect(mazes.filter((maze) => isWingsSetup(wingsContent, { seed: "", maze }))).toEqual([]);
  expect(isWingsSetup(wingsContent, dailySetup("today"))).toBe(true);
});
