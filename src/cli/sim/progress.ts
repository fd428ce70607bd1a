import type { Text } from "../../text/text.ts";

/** Short runs show nothing. A log gets a line now and then, and a terminal one line that is written over. */
const QUIET_MS = 1000;
const LOG_EVERY_MS = 5000;
const CLEAR_LINE = "\r\x1b[K";

export interface Progress {
  show(done: number): void;
  clear(): void;
}

export function progressLine(text: Text, games: number): Progress {
  const { stderr } = process;
  const live = stderr.isTTY && process.env.TERM !== "dumb";
  const began = performance.now();
  let due = QUIET_MS;
  return {
    show(done) {
      const elapsed = performance.now() - began;
      if (elapsed < due || done === 0) return;
      const seconds = Math.ceil((elapsed * (games - done)) / done / 1000);
      const line = text.say("bots.sim.progress", { done, games, share: done / games, seconds });
      stderr.write(live ? CLEAR_LINE + line : `${line}\n`);
      if (!live) due = elapsed + LOG_EVERY_MS;
    },
    clear() {
      if (live) stderr.write(CLEAR_LINE);
    },
  };
}
