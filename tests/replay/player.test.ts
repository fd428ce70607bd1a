import { expect, test } from "vitest";
import { KEY_FRAME_EVERY } from "../../src/replay/format.ts";
import { createPlayer, type PlayerOf } from "../../src/replay/player.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { TILE } from "../../src/wings/units.ts";
import { book, planFor, play, record } from "../bots/games.ts";
import { forge } from "./forge.ts";

const open = (file: Uint8Array) => createPlayer(readReplay(file).value!);
const flies = (command: any) => command.type === "fly";

async function campaignWithFlight() {
  for (let index = 0; index < 20; index++) {
    const played = await play(planFor("campaign", { maxSteps: 1000 }), "skilled", index);
    if (played.parts.slice(0, -1).some(({ commands }) => commands.some(flies))) return played;
  }
  throw new Error("The skilled bot never took wing");
}

const campaign = await campaignWithFlight();
const { file } = record("campaign", campaign.parts);

test("seeking in any order shows the view that the game showed at that step", () => {
  const shown = campaign.parts.flatMap(({ setup, commands }: any) => {
    const state = book.rpg.create(setup);
    return [
      book.rpg.view(state),
      ...commands.map((command: any) => book.rpg.apply(state, command) && book.rpg.view(state)),
    ];
  });
  const player = open(file);
  expect(player.last).toBe(shown.length - 1);
  expect(player.last).toBeGreaterThan(KEY_FRAME_EVERY);
  for (let turn = 0; turn < 300; turn++) {
    const at = (turn * 7919) % shown.length;
    player.seek(at);
    if (shown[at].flight)
      expect(player.view).toHaveProperty("flight.view", { ...shown[at].flight.view, memory: undefined });
    else expect(player.view).toEqual({ ...shown[at], memory: undefined });
  }
});

test("it plays, pauses, steps, changes speed, stops at the end and starts again", () => {
  const player = open(file);
  player.advance(5000);
  const reached = player.position;
  expect(reached).toBeGreaterThan(2);
  player.toggle();
  expect([player.advance(5000), player.position]).toEqual([false, reached]);
  player.stepBy(-1);
  expect(player).toMatchObject({ position: reached - 1, step: reached - 1, playing: false });

  player.seek(-5);
  player.changeSpeed(1);
  player.toggle();
  player.advance(2500);
  expect(player).toMatchObject({ position: reached, speed: 2 });
  expect(player.recent(2)).toEqual([reached - 1, reached].map((at) => player.replay.frames[at]?.events));

  player.advance(Infinity);
  expect(player).toMatchObject({ position: player.last, step: campaign.steps, playing: false });
  player.toggle();
  expect(player).toMatchObject({ position: 0, playing: true });
});

test("a damaged frame holds the last good view, and later ones still play", () => {
  const player = open(forge(file, (_, frames) => (frames[2].delta = { hero: 7 })));
  player.seek(1);
  const good = player.view;
  player.stepBy(1);
  expect(player).toMatchObject({ damaged: true, view: good });
  player.seek(player.last);
  expect(player.damaged).toBe(false);
});

test("a flight in real time takes as long as it took, and glides close to where the bird really was", () => {
  const setup = { seed: "glide", maze: { type: "built-in", id: book.wingsContent.mazes[0]!.id } } as const;
  const commands = (["west", "north", "east", "south", "west"] as const).flatMap((direction) => [
    { type: "steer", direction } as const,
    { type: "run", ticks: 45 } as const,
  ]);
  const state = book.wings.create(setup);
  const truth = [];
  for (const command of commands) {
    if (command.type === "steer") book.wings.apply(state, command);
    else
      for (let tick = 0; tick < 45; tick++)
        truth.push(book.wings.apply(state, { type: "run", ticks: 1 }) && book.wings.view(state));
  }
  const player = open(record("wings", [{ setup, commands }]).file) as PlayerOf<"wings">;
  expect(verifyReplay(player.replay, book).type).toBe("verified");
  expect(player.duration).toBeCloseTo((truth.at(-1)!.tick * 1000) / 60);
  for (const { bird } of truth) {
    player.advance(1000 / 60);
    expect(Math.abs(player.view.bird.x - bird.x) + Math.abs(player.view.bird.y - bird.y)).toBeLessThan(TILE / 2);
  }
});

test("a flight sent as one batch from the aerie is shown tile by tile", () => {
  const part: any = campaign.parts.find(({ commands }) => commands.some(flies));
  const first = part.commands.findIndex(flies);
  const count = part.commands.slice(first).findIndex((command: any) => !flies(command));
  const moves = part.commands.slice(first, first + count).flatMap((command: any) => command.moves);
  const batched = part.commands.toSpliced(first, count, { type: "fly", moves: [...moves, { type: "wait" }] });
  const [single, batch] = [part.commands, batched].map((commands) =>
    open(record("campaign", [{ ...part, commands }]).file),
  );
  expect(batch).toMatchObject({ last: single!.last, duration: single!.duration, steps: batched.length });
  expect(verifyReplay(batch!.replay, book).type).toBe("verified");
});
