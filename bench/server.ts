// The server under load on loopback, beside boardgame.io's on the same rules. Words pick runs: "sqlite", "100".
import { hasPostgres, startPostgres } from "../tests/support/postgres.ts";
import { type Load, measure } from "./server/load.ts";
import { boardgameServer, marcelServer, type Target } from "./server/servers.ts";
import { figure } from "./support/measure.ts";

const LOADS: Record<string, Load & { title: string }> = {
  100: {
    title: "100 players, each moving as fast as it is answered",
    players: 100,
    pauseMs: 0,
    warmUp: 100,
    moves: 300,
  },
  1000: { title: "1,000 players, each moving once a second", players: 1000, pauseMs: 1000, warmUp: 5, moves: 20 },
};
const SERVERS = ["boardgame.io", "sqlite", "postgres"];

function chosen(names: string[]): string[] {
  const asked = names.filter((name) => process.argv.includes(name));
  return asked.length > 0 ? asked : names;
}

setTimeout(() => {
  console.error("The load did not finish in ten minutes.");
  process.exit(1);
}, 600_000).unref();

const postgres = chosen(SERVERS).includes("postgres") && hasPostgres() ? await startPostgres({ durable: true }) : null;

async function start(name: string): Promise<Target | null> {
  if (name === "postgres") return postgres && marcelServer(await postgres.database());
  return name === "sqlite" ? marcelServer() : boardgameServer();
}

for (const load of chosen(Object.keys(LOADS)).map((name) => LOADS[name]!)) {
  console.log(load.title);
  let baseline: number | undefined;
  for (const name of chosen(SERVERS)) {
    const target = await start(name);
    if (!target) continue;
    const result = await measure(target, load, name === "postgres" ? postgres?.cpuSeconds : undefined);
    const ratio = baseline ? ` (${figure(result.perCpuSecond / baseline, 2)}×)` : "";
    if (name === "boardgame.io") baseline = result.perCpuSecond;
    const figures = [
      `${figure(result.perCpuSecond)} moves per server CPU-second${ratio}`,
      ...(Number.isFinite(result.perDatabaseSecond)
        ? [`${figure(result.perDatabaseSecond)} per database CPU-second`]
        : []),
      `${figure(result.perSecond)} a second`,
      `median ${figure(result.median, 1)} ms`,
      `p99 ${figure(result.p99, 1)} ms`,
      `${figure(result.megabytes)} MB at the peak`,
      `${figure(result.ended)} maps ended`,
    ];
    console.log(`  ${name.padEnd(13)}${figures.join(", ")}`);
  }
}
postgres?.stop();
