import { describe, expect, it } from "vitest";
import { wingsContent } from "../../src/wings/built-in.ts";
import { scene, wings } from "./scene.ts";

/** The way that the last eagle in reading order sets off, with the bird hovering and facing `heading`. */
function firstHeading(drawing: string, eagles, heading = "west") {
  const flight = scene(drawing, { eagles });
  flight.state.course.bird.heading = ["north", "east", "south", "west"].indexOf(heading);
  for (const other of flight.state.course.eagles.slice(0, -1)) other.waits = 9999;
  flight.until(({ eagles }) => eagles.at(-1)!.mode === "flying");
  return flight.view.eagles.at(-1)!.heading;
}

const FORK = `
  %%%%%%%%%%%%%
  %.....P.....%
  %.%%%%%%%%%.%
  %......G....%
  %%%%%%%%%%%%%`;

describe("temperaments", () => {
  it("the chaser makes for the bird, whichever way it faces", () => {
    expect(["west", "east"].map((heading) => firstHeading(FORK, ["chaser"], heading))).toEqual(["west", "west"]);
  });

  it("the ambusher cuts ahead of the bird", () => {
    expect(["west", "east"].map((heading) => firstHeading(FORK, ["ambusher"], heading))).toEqual(["west", "east"]);
  });

  it("the flanker takes the side across from the chaser", () => {
    const withChaser = (row: string) =>
      firstHeading(FORK.replace("%.....P.....%", row), ["chaser", "flanker"], "north");
    expect([withChaser("%.G...P.....%"), withChaser("%.....P...G.%")]).toEqual(["east", "west"]);
  });

  it("the shy one comes from afar, and loses its nerve up close", () => {
    const flight = scene(
      `%%%%%%%%%%%%%%%%%%%%\n%P................G%\n${"%..................%\n".repeat(3)}%%%%%%%%%%%%%%%%%%%%`,
      { eagles: ["shy"] },
    );
    const columns = Array.from({ length: 900 }, () => {
      flight.run(1);
      return flight.view.eagles[0].column;
    });
    expect(Math.min(...columns)).toBeOneOf([5, 6, 7]);
    expect(flight.view.status).toBe("playing");
  });

  const LEDGE = "%%%%%%%%%%%%%%\n%%.%%%%%%%%%%%\n%%_%%%%%%%%%%%\n%_P.........G%\n%%%%%%%%%%%%%%";

  it("the diver shows its line and holds still before it dives", () => {
    const flight = scene(LEDGE, { eagles: ["diver"] });
    flight.until(({ eagles }) => eagles[0].mode === "aiming");
    const { x, line } = flight.view.eagles[0];
    expect(line).toContain(flight.view.bird.cell);
    expect(flight.until(({ eagles }) => eagles[0].x !== x)).toBeGreaterThanOrEqual(45);
    expect(flight.until(({ status }) => status === "lost")).toBeLessThan(35);
  });

  it("the diver keeps to its line when the bird leaves it", () => {
    const flight = scene(LEDGE, { eagles: ["diver"] });
    flight.until(({ eagles }) => eagles[0].mode === "aiming");
    flight.step("north");
    flight.game.apply(flight.state, { type: "wait" });
    flight.until(({ eagles }) => eagles[0].mode === "flying");
    expect(flight.view).toMatchObject({ status: "playing", eagles: [{ column: 1, row: 3, line: [] }] });
  });

  it("come from the digits of a file, or in turn", () => {
    expect(scene("%P.%G4G1%").view.eagles.map(({ temperament }) => temperament)).toEqual([
      "chaser",
      "shy",
      "flanker",
      "chaser",
    ]);
  });
});

describe("eagles", () => {
  const APART = "%%%%%%%%%\n%P.%GGG_%\n%%%%____%\n%%%%%%%%%";

  it("leave the nest in turn", () => {
    const flight = scene(APART, { tuning: { holdSeconds: 2, releaseSeconds: 3 } });
    flight.run(600);
    expect(flight.told("eagle-left-nest").map(({ tick }) => Math.floor(tick / 60))).toEqual([2, 5, 8]);
  });

  it("alternate between patrol and hunt", () => {
    const flight = scene(APART, { tuning: { patrolSeconds: 7, huntSeconds: 20 } });
    flight.run(3600);
    const seconds = (type) => flight.told(type).map(({ tick }) => tick / 60);
    expect([seconds("hunt"), seconds("patrol")]).toEqual([
      [8, 35],
      [28, 55],
    ]);
  });

  it("hold still beside the bird at the start, and stay put when walled in", () => {
    const state = wings.create({ seed: "", maze: { type: "rows", rows: ["%%%%%%%", "%.PG%G%", "%%%%%%%"] } });
    wings.apply(state, { type: "run", ticks: 119 });
    expect(wings.view(state)).toMatchObject({ status: "playing", eagles: [{ x: 3000 }, { x: 5000 }] });
    const walledIn = scene("%.P%G%");
    walledIn.run(3600);
    expect(walledIn.view).toMatchObject({ status: "playing", eagles: [{ x: 4000, mode: "nesting" }] });
  });

  it("follow a bird that hides in their nest", () => {
    const flight = scene("%%%%%%%%%\n%P.....G%\n%_%%%%%.%\n%_%.....%\n%%%%%%%%%");
    flight.step("south", "south");
    flight.run(600);
    expect(flight.view.status).toBe("lost");
  });

  it.each(wingsContent.mazes.map(({ id }) => id))("leave a bird alone for the first three seconds of %s", (id) => {
    for (let seed = 0; seed < 20; seed++) {
      const state = wings.create({ seed: `${seed}`, maze: { type: "built-in", id } });
      wings.apply(state, { type: "run", ticks: 180 });
      expect(state.status).toBe("playing");
    }
  });
});
