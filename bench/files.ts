// How checking a file grows with its size, how soon one past a limit is refused, and what a large backup costs.
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { figure, median } from "./support/measure.ts";

const MARCEL = fileURLToPath(new URL("../dist/marcel.cjs", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "marcel-bench-"));
const [file, usage, probe] = ["file.json", "usage.json", "probe.cjs"].map((name) => join(folder, name)) as [
  string,
  string,
  string,
];
writeFileSync(
  probe,
  `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())))`,
);

/** One run of the built command, start-up included. */
function run(...args: string[]): { code: number | null; seconds: number; cpu: number; megabytes: number } {
  const began = performance.now();
  const { status } = spawnSync(process.execPath, ["-r", probe, MARCEL, ...args], {
    env: { MARCEL_DATA_DIR: join(folder, "data") },
    stdio: "ignore",
  });
  const seconds = (performance.now() - began) / 1000;
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(readFileSync(usage, "utf8"));
  return { code: status, seconds, cpu: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

function report(what: string, expected: number, runs: ReturnType<typeof run>[]): number {
  if (runs.some(({ code }) => code !== expected)) throw new Error(`${what} did not exit with ${expected}`);
  const [seconds, cpu, megabytes] = (["seconds", "cpu", "megabytes"] as const).map((key) =>
    median(runs.map((each) => each[key])),
  );
  console.log(`${what}: ${figure(seconds!, 2)} s, ${figure(cpu!, 2)} s of CPU, ${figure(megabytes!)} MB`);
  return cpu!;
}

function check(what: string, text: string, expected: number): number {
  writeFileSync(file, text);
  return report(
    what,
    expected,
    Array.from({ length: 3 }, () => run("check", file, "--json")),
  );
}

function accounts(count: number, heroes = 3): string {
  const list = Array.from({ length: count }, (_, index) => ({
    credentials: { email: `pupil${index % (count / 2)}@example.org`, password: `word-${index}` },
    ...{ name: `Pupil ${index}`, country: "Romania", favorite_games: ["Go", "Chess"], maps_completed: "3" },
    characters: Array.from({ length: heroes }, (_, hero) => ({
      name: `Hero ${hero}`,
      profession: "Mage",
      level: "4",
      experience: 20,
    })),
  }));
  return JSON.stringify({ accounts: list }, null, 2);
}

try {
  const [few, many] = [1000, 10_000].map((count) => check(`check ${figure(count)} accounts`, accounts(count), 0));
  console.log(`10,000 accounts take ${figure(many! / few!, 1)} times the CPU of 1,000 (at most 12)`);

  const nearLimit = 19 * 2 ** 20;
  check("refuse 10,001 accounts in 18 MB", accounts(10_001, 10), 1);
  check("refuse 21 MB", " ".repeat(21 * 2 ** 20), 1);
  check("refuse 19 MB of [", "[".repeat(nearLimit), 1);
  check("refuse 19 MB of [0,0,…", `[${"0,".repeat(nearLimit / 2)}0]`, 1);
  check("refuse a story of 19 MB", `[{"type":"SHOP","value":"${"\\n".repeat(nearLimit / 2)}"}]`, 1);
  check("refuse a map of 19 MB", "PNNF\n".repeat(nearLimit / 5), 1);

  const [header, first] = readFileSync(
    new URL("../tests/fixtures/backup/version-1.json", import.meta.url),
    "utf8",
  ).split("\n");
  const { id: accountId } = JSON.parse(first!.slice(0, -1)).record;
  writeFileSync(file, `${header}\n${first!.slice(0, -1)}`);
  for (let index = 0; index < 30_000; index++) {
    appendFileSync(
      file,
      `,\n${JSON.stringify({ table: "replay", record: { id: `r${index}`, revision: 1, accountId, file: "A".repeat(20_000) } })}`,
    );
  }
  appendFileSync(file, "\n]}\n");
  const size = `${figure(statSync(file).size / 2 ** 20)} MB`;
  report(`import a backup of ${size}`, 0, [run("import", file)]);
  report(`export a backup of ${size}`, 0, [run("export", file)]);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
