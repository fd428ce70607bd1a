import { NOT_TIMED } from "./job.ts";

const CHECK_MS = 100;

/**
 * Calls `onHang` once a bot has stayed at one step for `seconds`, and gives a function that ends the watch. It counts
 * its checks, not the time, so a suspended or busy run blames no bot.
 */
export function watchForHang(position: Int32Array, seconds: number, onHang: () => void): () => void {
  let last = "";
  let checks = 0;
  const timer = setInterval(() => {
    const now = position.join();
    checks = now === last && position[1] !== NOT_TIMED ? checks + 1 : 0;
    last = now;
    if (checks * CHECK_MS >= seconds * 1000) onHang();
  }, CHECK_MS);
  return () => clearInterval(timer);
}
