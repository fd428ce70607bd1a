import { describe, expect, it } from "vitest";
import { FlightPresenter } from "../../src/play/presenters/flying/flight-presenter.ts";
import { describeFlight } from "../../src/text/wings/around.ts";
import { english } from "../support/text.ts";
import { rowsOf, wings } from "./scene.ts";

const CORRIDOR = [`%P${" ".repeat(200)}.%`];

/** A session, and a keeper who replays what it is sent. */
function takeOff(pace: any = 100, rows = CORRIDOR) {
  const keeper = { state: wings.create({ seed: "", maze: { type: "rows", rows } }), batches: [] as any[], down: false };
  const presenter = new FlightPresenter({
    snapshot: wings.save(keeper.state),
    pace,
    async save(commands) {
      keeper.batches.push(structuredClone(commands));
      if (keeper.down) throw new Error("offline");
      for (const command of commands) wings.apply(keeper.state, command);
      return wings.save(keeper.state);
    },
  });
  let now = 0;
  const pass = (seconds: number, hertz = 60) => {
    for (let frame = 0; frame < seconds * hertz; frame++) {
      now += 1000 / hertz;
      presenter.advance(now);
    }
  };
  const countDown = () => {
    while (presenter.phase === "countdown") pass(1 / 60);
  };
  return { presenter, keeper, pass, countDown };
}

describe("the clock", () => {
  it("counts down from three before anything moves, and keeps a turn pressed meanwhile", () => {
    const { presenter, pass, countDown } = takeOff();
    presenter.press("east");
    const counts = [0.1, 0.6, 0.6].map((seconds) => {
      pass(seconds);
      return presenter.count;
    });
    expect([counts, presenter.view.tick]).toEqual([[3, 2, 1], 0]);
    countDown();
    pass(1);
    expect(presenter.view.bird.column).toBeGreaterThan(7);
  });

  it.each([30, 60, 144, 240])("runs 60 ticks a second on a %i Hz screen", (hertz) => {
    const { presenter, pass, countDown } = takeOff();
    countDown();
    pass(10, hertz);
    expect(presenter.view.tick).toBeOneOf([599, 600]);
  });

  it.each([50, 75, 125])("runs at %i percent when so set", (pace) => {
    const { presenter, pass, countDown } = takeOff(pace);
    countDown();
    pass(10);
    expect(presenter.view.tick).toBeOneOf([6 * pace - 1, 6 * pace]);
  });

  it("pauses and saves after an absence, with no catching up", async () => {
    const { presenter, keeper, pass, countDown } = takeOff();
    countDown();
    pass(1);
    const { tick } = presenter.view;
    pass(60, 1 / 60);
    pass(5);
    expect([presenter.phase, presenter.view.tick]).toEqual(["paused", tick]);
    await expect.poll(() => keeper.state.tick).toBe(tick);
    presenter.resume();
    countDown();
    pass(1);
    expect(presenter.view.tick - tick).toBeOneOf([59, 60, 61]);
  });

  it("slows down for a hitch rather than jump", () => {
    const { presenter, pass, countDown } = takeOff();
    countDown();
    pass(0.5, 2);
    expect([presenter.phase, presenter.view.tick]).toEqual(["flying", 6]);
  });

  it("stands still in step mode until the bird moves", () => {
    const { presenter, pass } = takeOff("step");
    pass(30);
    expect(presenter.view.tick).toBe(0);
    expect(presenter.press("north")).toBeNull();
    presenter.press("east");
    expect(presenter.view).toMatchObject({ tick: 8, bird: { column: 2 } });
  });

  it("asks for a held turn until it opens", () => {
    const { presenter, pass, countDown } = takeOff(
      100,
      rowsOf("%%%%%%%%%%%%%%\n%%%%%%%%%%.%%%\n%P___________%\n%%%%%%%%%%%%%%"),
    );
    presenter.press("east");
    countDown();
    presenter.hold("north");
    pass(3);
    expect(presenter.view.status).toBe("won");
  });
});

describe("saving", () => {
  it("sends a compact log that leads to the same state", async () => {
    const { presenter, keeper, pass, countDown } = takeOff();
    countDown();
    for (let repeat = 0; repeat < 50; repeat++) {
      presenter.press("east");
      pass(0.1);
    }
    await presenter.pause();
    expect(keeper.batches).toEqual([
      [
        { type: "steer", direction: "east" },
        { type: "run", ticks: presenter.view.tick },
      ],
    ]);
    expect(wings.view(keeper.state)).toEqual(presenter.view);
  });

  it("loses nothing when a save fails, and sends the same batch again", async () => {
    const { presenter, keeper } = takeOff("step");
    keeper.down = true;
    presenter.press("east");
    await presenter.save();
    expect([presenter.failure, presenter.isSaved]).toEqual([new Error("offline"), false]);
    keeper.down = false;
    presenter.hover();
    await presenter.save();
    expect(keeper.batches.map((batch) => batch.map(({ type }) => type))).toEqual([["step"], ["step"], ["wait"]]);
    expect([presenter.failure, wings.view(keeper.state)]).toEqual([null, presenter.view]);
  });

  it("resumes paused", async () => {
    const { presenter, keeper, pass, countDown } = takeOff();
    countDown();
    pass(1);
    await presenter.pause();
    expect(new FlightPresenter({ snapshot: wings.save(keeper.state), pace: 100, save: async () => null }).phase).toBe(
      "paused",
    );
  });

  it("takes up the flight from where another window has brought it", async () => {
    const { presenter, keeper } = takeOff("step");
    wings.apply(keeper.state, { type: "step", direction: "east" });
    presenter.hover();
    await presenter.save();
    expect(presenter.view.bird.column).toBe(2);
  });
});

it("tells what is around the bird, danger first", () => {
  const { presenter } = takeOff("step", rowsOf("%%%%%%%\n%o%G%%%\n___P..%\n%%%%%%%"));
  expect(describeFlight(english, presenter.view, presenter.fatalMoves())).toEqual([
    "Danger! These moves get you caught: north.",
    "Chaser (perched): 1 tile away if you go north.",
    "Nearest seed: 1 tile away. Go east.",
    "Golden feather: 3 tiles away if you go west.",
    "Open north: 1 tile.",
    "Open east: 2 tiles, 2 seeds.",
    "Open west: 3 tiles.",
    "Row 3, column 4. Seeds: 0 carried, 2 left. Score: 0.",
  ]);
});
