import { CompiledQuery } from "kysely";
import { type Change, Conflict } from "../../play/store.ts";
import type { Engine, Sql } from "./engine.ts";
import { createWrite, rowOf } from "./writes.ts";

interface Job {
  changes: Iterable<Change>;
  resolve(): void;
  reject(error: unknown): void;
}

const SAVEPOINT = CompiledQuery.raw("savepoint job");
const RELEASE = CompiledQuery.raw("release savepoint job");
const ROLL_BACK = CompiledQuery.raw("rollback to savepoint job");

/**
 * A transaction costs as much as a dozen moves. So after one that several shared, the next waits this long for
 * company. A lone player never waits.
 */
const GATHERING_MS = 10;

const loneChange = ({ changes }: Job): Change | undefined =>
  Array.isArray(changes) && changes.length === 1 ? changes[0] : undefined;

/** Commits that arrive together share one transaction, and so one wait for the disk. Each is still all or nothing. */
export function groupCommit(engine: Engine): {
  commit(changes: Iterable<Change>): Promise<void>;
  idle(): Promise<void>;
} {
  const write = createWrite();
  let waiting: Job[] = [];
  let draining: Promise<void> | null = null;
  let crowdedAt = Number.NEGATIVE_INFINITY;

  async function writeJob(sql: Sql, job: Job): Promise<boolean> {
    const lone = loneChange(job);
    if (lone) return write(sql, lone);
    await sql.executeQuery(SAVEPOINT);
    let written = true;
    for (const change of job.changes) {
      written = await write(sql, change);
      if (!written) break;
    }
    if (!written) await sql.executeQuery(ROLL_BACK);
    await sql.executeQuery(RELEASE);
    return written;
  }

  /** Writes the ordinary moves in one statement, where a statement costs a trip over the network. */
  async function writeMoves(sql: Sql, jobs: Job[], written: Map<Job, boolean>): Promise<void> {
    if (!engine.replaceAll) return;
    const moves = new Map<string, { job: Job; change: Extract<Change, { type: "put" }> }>();
    for (const job of jobs) {
      const change = loneChange(job);
      if (change?.type !== "put" || change.table !== "game" || change.record.revision === 1) continue;
      if (!moves.has(change.record.id)) moves.set(change.record.id, { job, change });
    }
    if (moves.size < 2) return;
    const rows = [...moves.values()].map(({ change }) => rowOf("game", change.record));
    const replaced = await engine.replaceAll(sql, "game", rows);
    for (const [id, { job }] of moves) written.set(job, replaced.has(id));
  }

  async function writeGroup(jobs: Job[]): Promise<void> {
    const written = new Map<Job, boolean>();
    try {
      await engine.sql.transaction().execute(async (sql) => {
        await writeMoves(sql, jobs, written);
        for (const job of jobs) if (!written.has(job)) written.set(job, await writeJob(sql, job));
      });
    } catch (cause) {
      const error = engine.explain(cause);
      const isOutage = error !== cause && !(error instanceof Conflict);
      if (jobs.length === 1 || isOutage) for (const job of jobs) job.reject(error);
      // One job's fault must not fail the others.
      else for (const job of jobs) await writeGroup([job]);
      return;
    }
    for (const [job, isWritten] of written) isWritten ? job.resolve() : job.reject(new Conflict());
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const gathering = crowdedAt + GATHERING_MS - performance.now();
      await new Promise((resolve) => (gathering > 0 ? setTimeout(resolve, gathering) : setImmediate(resolve)));
      const jobs = waiting;
      waiting = [];
      const lists = jobs.filter((job) => Array.isArray(job.changes));
      if (lists.length > 0) await writeGroup(lists);
      // A stream of changes can be read only once, so it can't be tried again outside its group.
      for (const job of jobs) if (!Array.isArray(job.changes)) await writeGroup([job]);
      if (jobs.length > 1) crowdedAt = performance.now();
    }
    draining = null;
  }

  return {
    commit: (changes) =>
      new Promise((resolve, reject) => {
        waiting.push({ changes, resolve, reject });
        draining ??= drain();
      }),
    idle: async () => {
      await draining;
    },
  };
}
