import { setTimeout as sleep } from "node:timers/promises";
import { openStream, pick, seedKey } from "../../src/kernel/random.ts";
import type { Player, Target } from "./servers.ts";

export interface Load {
  players: number;
  /** Between one player's moves. With 0, each move follows the answer to the last. */
  pauseMs: number;
  /** Moves for each player, before the measuring and in each round of it. */
  warmUp: number;
  moves: number;
  rounds: number;
}

const JOINING_AT_ONCE = 25;

/** Plays Classic with random legal moves, and starts a new map whenever one ends. */
async function seat(player: Player, index: number) {
  const dice = openStream(seedKey("load"), "player", index);
  let maps = 0;
  const begin = () => player.begin(`player ${index}, map ${maps++}`);
  let view = await begin();
  async function move(): Promise<void> {
    view = await player.move(
      pick(
        dice,
        view.options.filter(({ refusal }) => !refusal),
      ).command,
    );
  }
  async function beginIfEnded(): Promise<void> {
    if (view.status !== "playing") view = await begin();
  }
  return { move, beginIfEnded, leave: player.leave };
}

type Seat = Awaited<ReturnType<typeof seat>>;

async function fill(target: Target, players: number, seats: Seat[] = []): Promise<Seat[]> {
  while (seats.length < players) {
    const indexes = Array.from(
      { length: Math.min(JOINING_AT_ONCE, players - seats.length) },
      (_, at) => seats.length + at,
    );
    seats.push(...(await Promise.all(indexes.map(async (index) => seat(await target.join(index), index)))));
  }
  return seats;
}

/** Makes `count` moves for each player, and gives how long each took to be answered. */
async function play(seats: Seat[], count: number, pauseMs: number): Promise<number[]> {
  const waits: number[] = [];
  const began = performance.now();
  const playing = seats.map(async ({ move, beginIfEnded }, index) => {
    for (let made = 0; made < count; made++) {
      // Timed from when the move was due, so that a stall counts against every move that it delays.
      const due = pauseMs > 0 ? began + (made + index / seats.length) * pauseMs : performance.now();
      if (due > performance.now()) await sleep(due - performance.now());
      await move();
      waits.push(performance.now() - due);
      await beginIfEnded();
    }
  });
  await Promise.all(playing);
  return waits;
}

const quantile = (sorted: number[], part: number): number => sorted[Math.floor(sorted.length * part)]!;

/** Adds 500 players at a time, each moving once a second, for as long as the p99 wait stays under `mostMs`. */
export async function* ramp(target: Target, mostMs: number) {
  const seats: Seat[] = [];
  try {
    for (let players = 1000, p99 = 0; p99 < mostMs && players <= 10_000; players += 500) {
      await play(await fill(target, players, seats), players === 1000 ? 3 : 1, 1000);
      const before = await target.used();
      const waits = (await play(seats, 5, 1000)).sort((one, other) => one - other);
      const { cpuSeconds, peakMegabytes } = await target.used();
      p99 = quantile(waits, 0.99);
      yield { players, median: quantile(waits, 0.5), p99, cores: (cpuSeconds - before.cpuSeconds) / 5, peakMegabytes };
    }
  } finally {
    for (const { leave } of seats) leave();
    await target.stop();
  }
}

/** The servers take turns, a short round each, so that a change in the machine's speed falls on all alike. */
export async function measure(targets: Target[], { players, pauseMs, warmUp, moves, rounds }: Load) {
  const tables: { seats: Seat[]; waits: number[] }[] = [];
  try {
    for (const target of targets) tables.push({ seats: await fill(target, players), waits: [] });
    for (const { seats } of tables) await play(seats, warmUp, pauseMs);
    const before = await Promise.all(targets.map((target) => target.used()));
    for (let round = 0; round < rounds; round++) {
      for (const { seats, waits } of tables) waits.push(...(await play(seats, moves, pauseMs)));
    }
    const after = await Promise.all(targets.map((target) => target.used()));
    return tables.map(({ waits }, at) => {
      waits.sort((one, other) => one - other);
      return {
        perCpuSecond: waits.length / (after[at]!.cpuSeconds - before[at]!.cpuSeconds),
        perDatabaseSecond: waits.length / (after[at]!.databaseSeconds! - before[at]!.databaseSeconds!),
        median: quantile(waits, 0.5),
        p99: quantile(waits, 0.99),
        megabytes: after[at]!.peakMegabytes,
      };
    });
  } finally {
    for (const { leave } of tables.flatMap(({ seats }) => seats)) leave();
    for (const target of targets) await target.stop();
  }
}
