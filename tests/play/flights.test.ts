import { expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import type { Flight } from "../../src/play/shapes.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { wingsGame } from "../../src/wings/game.ts";
import { testRealm, visitor } from "../support/realm.ts";

const wings = wingsGame(wingsContent);
const [first, second] = wingsContent.mazes.map(({ id }) => ({ type: "built-in", id }) as const);

function botCommands(flight: Flight) {
  const state = wings.restore(flight.snapshot);
  const bot = wingsBots.skilled({ random: () => 0 });
  const commands = [];
  while (wings.status(state) === "playing") {
    commands.push(bot({ view: wings.view(state), legal: wings.legal(state) }));
    wings.apply(state, commands.at(-1)!);
  }
  return commands;
}

async function player() {
  const play = visitor(testRealm());
  await play.playAsGuest();
  return play;
}

it("unlocks the next maze with a win, and keeps the best of each figure", async () => {
  const play = await player();
  await expect(play.startFlight({ maze: second!, pace: "step" })).rejects.toThrow("play.maze.locked");
  const flight = await play.startFlight({ maze: first!, pace: "step", seed: "calm" });
  expect((await play.saveFlight({ ...flight, commands: botCommands(flight) })).status).toBe("won");
  const after = await play.mazes({});
  expect(after.slice(0, 3).map(({ unlocked }) => unlocked)).toEqual([true, true, false]);

  const idle = await play.startFlight({ maze: first!, pace: 100, seed: "calm" });
  expect(idle.earlierRecord).toEqual(after[0]?.record);
  const lost = await play.saveFlight({ ...idle, commands: Array(20).fill({ type: "run", ticks: 3600 }) });
  expect(lost).toMatchObject({ status: "lost", replayId: idle.gameId });
  expect(await play.mazes({})).toEqual(after);
});

it("resumes a paused flight at its own pace, and saves each batch once", async () => {
  const play = await player();
  const flight = await play.startFlight({ maze: first!, pace: 75 });
  const batch = { gameId: flight.gameId, turn: 0, commands: [{ type: "run", ticks: 10 } as const] };
  const saved = await play.saveFlight(batch);
  expect(await play.saveFlight(batch)).toEqual(saved);
  expect((await play.mazes({}))[0]?.saved).toBe(true);
  expect(await play.startFlight({ maze: first!, pace: "step", resume: true })).toEqual(saved);
  expect((await play.startFlight({ maze: first!, pace: 100, resume: true, seed: "other" })).turn).toBe(0);
});

it("saves nothing of a batch that could not have been flown", async () => {
  const play = await player();
  const flight = await play.startFlight({ maze: { type: "rows", rows: ["%%%%%", "%P..%", "%%%%%"] }, pace: "step" });
  const commands = [{ type: "step", direction: "east" } as const, { type: "step", direction: "north" } as const];
  await expect(play.saveFlight({ ...flight, commands })).rejects.toMatchObject({ values: { step: 2 } });
  expect(await play.openFlight(flight)).toEqual(flight);
});

it("opens a locked maze for a friend's seed, without unlocking it", async () => {
  const play = await player();
  const flight = await play.startFlight({ maze: second!, pace: "step", seed: "calm" });
  await play.saveFlight({ ...flight, commands: botCommands(flight) });
  expect((await play.mazes({}))[1]).toMatchObject({ unlocked: false, record: null });
});
