import { expect, it } from "vitest";
import { wingsBots } from "../../src/bots/wings/built-in.ts";
import type { Flight } from "../../src/play/service/shapes.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import { wingsGame } from "../../src/wings/game.ts";
import { testBackend, visitor } from "../support/backend.ts";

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
  const service = visitor(testBackend());
  await service.playAsGuest();
  return service;
}

it("unlocks the next maze with a win, and keeps the best of each figure", async () => {
  const service = await player();
  await expect(service.startFlight({ maze: second!, pace: "step" })).rejects.toThrow("play.maze.locked");
  const flight = await service.startFlight({ maze: first!, pace: "step", seed: "calm" });
  expect((await service.saveFlight({ ...flight, commands: botCommands(flight) })).status).toBe("won");
  const after = await service.mazes({});
  expect(after.slice(0, 3).map(({ unlocked }) => unlocked)).toEqual([true, true, false]);

  const idle = await service.startFlight({ maze: first!, pace: 100, seed: "calm" });
  expect(idle.earlierRecord).toEqual(after[0]?.record);
  const lost = await service.saveFlight({ ...idle, commands: Array(20).fill({ type: "run", ticks: 3600 }) });
  expect(lost).toMatchObject({ status: "lost", replayId: idle.gameId });
  expect(await service.mazes({})).toEqual(after);
});

it("resumes a paused flight at its own pace, and saves each batch once", async () => {
  const service = await player();
  const flight = await service.startFlight({ maze: first!, pace: 75 });
  const batch = { gameId: flight.gameId, turn: 0, commands: [{ type: "run", ticks: 10 } as const] };
  const saved = await service.saveFlight(batch);
  expect(await service.saveFlight(batch)).toEqual(saved);
  expect((await service.mazes({}))[0]?.saved).toBe(true);
  expect(await service.startFlight({ maze: first!, pace: "step", resume: true })).toEqual(saved);
  expect((await service.startFlight({ maze: first!, pace: 100, resume: true, seed: "other" })).turn).toBe(0);
});

it("saves nothing of a batch that could not have been flown", async () => {
  const service = await player();
  const flight = await service.startFlight({ maze: { type: "rows", rows: ["%%%%%", "%P..%", "%%%%%"] }, pace: "step" });
  const commands = [{ type: "step", direction: "east" } as const, { type: "step", direction: "north" } as const];
  await expect(service.saveFlight({ ...flight, commands })).rejects.toMatchObject({ values: { step: 2 } });
  expect(await service.openFlight(flight)).toEqual(flight);
});

it("opens a locked maze for a friend's seed, without unlocking it", async () => {
  const service = await player();
  const flight = await service.startFlight({ maze: second!, pace: "step", seed: "calm" });
  await service.saveFlight({ ...flight, commands: botCommands(flight) });
  expect((await service.mazes({}))[1]).toMatchObject({ unlocked: false, record: null });
});
