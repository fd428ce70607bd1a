// This engine beside boardgame.io, in moves per CPU-second. It measures dist/, so build first.
import { fork } from "node:child_process";
import { once } from "node:events";
import { checkSameGames, RUNS } from "./support/engine-runs.ts";
import { figure, median } from "./support/measure.ts";

const WARM_UP_ROUNDS = 6;
const ROUNDS = 21;
const SECONDS = 0.25;

checkSameGames();

// Each run has a process of its own, so that none pays for collecting another's garbage.
const runs = Object.keys(RUNS).map((name) => ({
  name,
  child: fork(new URL("support/engine-runs.ts", import.meta.url), [name]),
  rates: [] as number[],
}));

// They take turns, so that a change in the machine's speed falls on all alike.
for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
  for (const { child, rates } of runs) {
    child.send(SECONDS);
    const [rate] = await once(child, "message");
    if (round >= 0) rates.push(rate);
  }
}
for (const { child } of runs) child.disconnect();
const rate = (name: keyof typeof RUNS) => median(runs.find((run) => run.name === name)!.rates);

console.log(`Per CPU-second, the median of ${ROUNDS} rounds. The first 100 Classic games end in the same states in both.
  Classic, this engine: ${figure(rate("classic"))} moves
  Classic, boardgame.io: ${figure(rate("boardgame"))} moves
  A move that only counts, boardgame.io: ${figure(rate("counting"))} moves
  Wings Quest with four eagles: ${figure(rate("ticks"))} ticks
Classic makes ${figure(rate("classic") / rate("boardgame"))} times boardgame.io's moves (the aim is 50), \
and ${figure(rate("classic") / rate("counting"))} times its counting moves.
Wings Quest makes ${figure(rate("ticks") / rate("boardgame"))} ticks in the time of one boardgame.io Classic move (the aim is 100).`);
