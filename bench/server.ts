// The server under load on loopback, beside boardgame.io's on the same rules.
// Words pick runs: "speed" or "players", and "boardgame.io", "sqlite" or "postgres".
import { hasPostgres, startPostgres } from "../tests/support/postgres.ts";
import { measure, ramp } from "./server/load.ts";
import { boardgameServer, marcelServer, type Target } from "./server/servers.ts";
import { figure } from "./support/measure.ts";

const MOST_P99_MS = 50;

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

const runs = chosen(["speed", "players"]);

if (runs.includes("speed")) {
  console.log("100 players, each moving as fast as it is answered");
  const results = await measure(await Promise.all(names.map(start)), {
    players: 100,
    pauseMs: 0,
    warmUp: 100,
    moves: 50,
    rounds: 8,
  });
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

for (const name of runs.includes("players") ? names.filter((each) => each !== "boardgame.io") : []) {
  console.log(`${name}: more and more players, each moving once a second`);
  let most = 0;
  for await (const { players, median, p99, cores, peakMegabytes } of ramp(await start(name), MOST_P99_MS)) {
    if (p99 < MOST_P99_MS) most = players;
    const waits = `median ${figure(median, 1)} ms, p99 ${figure(p99, 1)} ms`;
    console.log(`  ${figure(players).padEnd(7)}${waits}, ${figure(cores, 2)} of a core, ${figure(peakMegabytes)} MB`);
  }
  console.log(`  the most with a p99 under ${MOST_P99_MS} ms: ${most > 0 ? figure(most) : "under 1,000"}`);
}
postgres?.stop();
