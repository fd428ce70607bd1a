// The server under load on loopback, beside boardgame.io's on the same rules. Words pick runs: "sqlite", "100".
import { hasPostgres, startPostgres } from "../tests/support/postgres.ts";
import { type Load, measure } from "./server/load.ts";
import { boardgameServer, marcelServer, type Target } from "./server/servers.ts";
import { figure, median } from "./support/measure.ts";

const LOADS: Record<string, Load & { title: string; rounds: number }> = {
  100: {
    title: "100 players, each moving as fast as it is answered",
    players: 100,
    pauseMs: 0,
    warmUp: 100,
    moves: 300,
    rounds: 5,
  },
  1000: {
    title: "1,000 players, each moving once a second",
    players: 1000,
    pauseMs: 1000,
    warmUp: 5,
    moves: 20,
    rounds: 3,
  },
};
const SERVERS = ["boardgame.io", "sqlite", "postgres"];

function chosen(names: string[]): string[] {
  const asked = names.filter((name) => process.argv.includes(name));
  return asked.length > 0 ? asked : names;
}

setTimeout(() => {
  console.error("The load did not finish in fifteen minutes.");
  process.exit(1);
}, 900_000).unref();

const postgres = chosen(SERVERS).includes("postgres") && hasPostgres() ? await startPostgres({ durable: true }) : null;

async function start(name: string): Promise<Target | null> {
  if (name === "postgres") return postgres && marcelServer(await postgres.database());
  return name === "sqlite" ? marcelServer() : boardgameServer();
}

type Result = Awaited<ReturnType<typeof measure>>;

/** The servers take turns, so that a change in the machine's speed falls on all alike. */
async function takeTurns(load: Load & { rounds: number }): Promise<Map<string, Result[]>> {
  const results = new Map<string, Result[]>();
  for (let round = 0; round < load.rounds; round++) {
    for (const name of chosen(SERVERS)) {
      const target = await start(name);
      if (!target) continue;
      const result = await measure(target, load, name === "postgres" ? postgres?.cpuSeconds : undefined);
      results.set(name, [...(results.get(name) ?? []), result]);
    }
  }
  return results;
}

function report(rounds: Result[], baseline: Result[] | undefined): string {
  const middle = (field: keyof Result): number => median(rounds.map((round) => round[field]));
  const ratios = baseline?.map(({ perCpuSecond }, round) => rounds[round]!.perCpuSecond / perCpuSecond);
  const spread = ratios && `${figure(Math.min(...ratios), 2)} to ${figure(Math.max(...ratios), 2)}`;
  const compared = ratios && rounds !== baseline ? ` (${figure(median(ratios), 2)}×, from ${spread})` : "";
  const onDatabase = middle("perDatabaseSecond");
  return [
    `${figure(middle("perCpuSecond"))} moves per server CPU-second${compared}`,
    ...(Number.isFinite(onDatabase) ? [`${figure(onDatabase)} per database CPU-second`] : []),
    `${figure(middle("perSecond"))} a second`,
    `median ${figure(middle("median"), 1)} ms`,
    `p99 ${figure(middle("p99"), 1)} ms`,
    `${figure(middle("megabytes"))} MB at the peak`,
    `${figure(middle("ended"))} maps ended`,
  ].join(", ");
}

for (const load of chosen(Object.keys(LOADS)).map((name) => LOADS[name]!)) {
  console.log(`${load.title}: the median of ${load.rounds} rounds`);
  const results = await takeTurns(load);
  for (const [name, rounds] of results)
    console.log(`  ${name.padEnd(13)}${report(rounds, results.get("boardgame.io"))}`);
}
postgres?.stop();
