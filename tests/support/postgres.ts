import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { aptInstall } from "./apt.ts";

const DEBIAN = "/usr/lib/postgresql";
const isRoot = process.getuid?.() === 0;

function findPrograms(): string | undefined {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((one, other) => Number(other) - Number(one)) : [];
  const folders = [...versions.map((each) => join(DEBIAN, each, "bin")), ...(process.env.PATH ?? "").split(delimiter)];
  return folders.find((folder) => ["initdb", "pg_ctl"].every((name) => existsSync(join(folder, name))));
}

/** Whether PostgreSQL is here, after installing it if that can be done. In CI its absence is a failure. */
export function hasPostgres(): boolean {
  if (!findPrograms()) aptInstall("postgresql");
  if (findPrograms()) return true;
  const advice = "PostgreSQL is missing. Install it (on Debian: apt-get install postgresql) with initdb on PATH.";
  if (process.env.CI) throw new Error(advice);
  console.warn(`${advice} Its tests are skipped.`);
  return false;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await promisify(probe.close.bind(probe))();
  return port;
}

export const POSTGRES_PASSWORD = "a-secret-of-the-database";

export type Postgres = Awaited<ReturnType<typeof startPostgres>>;

/** A cluster of its own, on loopback. `durable` waits for the disk as a real one does, which only benchmarks need. */
export async function startPostgres({ durable = false } = {}) {
  const programs = findPrograms()!;
  const folder = mkdtempSync(join(tmpdir(), "marcel-postgres-"));
  const data = join(folder, "data");
  writeFileSync(join(folder, "password"), POSTGRES_PASSWORD);
  chmodSync(folder, 0o755);
  if (isRoot) spawnSync("chown", ["-R", "postgres", folder]);

  function command(name: string, ...args: string[]): [string, string[], object] {
    const words = [join(programs, name), "-D", data, ...args];
    // PostgreSQL refuses to run as root.
    const [first, ...rest] = isRoot ? ["runuser", "-u", "postgres", "--", ...words] : words;
    const PATH = [process.env.PATH, "/usr/sbin", "/sbin"].join(delimiter);
    return [first!, rest, { cwd: folder, env: { PATH, LC_ALL: "C" } }];
  }
  const run = (name: string, ...args: string[]) => promisify(execFile)(...command(name, ...args));

  const signIn = ["-U", "marcel", "-A", "scram-sha-256", "--pwfile", join(folder, "password")];
  await run("initdb", ...signIn, "-E", "UTF8", "--no-sync");
  const port = await freePort();
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= -c fsync=${durable}`;
  const start = () => run("pg_ctl", "start", "-w", "-t", "300", "-l", join(folder, "log"), "-o", settings);
  const urlOf = (database: string) => `postgres://marcel:${POSTGRES_PASSWORD}@127.0.0.1:${port}/${database}`;
  let databases = 0;

  function stop(): void {
    process.off("exit", stop);
    spawnSync(...command("pg_ctl", "stop", "-m", "immediate"));
    rmSync(folder, { recursive: true, force: true });
  }

  process.on("exit", stop);
  await start();
  return {
    /** The address of a new, empty database. */
    async database(): Promise<string> {
      const name = `marcel_${++databases}`;
      const client = new pg.Client(urlOf("postgres"));
      await client.connect();
      await client.query(`create database ${name}`).finally(() => client.end());
      return urlOf(name);
    },
    /** What all of its processes have used, those that have ended included. Only Linux tells. */
    cpuSeconds(): number {
      if (process.platform !== "linux") return 0;
      const [leader] = readFileSync(join(data, "postmaster.pid"), "utf8").split("\n");
      const children = spawnSync("pgrep", ["-P", leader!], { encoding: "utf8" }).stdout?.match(/\d+/g) ?? [];
      const stats = spawnSync(
        "cat",
        [leader, ...children].map((pid) => `/proc/${pid}/stat`),
        { encoding: "utf8" },
      );
      const ticks = stats.stdout.split("\n").flatMap((line) => line.split(" ").slice(13, 17));
      return ticks.reduce((sum, each) => sum + Number(each), 0) / 100;
    },
    /** Stops without a checkpoint, as in a crash. */
    crash: () => run("pg_ctl", "stop", "-m", "immediate"),
    start,
    stop,
  };
}
