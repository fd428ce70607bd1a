import { SingleBar } from "cli-progress";

/** Quick work shows nothing. */
const QUIET_MS = 1000;
const LOG_EVERY_MS = 5000;

export interface ProgressBar {
  show(done: number, total: number): void;
  /** Takes the bar away. The next `show` brings it back. */
  clear(): void;
}

/** A bar on a terminal's standard error, and a line every few seconds in a log. */
export function progressBar(describe: (done: number, total: number, secondsLeft: number) => string): ProgressBar {
  const isDrawn = process.stderr.isTTY && process.env.TERM !== "dumb";
  const bar = new SingleBar({ format: "[{bar}] {line}", barsize: 16, clearOnComplete: true, linewrap: true });
  const began = performance.now();
  let due = QUIET_MS;
  return {
    show(done, total) {
      const elapsed = performance.now() - began;
      if (elapsed < due || done === 0) return;
      const line = describe(done, total, Math.ceil((elapsed * (total - done)) / done / 1000));
      // The library logs from a timer, which work that never yields would starve.
      if (!isDrawn) process.stderr.write(`${line}\n`);
      else if (bar.isActive) bar.update(done, { line });
      else bar.start(total, done, { line });
      due = elapsed + (isDrawn ? 100 : LOG_EVERY_MS);
    },
    clear: () => bar.stop(),
  };
}
