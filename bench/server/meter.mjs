// Loaded into each server under test, to tell the benchmark what the whole process has used.
import { monitorEventLoopDelay } from "node:perf_hooks";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  // Its timer costs CPU, so only a benchmark that wants it asks for it.
  const delays = process.env.METER_STALLS ? monitorEventLoopDelay({ resolution: 5 }) : null;
  delays?.enable();
  process.on("message", () => {
    const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
    const longestStallMs = delays && delays.max / 1e6;
    delays?.reset();
    process.send({
      cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
      peakMegabytes: (maxRSS * 1024) / 1e6,
      longestStallMs,
    });
  });
  // A server never outlives the benchmark that started it.
  process.on("disconnect", () => process.exit());
}
