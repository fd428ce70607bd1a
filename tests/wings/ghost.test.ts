import { expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import { FreeFlight } from "../../src/play/presenters/flying/free-flight.ts";
import { rivalsIn } from "../../src/play/presenters/flying/rivals.ts";
import { describeRace, raceText } from "../../src/text/wings/ghost.ts";
import { ghostAt } from "../../src/wings/ghost.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";

const mazeId = "kitchen-garden";

async function player(backend: any, login: string) {
  const service = visitor(backend);
  await service.register({ login, password: "long enough" } as any);
  return service;
}

async function takeOff(service: any, rival?: any) {
  const flight = await service.startFlight({ maze: { type: "built-in", id: mazeId }, pace: "step" });
  const free = new FreeFlight(service, flight, { rival });
  await free.meetGhost();
  return free;
}

/** Gives the view after each move. */
async function flyToEnd({ presenter }: FreeFlight, well: boolean) {
  const pilot = wingsBots.skilled({ random: () => 0 });
  const views = [];
  while (presenter.phase !== "over") {
    const move: any = well ? pilot({ view: presenter.view, legal: presenter.legal }) : {};
    if (move.direction) presenter.press(move.direction);
    else presenter.hover();
    views.push(presenter.view);
  }
  await presenter.save();
  return views;
}

it("the ghost of one's best flight is where the bird was, for its owner and from the board", async () => {
  const backend = testBackend();
  const [ana, ion] = [await player(backend, "ana"), await player(backend, "ion")];
  await expect(takeOff(ana, { mazeId })).rejects.toMatchObject({ key: "ghost.none" });
  const best = await flyToEnd(await takeOff(ana), true);
  await flyToEnd(await takeOff(ana), false);

  const rivals = await rivalsIn(ion, english, (await ion.mazes({}))[0]!, "step");
  expect(rivals).toHaveLength(1);
  for (const free of [await takeOff(ana, { mazeId }), await takeOff(ion, rivals[0]!.value)]) {
    const ghost = free.presenter.ghost!;
    const placeOf = ({ bird, seedsLeft }: any) => [bird.x, bird.y, seedsLeft];
    expect(best.map(({ tick }) => placeOf(ghostAt(ghost, tick)))).toEqual(best.map(placeOf));
    expect(free.flight.ranked).toBe(true);
    // Trying again keeps the rival out of the request.
    await expect(free.retry("step")).resolves.toMatchObject({ purpose: "own" });
  }
  expect((await takeOff(ion, { ...rivals[0]!.value, mazeId: "orchard" })).presenter.ghost).toBeNull();
});

it("a race is told by seeds on the way, and by the clock at the end", () => {
  const moment = (tick: number, seedsLeft: number, column: number, status = "playing"): any => ({
    ...{ tick, seedsLeft, status, score: 0 },
    bird: { column, row: column, x: 1000 * column, y: 1000 },
  });
  const ghost: any = [moment(0, 9, 1), moment(60, 5, 3), moment(120, 0, 20, "won")];
  expect([30, 90].map((tick) => ghostAt(ghost, tick).bird.x)).toEqual([2000, 3000]);
  expect(describeRace(english, moment(60, 7, 2), ghost)).toEqual([
    "2 seeds behind the ghost.",
    "Ghost: 1 tile south and 1 tile east.",
  ]);
  expect(raceText(english, moment(60, 4, 2), ghost)).toBe("1 seed ahead of the ghost.");
  expect(raceText(english, moment(60, 0, 2, "won"), ghost)).toMatch(/^You beat the ghost by 1/);
  expect(raceText(english, moment(240, 0, 2, "won"), ghost)).toMatch(/^The ghost beat you by 2/);
  expect(raceText(english, moment(240, 3, 2), [ghost[0], moment(60, 5, 3, "lost")])).toBe("The ghost has been caught.");
});
