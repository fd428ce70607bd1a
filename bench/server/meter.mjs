// Loaded into each server under test, to tell the benchmark what the whole process has used.
process.on("message", () => {
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  process.send({ cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakMegabytes: (maxRSS * 1024) / 1e6 });
});
// A server never outlives the benchmark that started it.
process.on("disconnect", () => process.exit());
