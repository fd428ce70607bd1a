export const median = (values: number[]): number => values.toSorted((one, other) => one - other)[values.length >> 1]!;

export const figure = (value: number, decimals = 0): string =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** User and system time of the whole process, so the garbage collector's threads count. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Calls `batch`, which says how much it did, for this many CPU-seconds. Gives the amount per CPU-second. */
export function perCpuSecond(seconds: number, batch: () => number): number {
  const began = cpuSeconds();
  let done = 0;
  while (cpuSeconds() - began < seconds) done += batch();
  return done / (cpuSeconds() - began);
}
