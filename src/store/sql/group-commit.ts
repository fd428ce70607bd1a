import { Refused } from "../../play/service/refused.ts";
import { Conflict } from "../../play/service/store.ts";
import type { RowChange, RowStore } from "./rows.ts";

interface Job {
  changes: Iterable<RowChange>;
  resolve(): void;
  reject(error: unknown): void;
}

/**
 * A transaction costs as much as a dozen moves. So after one that several shared, the next waits this long for
 * more commits. A lone player never waits.
 */
const BATCH_WINDOW_MS = 10;

/** Commits that arrive together share one transaction, and so one wait for the disk. Each is still all or nothing. */
export function groupCommit(write: RowStore["write"]): {
  commit(changes: Iterable<RowChange>): Promise<void>;
  idle(): Promise<void>;
} {
  let waiting: Job[] = [];
  let draining: Promise<void> | null = null;
  let sharedAt = Number.NEGATIVE_INFINITY;

  async function writeGroup(jobs: Job[]): Promise<void> {
    try {
      const written = await write(jobs.map(({ changes }) => changes));
      for (const [at, job] of jobs.entries()) written[at] ? job.resolve() : job.reject(new Conflict());
    } catch (error) {
      const isOutage = error instanceof Refused;
      if (jobs.length === 1 || isOutage) for (const job of jobs) job.reject(error);
      // One job's fault must not fail the others.
      else for (const job of jobs) await writeGroup([job]);
    }
  }

  async function drain(): Promise<void> {
    while (waiting.length > 0) {
      const wait = sharedAt + BATCH_WINDOW_MS - performance.now();
      await new Promise((resolve) => (wait > 0 ? setTimeout(resolve, wait) : setImmediate(resolve)));
      const jobs = waiting;
      waiting = [];
      const lists = jobs.filter((job) => Array.isArray(job.changes));
      if (lists.length > 0) await writeGroup(lists);
      for (const job of jobs) if (!Array.isArray(job.changes)) await writeGroup([job]);
      if (jobs.length > 1) sharedAt = performance.now();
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
