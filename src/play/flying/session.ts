import type { Snapshot } from "../../kernel/game.ts";
import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import { wingsContent } from "../../wings/built-in.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { WingsEvent } from "../../wings/events.ts";
import { wingsGame } from "../../wings/game.ts";
import type { WingsState } from "../../wings/state.ts";
import { TICKS_PER_SECOND } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import type { Settings } from "../settings.ts";
import type { Pace } from "../shapes.ts";
import { Logbook } from "./logbook.ts";

/** A pack changes nothing in a flight but its maze, which the snapshot holds. */
export const flightRules = wingsGame(wingsContent);

export const paceOf = ({ stepMode, flightSpeed }: Settings): Pace => (stepMode ? "step" : flightSpeed);

export interface Takeoff {
  snapshot: Snapshot;
  pace: Pace;
  /** Hands commands to whoever keeps the game, and gives where they led there, or null if that is not known. */
  save(commands: WingsCommand[]): Promise<Snapshot | null>;
  /** A shorter countdown, for a player who is trying again. */
  brisk?: boolean;
}

export type Stage = "countdown" | "flying" | "paused" | "over";

const BEATS = 3;
const BEAT_MS = 550;
const BRISK_BEAT_MS = 280;
/** A longer gap between frames means that the tab was hidden or the process stopped. */
const ABSENCE_MS = 1000;
/** A slow frame slows the game for a moment, rather than let an eagle jump. */
const LONGEST_FRAME_MS = 100;
const GLIDE_MS = 110;
const STEPS_BETWEEN_SAVES = 20;

/** One flight as a player flies it, in any front end. It has no clock of its own: `advance` is told the time. */
export class FlightSession {
  readonly pace: Pace;
  stage: Stage;
  view: WingsView;
  /** To draw smoothly, place each flier `blend` of the way from `before` to `view`. */
  before: WingsView;
  blend = 1;
  /** Why the last save failed, until one succeeds. The flight goes on meanwhile, and nothing is lost. */
  failure: unknown = null;
  #state: WingsState;
  #kept: Snapshot | null = null;
  #now: number | null = null;
  #owed = 0;
  #beat: number;
  #countdown: number;
  #held: Direction | null = null;
  #steps = 0;
  readonly #logbook: Logbook;

  constructor({ snapshot, pace, save, brisk }: Takeoff) {
    this.pace = pace;
    this.#state = flightRules.restore(snapshot);
    this.view = flightRules.view(this.#state);
    this.before = this.view;
    this.#beat = brisk ? BRISK_BEAT_MS : BEAT_MS;
    this.#countdown = BEATS * this.#beat;
    this.stage = this.#restingStage(this.view.tick > 0 ? "paused" : "countdown");
    this.#logbook = new Logbook(async (commands) => {
      this.#kept = await save(commands);
    });
  }

  /** 3, 2 or 1 during the countdown. */
  get count(): number {
    return Math.max(1, Math.ceil(this.#countdown / this.#beat));
  }

  /** Whether nothing moves by itself. Only then may a key throw the flight away and begin again. */
  get isResting(): boolean {
    return this.stage === "paused" || this.stage === "over" || this.pace === "step";
  }

  get legal(): WingsCommand[] {
    return flightRules.legal(this.#state);
  }

  get isSaved(): boolean {
    return this.#logbook.isSaved;
  }

  /** Plays the ticks that are due at `now`, in milliseconds, however often or seldom it is called. */
  advance(now: number): WingsEvent[] {
    const elapsed = Math.max(0, now - (this.#now ?? now));
    this.#now = now;
    if (this.pace === "step") {
      this.blend = Math.min(1, this.blend + elapsed / GLIDE_MS);
      return [];
    }
    if (elapsed > ABSENCE_MS) this.pause();
    const passed = Math.min(elapsed, LONGEST_FRAME_MS);
    if (this.stage === "countdown") {
      this.#countdown -= passed;
      if (this.#countdown <= 0) this.stage = "flying";
      return [];
    }
    if (this.stage !== "flying") return [];

    this.#owed += (passed * TICKS_PER_SECOND * this.pace) / 100_000;
    const events: WingsEvent[] = [];
    for (; this.#owed >= 1 && this.stage === "flying"; this.#owed--) {
      if (this.#held && this.#state.course.bird.wishLeft === 0) this.#steer(this.#held);
      events.push(...this.#play({ type: "run", ticks: 1 }));
    }
    this.blend = this.stage === "flying" ? this.#owed : 1;
    return events;
  }

  /** A direction key or a swipe. In step mode it flies one tile, and gives null if a wall is in the way. */
  press(direction: Direction): WingsEvent[] | null {
    if (this.stage === "over") return [];
    if (this.pace === "step") {
      const isOpen = this.legal.some((move) => move.type === "step" && move.direction === direction);
      return isOpen ? this.#step({ type: "step", direction }) : null;
    }
    this.resume();
    this.#steer(direction);
    return [];
  }

  /** Where a front end can tell that a key or a finger is still down, the turn is asked for until it is let go. */
  hold(direction: Direction | null): void {
    this.#held = direction;
  }

  /** In step mode, lets the eagles move while the bird stays. */
  hover(): WingsEvent[] {
    return this.pace === "step" && this.stage !== "over" ? this.#step({ type: "wait" }) : [];
  }

  /** The steps that would end in an eagle's claws. */
  fatalMoves(): (Direction | "wait")[] {
    return this.legal.flatMap((move) => {
      const tried = flightRules.clone(this.#state);
      flightRules.apply(tried, move);
      return tried.status !== "lost" ? [] : [move.type === "step" ? move.direction : "wait"];
    });
  }

  /** Stops and saves. Step mode is never under way, so it only saves. */
  pause(): Promise<void> {
    this.stage = this.#restingStage("paused");
    this.#held = null;
    return this.save();
  }

  resume(): void {
    if (this.stage !== "paused") return;
    this.stage = "countdown";
    this.#beat = BRISK_BEAT_MS;
    this.#countdown = BEATS * this.#beat;
    this.#now = null;
  }

  /** Never throws: see `failure`. */
  async save(): Promise<void> {
    try {
      await this.#logbook.save();
      this.failure = null;
      if (this.#logbook.isSaved) this.#followKeeper();
    } catch (error) {
      this.failure = error;
    }
  }

  /** If the same flight went on in another window, that one counts, and this one takes it up from there. */
  #followKeeper(): void {
    const kept = this.#kept && flightRules.restore(this.#kept);
    this.#kept = null;
    if (!kept || flightRules.hash(kept) === flightRules.hash(this.#state)) return;
    this.#state = kept;
    this.view = flightRules.view(kept);
    this.before = this.view;
    this.stage = this.#restingStage("paused");
  }

  #restingStage(inRealTime: Stage): Stage {
    if (this.view.status !== "playing") return "over";
    return this.pace === "step" ? "flying" : inRealTime;
  }

  /** A key that repeats while the bird already flies that way is left out of the log. */
  #steer(direction: Direction): void {
    const { heading, moving, wishLeft } = this.#state.course.bird;
    if (DIRECTIONS[heading] === direction && moving && wishLeft === 0) return;
    flightRules.apply(this.#state, { type: "steer", direction });
    this.#logbook.add({ type: "steer", direction });
  }

  #step(command: WingsCommand): WingsEvent[] {
    this.blend = 0;
    const events = this.#play(command);
    if (++this.#steps % STEPS_BETWEEN_SAVES === 0) this.save();
    return events;
  }

  #play(command: WingsCommand): WingsEvent[] {
    const outcome = flightRules.apply(this.#state, command);
    if (!outcome.ok) return [];
    this.#logbook.add(command);
    const view = flightRules.view(this.#state);
    const sameMaze = view.maze === this.view.maze;
    this.before = sameMaze ? this.view : view;
    this.view = view;
    if (view.status !== "playing" || !sameMaze) {
      this.pause();
      this.resume();
    }
    return outcome.events;
  }
}
