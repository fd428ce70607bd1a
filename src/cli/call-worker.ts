// A thread of a server's pool. It runs one heavy call at a time, on the database that it is given a port to.
import { getPriority, setPriority } from "node:os";
import type { MessagePort } from "node:worker_threads";
import { Tinypool } from "tinypool";
import { answerCall, gzip, type WorkerAnswer, type WorkerCall } from "../server/worker-calls.ts";
import { scryptHasher } from "../store/scrypt.ts";
import { type SentError, sentError } from "../store/thread-errors.ts";
import type { DatabasePlace } from "./open-backend.ts";
import { storeOverPort } from "./server-store.ts";

export interface PoolTask {
  call: WorkerCall;
  port: MessagePort;
  place: DatabasePlace;
}

export type PoolAnswer = WorkerAnswer | { error: SentError };

// Players' moves come first where cores are few. Only Linux gives each thread a priority of its own.
if (process.platform === "linux") setPriority(Math.max(getPriority(), 10));

export default async function run({ call, port, place }: PoolTask): Promise<unknown> {
  const store = storeOverPort(port, place);
  try {
    const answer = await answerCall(
      { ...call.settings, store, hasher: scryptHasher, hosted: true, now: Date.now, gzip },
      call,
    );
    // Handed over and not copied, since the main thread would do the copying.
    return Tinypool.move({
      [Tinypool.transferableSymbol]: [answer.json.buffer],
      [Tinypool.valueSymbol]: answer,
    } as never);
  } catch (error) {
    return { error: sentError(error) } satisfies PoolAnswer;
  } finally {
    await store.close();
  }
}
