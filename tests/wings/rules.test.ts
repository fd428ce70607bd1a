import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bonusPoints, lose, score, win } from "../../src/wings/rules.ts";
import { scene } from "./scene.ts";

const BOTH = [false, true];
const table = (rule) => BOTH.flatMap((one) => BOTH.map((other) => rule(one, other)));

describe("the four rules", () => {
  it("hold for every input", () => {
    expect(table((powerUpActive, touchingEagle) => bonusPoints({ powerUpActive, touchingEagle }))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(table((touchingPowerUp, touchingSeed) => score({ touchingPowerUp, touchingSeed }))).toEqual([
      false,
      true,
      true,
      true,
    ]);
    expect(table((powerUpActive, touchingEagle) => lose({ powerUpActive, touchingEagle }))).toEqual([
      false,
      true,
      false,
      false,
    ]);
    const wins = (hasPickedUpAllSeeds) =>
      table((powerUpActive, touchingEagle) => win({ hasPickedUpAllSeeds, powerUpActive, touchingEagle }));
    expect(wins(true)).toEqual([true, false, true, true]);
    expect(wins(false)).toEqual([false, false, false, false]);
  });
});

describe("in play", () => {
  const perched = { tuning: { holdSeconds: 60 } };

  it("a seed is worth 10 and a power-up 50", () => {
    const flight = scene("%P.o_.%");
    flight.step("east");
    expect(flight.view).toMatchObject({ score: 10, seeds: 1, seedsLeft: 1, power: null });
    flight.step("east");
    expect(flight.view).toMatchObject({ score: 60, seeds: 1, rows: ["%    .%"], power: { fading: false } });
  });

  it("the last seed wins, with power-ups left over", () => {
    const flight = scene("%oP.%");
    flight.step("east");
    expect(flight.view.status).toBe("won");
    expect(flight.game.apply(flight.state, { type: "wait" })).toEqual({ ok: false, refusal: { code: "game-over" } });
  });

  it("touching an eagle ends the game and drops every seed", () => {
    const flight = scene("%P...G.%", perched);
    flight.step("east", "east", "east", "east");
    expect(flight.view).toMatchObject({ status: "lost", seeds: 0, seedsDropped: 3, cause: "chaser", stars: 0 });
    expect(flight.told("lost")).toMatchObject([{ seedsDropped: 3, temperament: "chaser" }]);
  });

  it.each([
    ["is a loss with no power-up", 0, "lost"],
    ["is a win with one", 100, "won"],
  ])("the last seed taken under an eagle %s", (_, powerLeft, status) => {
    const flight = scene("%P_.G%", perched);
    flight.steer("east");
    flight.until(({ bird }) => bird.x === 2500);
    flight.state.course.eagles[0].x = 3100;
    flight.state.course.powerLeft = powerLeft;
    flight.run(1);
    expect(flight.view).toMatchObject({ status, seedsLeft: 0 });
  });

  it("meeting head-on always counts as touching, at any speed and distance", () => {
    const speed = (least) => fc.integer({ min: least, max: 160 });
    const meetings = fc.record({
      birdSpeed: speed(40),
      eagleSpeed: speed(10),
      gap: fc.nat(12),
      late: fc.nat(30),
      kind: fc.constantFrom("chaser", "diver"),
    });
    fc.assert(
      fc.property(meetings, ({ birdSpeed, eagleSpeed, gap, late, kind }) => {
        const winds = [{ direction: "east", column: 0, row: 0, width: 30, height: 1 }] as const;
        const flight = scene(`%P${"_".repeat(gap)}G.%`, {
          tuning: { birdSpeed, eagleSpeed },
          eagles: [kind],
          winds: [...winds],
        });
        flight.run(55 + late);
        if (flight.view.status === "playing") flight.steer("east");
        flight.until(({ status }) => status !== "playing");
        expect(flight.view).toMatchObject({ status: "lost", seedsLeft: 1 });
      }),
    );
  });

  it("meeting head-on in the mouth of a tunnel counts too", () => {
    for (let late = 0; late < 16; late++) {
      const flight = scene("%%%%%%%\n_P_%.G_\n%%%%%%%");
      flight.until(({ eagles }) => eagles[0].mode === "flying");
      Object.assign(flight.state.course.eagles[0], { heading: 1, progress: 0 });
      flight.run(1 + late);
      flight.steer("west");
      flight.until(({ status }) => status !== "playing");
      expect(flight.view.status).toBe("lost");
    }
  });

  it("eagles passed over are worth 200, 400, 800, then 1,600, and are sent home", () => {
    const flight = scene("%PoGGGGG____.%", perched);
    flight.steer("east");
    flight.until(({ bird }) => bird.column === 8);
    expect(flight.told("eagle-passed").map(({ points }) => points)).toEqual([200, 400, 800, 1600, 1600]);
    expect(flight.view.score).toBe(4650);
  });

  it("an eagle gives its bonus once for each power-up", () => {
    const flight = scene("%.oPo_G_____%", { tuning: { holdSeconds: 60, powerSeconds: 30 } });
    const flyTo = (direction, column) => {
      flight.steer(direction);
      flight.until(({ bird }) => bird.column === column);
    };
    flyTo("east", 11);
    expect(flight.view.eagles[0]).toMatchObject({ mode: "nesting", bonus: false });
    flyTo("west", 2);
    expect(flight.told("eagle-passed")).toHaveLength(1);
    flyTo("east", 11);
    expect(flight.told("eagle-passed").map(({ points }) => points)).toEqual([200, 200]);
  });

  it("a passed eagle tumbles home from afar, harmless on the way", () => {
    const flight = scene("%.Po__________G%", { tuning: { eagleSpeed: 100 } });
    flight.until(({ eagles }) => eagles[0].column === 6);
    flight.steer("east");
    flight.until(({ eagles }) => eagles[0].mode === "homing");
    flight.steer("west");
    flight.until(({ eagles }) => eagles[0].mode === "nesting");
    expect(flight.view.eagles[0].column).toBe(14);
  });

  it("the power-up warns two seconds before it runs out", () => {
    const flight = scene("%.Po%", { tuning: { powerSeconds: 5 } });
    flight.step("east");
    flight.until(({ power }) => !power);
    const [taken, fading, ended] = (["power-up", "power-fading", "power-ended"] as const).map(
      (type) => flight.told(type)[0].tick,
    );
    expect([fading - taken, ended - taken]).toEqual([180, 300]);
  });

  it("a win earns a star, and one each for the par time and the par score", () => {
    const starsFor = (seconds, points) => {
      const flight = scene("%P.%", { par: { seconds, score: points } });
      flight.run(90);
      flight.step("east");
      return flight.view.stars;
    };
    expect([starsFor(1, 20), starsFor(2, 20), starsFor(1, 10), starsFor(2, 10)]).toEqual([1, 2, 2, 3]);
  });
});
