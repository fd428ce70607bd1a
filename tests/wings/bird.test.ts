import { expect, it } from "vitest";
import { scene } from "./scene.ts";

const SIDE_ROAD = `
  %%%%%%%%%%%%%
  %%%%%%%%.%%%%
  %%%%%%%%_%%%%
  %%%%%%%%_%%%%
  %P__________%
  %%%%%%%%%%%%%`;

function tilesInASecond(tile: string, design = {}) {
  const flight = scene(`%P${tile.repeat(30)}.%`, design);
  flight.steer("east");
  flight.run(60);
  return flight.view.bird.x / 1000 - 1;
}

it("covers 7.5 tiles a second, and a little less while eating", () => {
  expect(tilesInASecond("_")).toBe(7.5);
  expect(tilesInASecond(".")).toBeCloseTo(6.8, 1);
});

it("is carried by a tailwind and held back by a headwind, but not by a crosswind", () => {
  const inWind = (direction) =>
    tilesInASecond("_", { winds: [{ direction, column: 0, row: 0, width: 40, height: 1 }] });
  expect(["east", "west", "north"].map(inWind)).toEqual([expect.closeTo(10.1, 1), expect.closeTo(5.4, 1), 7.5]);
});

it("reverses at once, between two tiles", () => {
  const flight = scene(SIDE_ROAD);
  flight.steer("east");
  flight.run(2);
  flight.steer("west");
  flight.run(1);
  expect(flight.view.bird).toMatchObject({ x: 1125, heading: "west" });
});

it("takes a turn that was pressed a little early", () => {
  const flight = scene(SIDE_ROAD);
  flight.steer("east");
  flight.until(({ bird }) => bird.x >= 6000);
  flight.steer("north");
  flight.run(60);
  expect(flight.view.status).toBe("won");
});

it("forgets a stale turn, and stops at the wall", () => {
  const flight = scene(SIDE_ROAD);
  flight.steer("east");
  flight.until(({ bird }) => bird.x >= 3000);
  flight.steer("north");
  flight.run(120);
  expect(flight.view.bird).toMatchObject({ x: 11_000, y: 4000, moving: false });
});

it("gains on a corner that it turns early", () => {
  const ticksTurningAt = (x: number) => {
    const flight = scene(SIDE_ROAD);
    flight.steer("east");
    flight.until(({ bird }) => bird.x >= x);
    flight.steer("north");
    flight.until(({ status }) => status === "won");
    return flight.view.tick;
  };
  expect(ticksTurningAt(8000) - ticksTurningAt(7000)).toBe(3);
});

it("goes through tunnels both across and down", () => {
  const flight = scene("%_%%\n_P._\n%_%%");
  flight.step("north", "north");
  expect(flight.view.bird).toMatchObject({ column: 1, row: 2 });
  flight.step("north", "west", "west");
  expect(flight.view.bird).toMatchObject({ column: 3, row: 1 });
});

it("treats a gap that faces a wall as a wall", () => {
  const flight = scene("%%%\nP.%\n%%%");
  expect(flight.game.legal(flight.state)).toEqual([{ type: "step", direction: "east" }, { type: "wait" }]);
});

it("moves exactly one tile for a step, and none for a wait", () => {
  const flight = scene(SIDE_ROAD);
  flight.step("east", "east");
  expect(flight.view).toMatchObject({ tick: 16, bird: { x: 3000 } });
  flight.game.apply(flight.state, { type: "wait" });
  expect(flight.view).toMatchObject({ tick: 24, bird: { x: 3000 } });
});
