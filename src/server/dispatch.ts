import { type GameService, type Method, ruleOf } from "../play/service/api.ts";
import type { Backend } from "../play/service/backend.ts";
import { TooHeavy } from "../play/service/heavy.ts";
import { localService } from "../play/service/local.ts";
import type { Store } from "../play/service/store.ts";
import { fairQueue } from "./fair-queue.ts";
import { callMethod, type Workers } from "./worker-calls.ts";

/** What lets a server keep heavy work off its event loop. Without it everything runs there. */
export interface Threads {
  workers: Workers;
  /** The backend's store, whose reads fail with `TooHeavy` when they are large. */
  lightStore: Store;
}

/** Whoever makes one request, or all those of one socket. */
export interface Caller {
  /** Whose turn it takes in a queue. */
  readonly key: string;
  /** Signing in and out changes it. */
  accountId: string | null;
}

export interface Call {
  method: Method;
  body: unknown;
  /** Of the body as it was sent. */
  bytes: number;
  caller: Caller;
}

/** A worker's result stays as the JSON of a whole answer. */
export type Outcome = { result: unknown } | { json: Uint8Array };

/** Runs a call on the event loop if it is light, and in a worker if not. */
export type Dispatch = (call: Call) => Promise<Outcome>;

export const resultOf = (outcome: Outcome): unknown =>
  ("json" in outcome ? JSON.parse(new TextDecoder().decode(outcome.json)) : outcome).result;

/** A larger body takes over a few milliseconds to check. */
const LIGHT_BODY_BYTES = 16 << 10;

/** A hash takes one of Node's four helper threads for a fifth of a second, and a daily's seed needs one too. */
const HASHING = { running: 2, runningPerCaller: 2, held: 5000, heldPerCaller: 1000 };

export function dispatcherOf(backend: Backend, threads: Threads | undefined): Dispatch {
  const hashing = fairQueue(HASHING);

  /** Runs calls on the event loop, with a backend that differs from the server's by `changes`. */
  function runnerWith(changes: Partial<Backend>): Dispatch {
    const services = new WeakMap<Caller, GameService>();
    function serviceFor(caller: Caller): GameService {
      const hasher: Backend["hasher"] = {
        hash: (password) => hashing(caller.key, () => backend.hasher.hash(password)),
        verify: (password, hash) => hashing(caller.key, () => backend.hasher.verify(password, hash)),
      };
      const service = localService({
        backend: { ...backend, ...changes, hasher },
        get accountId() {
          return caller.accountId;
        },
        set accountId(id) {
          caller.accountId = id;
        },
      });
      services.set(caller, service);
      return service;
    }
    return async ({ method, body, caller }) => ({
      result: await callMethod(services.get(caller) ?? serviceFor(caller), method, body),
    });
  }

  const runHere = runnerWith({});
  if (!threads) return runHere;
  const { workers, lightStore } = threads;
  const runIfLight = runnerWith({ store: lightStore, lightWorkOnly: true });
  // One caller never has every worker.
  const working = fairQueue({ running: workers.size, runningPerCaller: 1, held: 1000, heldPerCaller: 16 });

  async function runInWorker({ method, body, caller }: Call): Promise<Outcome> {
    const { registration, shortestPassword, addresses } = backend;
    const call = { method, body, accountId: caller.accountId, settings: { registration, shortestPassword, addresses } };
    const { json, accountId } = await working(caller.key, () => workers.run(call));
    caller.accountId = accountId;
    return { json };
  }

  return (call) => {
    const { repeatable, work = repeatable ? "varies" : "light", login } = ruleOf(call.method);
    // A password is hashed from here, in its own queue, whatever comes with it.
    if (work === "heavy" || (call.bytes > LIGHT_BODY_BYTES && !login)) return runInWorker(call);
    if (work === "light") return runHere(call);
    return runIfLight(call).catch((error) => (error instanceof TooHeavy ? runInWorker(call) : Promise.reject(error)));
  };
}
