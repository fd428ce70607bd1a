import type { Snapshot } from "../../../kernel/game.ts";
import { DIRECTIONS, type Direction } from "../../../kernel/grid.ts";
import { wingsContent } from "../../../wings/built-in.ts";
import type { WingsCommand } from "../../../wings/commands.ts";
import type { WingsEvent } from "../../../wings/events.ts";
import { type WingsGame, wingsGame } from "../../../wings/game.ts";
import type { Ghost } from "../../../wings/ghost.ts";
import type { WingsState } from "../../../wings/state.ts";
import { TICKS_PER_SECOND } from "../../../wings/units.ts";
import type { WingsView } from "../../../wings/view.ts";
import type { Settings } from "../../service/settings.ts";
import type { Pace } from "../../service/shapes.ts";
import { type Journal, type JournalEntry, recover } from "./journal.ts";
import { UnsavedCommands } from "./unsaved-commands.ts";

/** A pack changes nothing in a flight but its maze, which the snapshot holds. */
export const flightRules = wingsGame(wingsContent);

export const paceOf = ({ stepMode, flightSpeed }: Settings): Pace => (stepMode ? "step" : flightSpeed);

export interface FlightOptions {
  snapshot: Snapshot;
  pace: Pace;
  /** Saves commands. Gives the stored snapshot after them, or null if the caller has none. */
  save(commands: WingsCommand[]): Promise<Snapshot | null>;
  /** Holds what is being saved. A flight that is opened again takes up whatever did not arrive. */
  journal?: Journal;
  /** A shorter countdown, for a player who is trying again. */
  brisk?: boolean;
  /** For a flight on other rules, as in the Workshop. */
  game?: WingsGame;
}

export type FlightPhase = "countdown" | "flying" | "paused" | "over";

/** How long a front end waits before it tries a failed save again. */
export const SAVE_AGAIN_MS = 3000;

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
export class FlightPresenter {
  readonly pace: Pace;
  phase: FlightPhase;
  view: WingsView;
  /** To draw smoothly, place each flier `blend` of the way from `before` to `view`. */
  before: WingsView;
  blend = 1;
  /** Why the last save failed, until one succeeds. The flight goes on meanwhile, and nothing is lost. */
  failure: unknown = null;
  /** An earlier flight to draw beside this one. */
  ghost: Ghost | null = null;
  readonly #game: WingsGame;
  #state: WingsState;
  #kept: Snapshot | null = null;
  #now: number | null = null;
  #owed = 0;
  #beat: number;
  #countdown: number;
  #held: Direction | null = null;
  #steps = 0;
  readonly #unsaved: UnsavedCommands;
  readonly #journal: Journal | undefined;

  constructor({ snapshot, pace, save, journal, brisk, game = flightRules }: FlightOptions) {
    this.#game = game;
    this.pace = pace;
    this.#journal = journal;
    const stored = game.restore(snapshot);
    const written = journal?.get();
    const recovered = written ? recover(game, stored, written) : null;
    this.#state = recovered?.state ?? stored;
    this.view = this.#game.view(this.#state);
    this.before = this.view;
    this.#beat = brisk ? BRISK_BEAT_MS : BEAT_MS;
    this.#countdown = BEATS * this.#beat;
    this.phase = this.#restingPhase(this.view.tick > 0 ? "paused" : "countdown");
    this.#unsaved = new UnsavedCommands(async (commands) => {
      this.#kept = await save(commands);
    }, recovered?.batches);
    if (written) this.save();
  }

  /** 3, 2 or 1 during the countdown. */
  get count(): number {
    return Math.max(1, Math.ceil(this.#countdown / this.#beat));
  }

  /** Whether nothing moves by itself. Only then may a key throw the flight away and begin again. */
  get isResting(): boolean {
    return this.phase === "paused" || this.phase === "over" || this.pace === "step";
  }

  /** Whether beginning again would throw moves away, so that the player must be asked first. */
  get isUnderWay(): boolean {
    return this.phase !== "over" && this.view.tick > 0;
  }

  get legal(): WingsCommand[] {
    return this.#game.legal(this.#state);
  }

  get isSaved(): boolean {
    return this.#unsaved.isSaved;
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
    if (this.phase === "countdown") {
      this.#countdown -= passed;
      if (this.#countdown <= 0) this.phase = "flying";
      return [];
    }
    if (this.phase !== "flying") return [];

    this.#owed += (passed * TICKS_PER_SECOND * this.pace) / 100_000;
    const events: WingsEvent[] = [];
    for (; this.#owed >= 1 && this.phase === "flying"; this.#owed--) {
      if (this.#held && this.#state.course.bird.wishLeft === 0) this.#steer(this.#held);
      events.push(...this.#service({ type: "run", ticks: 1 }));
    }
    this.blend = this.phase === "flying" ? this.#owed : 1;
    return events;
  }

  /** A direction key or a swipe. In step mode it flies one tile, and gives null if a wall is in the way. */
  press(direction: Direction): WingsEvent[] | null {
    if (this.phase === "over") return [];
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
    return this.pace === "step" && this.phase !== "over" ? this.#step({ type: "wait" }) : [];
  }

  /** The moves that would lose the flight. */
  fatalMoves(): (Direction | "wait")[] {
    return this.legal.flatMap((move) => {
      const tried = this.#game.clone(this.#state);
      this.#game.apply(tried, move);
      return tried.status !== "lost" ? [] : [move.type === "step" ? move.direction : "wait"];
    });
  }

  /** Stops and saves. Step mode is never under way, so it only saves. */
  pause(): Promise<void> {
    this.phase = this.#restingPhase("paused");
    this.#held = null;
    return this.save();
  }

  resume(): void {
    if (this.phase !== "paused") return;
    this.phase = "countdown";
    this.#beat = BRISK_BEAT_MS;
    this.#countdown = BEATS * this.#beat;
    this.#now = null;
  }

  /** Never throws: see `failure`. */
  async save(): Promise<void> {
    try {
      const saving = this.#unsaved.save();
      this.#writeJournal();
      await saving;
      if (this.#unsaved.batches.length === 0) this.#journal?.set(null);
      this.failure = null;
      if (this.#unsaved.isSaved) this.#followKeeper();
    } catch (error) {
      this.failure = error;
    }
  }

  #writeJournal(): void {
    const { batches } = this.#unsaved;
    if (batches.length === 0) return;
    this.#journal?.set(JSON.stringify({ batches, leadsTo: this.#game.hash(this.#state) } satisfies JournalEntry));
  }

  /** If another window has saved further, continue from its snapshot. */
  #followKeeper(): void {
    const kept = this.#kept && this.#game.restore(this.#kept);
    this.#kept = null;
    if (!kept || this.#game.hash(kept) === this.#game.hash(this.#state)) return;
    this.#state = kept;
    this.view = this.#game.view(kept);
    this.before = this.view;
    this.phase = this.#restingPhase("paused");
  }

  #restingPhase(inRealTime: FlightPhase): FlightPhase {
    if (this.view.status !== "playing") return "over";
    return this.pace === "step" ? "flying" : inRealTime;
  }

  /** A key that repeats while the bird already flies that way is left out of the log. */
  #steer(direction: Direction): void {
    const { heading, moving, wishLeft } = this.#state.course.bird;
    if (DIRECTIONS[heading] === direction && moving && wishLeft === 0) return;
    this.#game.apply(this.#state, { type: "steer", direction });
    this.#unsaved.add({ type: "steer", direction });
  }

  #step(command: WingsCommand): WingsEvent[] {
    this.blend = 0;
    const events = this.#service(command);
    if (++this.#steps % STEPS_BETWEEN_SAVES === 0) this.save();
    return events;
  }

  #service(command: WingsCommand): WingsEvent[] {
    const outcome = this.#game.apply(this.#state, command);
    if (!outcome.ok) return [];
    this.#unsaved.add(command);
    const view = this.#game.view(this.#state);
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
