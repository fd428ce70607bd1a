// How long a player who moves ten times a second waits, while another does each heavy thing at its limit.
// Words pick cases: "flight", "export". "postgres" runs them on PostgreSQL.
import { setTimeout as sleep } from "node:timers/promises";
import { startPostgres } from "../tests/support/postgres.ts";
import { HEAVY_CASES, visitorOf } from "./server/heavy-cases.ts";
import { marcelServer } from "./server/servers.ts";
import { figure } from "./support/measure.ts";

setTimeout(() => {
  console.error("The cases did not finish in ten minutes.");
  process.exit(1);
}, 600_000).unref();

const words = process.argv.slice(2).filter((word) => word !== "postgres" && !word.startsWith("--"));
const cases = HEAVY_CASES.filter(({ title }) => words.length === 0 || words.some((word) => title.includes(word)));
const postgres = process.argv.includes("postgres") ? await startPostgres({ durable: true }) : null;
const server = await marcelServer(await postgres?.database(), { forStalls: true });
const player = await server.join(0);

/** Runs `work`, and gives its time and the longest wait for a move. A wait counts from when the move was due. */
async function whileMoving(work: () => Promise<unknown>) {
  await player.begin("stalls", ["PNNF"]);
  await server.used();
  const began = performance.now();
  let [ended, longest] = [0, 0];
  const working = work().finally(() => (ended = performance.now()));
  working.catch(() => {});
  for (let moves = 0; !ended; moves++) {
    const due = began + moves * 100;
    await sleep(Math.max(0, due - performance.now()));
    await player.move({ type: "move", direction: moves % 2 ? "west" : "east" });
    longest = Math.max(longest, performance.now() - due);
  }
  await working;
  return { ms: ended - began, longest, loopMs: (await server.used()).longestStallMs! };
}

try {
  for (const { title, scales, prepare } of cases) {
    const measure = async (size: number) => whileMoving(await prepare(await visitorOf(server), size, server));
    const tenth = scales ? await measure(0.1) : null;
    const { ms, longest, loopMs } = await measure(1);
    const figures = [
      `${figure(ms / 1000, 1)} s${tenth ? ` (${figure(ms / tenth.ms, 1)}× a tenth of the size)` : ""}`,
      `longest wait ${figure(longest)} ms`,
      `event loop held ${figure(loopMs)} ms`,
    ];
    console.log(`${title.padEnd(48)}${figures.join(", ")}`);
  }
  console.log(`${figure((await server.used()).peakMegabytes)} MB at the peak, with each thread's heap held to 512 MB`);
} finally {
  player.leave();
  await server.stop();
  postgres?.stop();
}
