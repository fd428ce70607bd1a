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
    moves: 50,
    rounds: 20,
  },
  1000: {
    title: "1,000 players, each moving once a second",
    players: 1000,
    pauseMs: 1000,
    warmUp: 5,
    moves: 10,
    rounds: 4,
  },
};

function chosen(names: string[]): string[] {
  const asked = names.filter((name) => process.argv.includes(name));
  return asked.length > 0 ? asked : names;
}

setTimeout(() => {
  console.error("The load did not finish in ten minutes.");
  process.exit(1);
}, 600_000).unref();

const names = chosen(["boardgame.io", "sqlite", "postgres"]).filter((name) => name !== "postgres" || hasPostgres());
const postgres = names.includes("postgres") ? await startPostgres({ durable: true }) : null;

async function start(name: string): Promise<Target> {
  if (name === "boardgame.io") return boardgameServer();
  if (name === "sqlite") return marcelServer();
  const server = await marcelServer(await postgres!.database());
  return { ...server, used: async () => ({ ...(await server.used()), databaseSeconds: postgres!.cpuSeconds() }) };
}

for (const load of chosen(Object.keys(LOADS)).map((name) => LOADS[name]!)) {
  console.log(load.title);
  const results = await measure(await Promise.all(names.map(start)), load);
  const baseline = results[names.indexOf("boardgame.io")];
  for (const [at, result] of results.entries()) {
    const { perCpuSecond, perDatabaseSecond, median, p99, megabytes } = result;
    const ratio = baseline && baseline !== result ? ` (${figure(perCpuSecond / baseline.perCpuSecond, 2)}×)` : "";
    const figures = [
      `${figure(perCpuSecond)} moves per server CPU-second${ratio}`,
      ...(Number.isFinite(perDatabaseSecond) ? [`${figure(perDatabaseSecond)} per database CPU-second`] : []),
      `median ${figure(median, 1)} ms`,
      `p99 ${figure(p99, 1)} ms`,
      `${figure(megabytes)} MB at the peak`,
    ];
    console.log(`  ${names[at]!.padEnd(13)}${figures.join(", ")}`);
  }
}
postgres?.stop();
