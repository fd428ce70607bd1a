import { below, openStream, seedKey } from "../../src/kernel/random.ts";
import { wingsContent } from "../../src/wings/built-in.ts";
import type { WingsCommand } from "../../src/wings/commands.ts";
import type { MazeContent } from "../../src/wings/content.ts";
import type { WingsEvent } from "../../src/wings/events.ts";
import { wingsGame } from "../../src/wings/game.ts";
import type { WingsSetup } from "../../src/wings/setup.ts";

export const wings = wingsGame(wingsContent);

export const rowsOf = (drawing: string) =>
  drawing
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.replaceAll("_", " "));

/** A maze drawn as text, with `_` for open air. Its eagles hunt after one second, and have no whims. */
export function scene(drawing: string, design: Partial<MazeContent> = {}) {
  const tuning = { holdSeconds: 1, releaseSeconds: 0, patrolSeconds: 0, whim: 0, ...design.tuning };
  const maze = { id: "scene", name: "", about: "", rows: rowsOf(drawing), ...design, tuning };
  const game = wingsGame({ ...wingsContent, mazes: [maze] });
  const state = game.create({ seed: "scene", maze: { type: "built-in", id: "scene" } });
  const events: WingsEvent[] = [];
  const send = (command: WingsCommand) => {
    const outcome = game.apply(state, command);
    if (!outcome.ok) throw new Error(`Refused: ${outcome.refusal.code}`);
    events.push(...outcome.events);
  };
  return {
    game,
    state,
    get view() {
      return game.view(state);
    },
    told: (type: WingsEvent["type"]) => events.filter((event) => event.type === type) as any[],
    steer: (direction) => send({ type: "steer", direction }),
    run: (ticks: number) => send({ type: "run", ticks }),
    step: (...directions) => directions.forEach((direction) => void send({ type: "step", direction })),
    /** Runs tick by tick until the test holds, and gives the ticks that took. */
    until(test: (view: ReturnType<typeof game.view>) => unknown) {
      const start = state.tick;
      while (!test(game.view(state))) {
        if (state.tick - start > 5000) throw new Error("It never happened");
        send({ type: "run", ticks: 1 });
      }
      return state.tick - start;
    },
  };
}

/** Lets a bot fly until the end, or for ten minutes. */
export function flown(bot, setup: WingsSetup, until = (_view) => false) {
  const state = wings.create(setup);
  const dice = openStream(seedKey(setup.seed), "test bot");
  const choose = bot({ random: (limit) => below(dice, limit) });
  const commands: WingsCommand[] = [];
  while (state.status === "playing" && state.tick < 36_000 && !until(wings.view(state))) {
    commands.push(choose({ view: wings.view(state), legal: wings.legal(state) }));
    if (!wings.apply(state, commands.at(-1)!).ok) throw new Error("The bot chose an illegal command");
  }
  return { state, commands, view: wings.view(state) };
}
