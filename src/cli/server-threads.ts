import { once } from "node:events";
import { availableParallelism } from "node:os";
import { pathToFileURL } from "node:url";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { Tinypool } from "tinypool";
import { Refused } from "../play/service/refused.ts";
import type { DamagedRow, Store } from "../play/service/store.ts";
import type { Threads } from "../server/dispatch.ts";
import type { WorkerAnswer, WorkerCall } from "../server/worker-calls.ts";
import { receivedError } from "../store/thread-errors.ts";
import type { PoolAnswer, PoolTask } from "./call-worker.ts";
import type { DatabasePlace } from "./open-backend.ts";
import { packagePath } from "./package-root.ts";
import { storeOverPort } from "./server-store.ts";

/** What the event loop may read for one query: about ten milliseconds of parsing. */
const LIGHT_READS = { rowBytes: 256 << 10, totalBytes: 2 << 20 };
const WORKER_HEAP_MB = 448;
const IDLE_WORKER_MS = 120_000;

/** Starts the database's thread and the pool of workers. */
export async function startThreads(
  place: DatabasePlace,
  onDamage: (row: DamagedRow) => void,
): Promise<Threads & { store: Store; close(): Promise<void> }> {
  const database = new Worker(packagePath("dist", "database-worker.js"), { workerData: place });
  const [failure] = await once(database, "message");
  if (failure) throw receivedError(failure);

  function connect(): MessagePort {
    const { port1, port2 } = new MessageChannel();
    database.postMessage(port1, [port1]);
    return port2;
  }

  // At least two, so that one player's long call never keeps everyone else's waiting.
  const size = Math.min(4, Math.max(2, availableParallelism() - 1));
  const pool = new Tinypool({
    filename: pathToFileURL(packagePath("dist", "call-worker.js")).href,
    minThreads: 0,
    maxThreads: size,
    idleTimeout: IDLE_WORKER_MS,
    useAtomics: false,
    resourceLimits: { maxOldGenerationSizeMb: WORKER_HEAP_MB },
  });

  async function run(call: WorkerCall): Promise<WorkerAnswer> {
    const task: PoolTask = { call, port: connect(), place };
    const transferList = [task.port, ...(call.body instanceof Uint8Array ? [call.body.buffer] : [])] as never;
    const answer: PoolAnswer = await pool.run(task, { transferList }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === "ERR_WORKER_OUT_OF_MEMORY" ? new Refused("invalid", "hosting.request.too-large") : error;
    });
    if ("error" in answer) throw receivedError(answer.error);
    return answer;
  }

  const store = storeOverPort(connect(), place, onDamage);
  return {
    store,
    lightStore: store.limitedTo(LIGHT_READS),
    workers: { size, run },
    async close() {
      await Promise.all([pool.destroy(), store.close()]);
      database.postMessage(null);
      await once(database, "exit");
    },
  };
}
