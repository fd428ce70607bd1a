import type { Press } from "./keys.ts";

/** What the keys do on a screen. */
export type KeyUse = "choosing" | "steering" | "typing";

/** A second press this soon after a screen appears was made before the player saw it. */
const UNSEEN_MS = 300;
/** A held key first repeats after 250 to 500 ms, or after 660 ms on a bare X server. */
const FIRST_REPEAT_MS = 700;
/** From then on, keyboards repeat it faster than this. */
const REPEAT_MS = 150;

/**
 * Keys that wait to be read, less those that the player did not mean for the screen on show. A terminal never says that
 * a key was let go, so a held or doubled key is known only by coming again, and soon.
 */
export class KeyQueue {
  readonly #presses: (Press & { at: number })[] = [];
  #screen: unknown;
  #use: KeyUse = "choosing";
  /** Until this time, the key that led to this screen counts for nothing. */
  #deafUntil = 0;

  get isEmpty(): boolean {
    return this.#presses.length === 0;
  }

  add(press: Press, now: number): void {
    this.#presses.push({ ...press, at: now });
  }

  /** Says which screen the next keys are for. Any value will do that stays the same for as long as the screen does. */
  face(screen: unknown, use: KeyUse, now: number): void {
    if (screen === this.#screen) return;
    this.#deafUntil = now + (this.#use === "steering" ? FIRST_REPEAT_MS : UNSEEN_MS);
    this.#screen = screen;
    this.#use = use;
  }

  /** The next key that counts, if any. One that `goesBack` picks nothing, so it may come twice as fast as it likes. */
  next(goesBack: (key: string) => boolean): string | undefined {
    for (let press = this.#presses.shift(); press; press = this.#presses.shift()) {
      const { key, from, again, at } = press;
      if (from === "paste" && this.#use !== "typing") continue;
      if (from === "wheel" && this.#use === "steering") continue;
      const carriedOver = again && at < this.#deafUntil && !goesBack(key);
      this.#deafUntil = carriedOver ? Math.max(this.#deafUntil, at + REPEAT_MS) : 0;
      if (!carriedOver) return key;
    }
    return undefined;
  }
}
