import { Refused } from "../play/service/refused.ts";

export interface QueueLimits {
  /** Tasks that run at once, in all and for one caller. */
  running: number;
  runningPerCaller: number;
  /** Tasks that wait or run, in all and for one caller. */
  held: number;
  heldPerCaller: number;
}

export type FairQueue = <Result>(caller: string, task: () => Promise<Result>) => Promise<Result>;

interface Lane {
  running: number;
  waiting: (() => void)[];
}

/** Callers take turns, so that one with many tasks delays another by one task at most. */
export function fairQueue(limits: QueueLimits): FairQueue {
  /** In the order of their turns. */
  const lanes = new Map<string, Lane>();
  let [running, held] = [0, 0];

  function startNext(): void {
    for (const lane of lanes.values()) {
      if (running === limits.running) return;
      const start = lane.running < limits.runningPerCaller && lane.waiting.shift();
      if (!start) continue;
      running++;
      lane.running++;
      start();
    }
  }

  return async (caller, task) => {
    const lane = lanes.get(caller) ?? { running: 0, waiting: [] };
    const isCallersFull = lane.running + lane.waiting.length >= limits.heldPerCaller;
    if (isCallersFull) throw new Refused("too-many", "upkeep.queue.full");
    if (held >= limits.held) throw new Refused("unavailable", "hosting.request.busy");
    lanes.set(caller, lane);
    held++;
    await new Promise<void>((start) => {
      lane.waiting.push(start);
      startNext();
    });
    try {
      return await task();
    } finally {
      held--;
      running--;
      lane.running--;
      lanes.delete(caller);
      if (lane.running + lane.waiting.length > 0) lanes.set(caller, lane);
      startNext();
    }
  };
}
