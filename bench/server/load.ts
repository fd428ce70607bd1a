import { setTimeout as sleep } from "node:timers/promises";
import { openStream, pick, seedKey } from "../../src/kernel/random.ts";
import type { Player, Target } from "./servers.ts";

export interface Load {
  players: number;
  /** Between one player's moves. With 0, each move follows the answer to the last. */
  pauseMs: number;
  /** Moves for each player, before the measuring and during it. */
  warmUp: number;
  moves: number;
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
  async function beginIfEnded(): Promise<number> {
    if (view.status === "playing") return 0;
    view = await begin();
    return 1;
  }
  return { move, beginIfEnded, leave: player.leave };
}

/** Runs a fixed number of moves, and stops the server. `alsoUsed` adds the CPU time of a database's processes. */
export async function measure(target: Target, { players, pauseMs, warmUp, moves }: Load, alsoUsed = () => 0) {
  const seats: Awaited<ReturnType<typeof seat>>[] = [];

  async function play(count: number) {
    const waits: number[] = [];
    const began = performance.now();
    let ended = 0;
    const playing = seats.map(async ({ move, beginIfEnded }, index) => {
      for (let made = 0; made < count; made++) {
        // Timed from when the move was due, so that a stall counts against every move that it delays.
        const due = pauseMs > 0 ? began + (made + index / players) * pauseMs : performance.now();
        if (due > performance.now()) await sleep(due - performance.now());
        await move();
        waits.push(performance.now() - due);
        const over = await beginIfEnded();
        ended += over;
      }
    });
    await Promise.all(playing);
    return { waits: waits.sort((one, other) => one - other), ended, seconds: (performance.now() - began) / 1000 };
  }

  try {
    while (seats.length < players) {
      const indexes = Array.from(
        { length: Math.min(JOINING_AT_ONCE, players - seats.length) },
        (_, at) => seats.length + at,
      );
      seats.push(...(await Promise.all(indexes.map(async (index) => seat(await target.join(index), index)))));
    }
    await play(warmUp);
    const [before, databaseBefore] = [await target.used(), alsoUsed()];
    const { waits, ended, seconds } = await play(moves);
    const [after, databaseAfter] = [await target.used(), alsoUsed()];
    return {
      perSecond: waits.length / seconds,
      perCpuSecond: waits.length / (after.cpuSeconds - before.cpuSeconds),
      perDatabaseSecond: waits.length / (databaseAfter - databaseBefore),
      median: waits[waits.length >> 1]!,
      p99: waits[Math.floor(waits.length * 0.99)]!,
      megabytes: after.peakMegabytes,
      ended,
    };
  } finally {
    for (const { leave } of seats) leave();
    await target.stop();
  }
}
