import type { OnProgress } from "../../play/files/tally.ts";
import type { Context } from "../context.ts";

const WIDTH = 30;

/** A bar on a terminal, and a line for every tenth anywhere else. `clear` takes the bar away. */
export function progressBar({ text, warn }: Context): { show: OnProgress; clear(): void } {
  const { stderr } = process;
  const isDrawn = stderr.isTTY && process.env.TERM !== "dumb";
  // Quick work shows nothing, and lines, which stay, wait longer than a bar.
  const from = Date.now() + (isDrawn ? 500 : 3000);
  let shown = -1;
  return {
    show(done, total) {
      const step = Math.floor((done / total) * (isDrawn ? 1000 : 10));
      if (step === shown || Date.now() < from) return;
      shown = step;
      const line = text.say("files.import.progress", { done, total });
      if (!isDrawn) return warn(line);
      const filled = Math.round((done / total) * WIDTH);
      stderr.write(`\r[${"#".repeat(filled)}${"-".repeat(WIDTH - filled)}] ${line}\x1b[K`);
    },
    clear() {
      if (isDrawn && shown >= 0) stderr.write("\r\x1b[K");
    },
  };
}
