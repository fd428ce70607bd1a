import type { Snapshot } from "../../kernel/game.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { Play } from "../api.ts";
import { ENDLESS } from "../mazes.ts";
import { FLIGHT_SPEEDS, type Settings } from "../settings.ts";
import type { Flight, MazeChoice, Pace } from "../shapes.ts";
import { FlightSession } from "./session.ts";

/** What a player asked for on the way in, and keeps from one flight to the next. */
export interface FlightWishes {
  packId?: string;
  seed?: string;
}

export const PACES: readonly Pace[] = ["step", ...FLIGHT_SPEEDS];

export const settingsForPace = (pace: Pace): Partial<Settings> =>
  pace === "step" ? { stepMode: true } : { stepMode: false, flightSpeed: pace };

export const mazeChoiceOf = (id: string): MazeChoice =>
  id === ENDLESS ? { type: "endless" } : { type: "built-in", id };

/** A flight outside the RPG, which `Play` keeps. */
export class FreeFlight {
  /** As last saved. */
  flight: Flight;
  readonly session: FlightSession;
  readonly #play: Play;
  readonly #wishes: FlightWishes;

  constructor(play: Play, flight: Flight, wishes: FlightWishes, brisk = false) {
    this.flight = flight;
    this.#play = play;
    this.#wishes = wishes;
    this.session = new FlightSession({
      snapshot: flight.snapshot,
      pace: flight.pace,
      brisk,
      save: async (commands) => {
        this.flight = await play.saveFlight({ gameId: flight.gameId, turn: this.flight.turn, commands });
        return this.flight.snapshot;
      },
    });
  }

  /** A daily flight has to be finished first, and a challenge is entered from its list. */
  get canRetry(): boolean {
    const { purpose } = this.flight;
    return purpose === "own" || (purpose === "daily" && this.session.stage === "over");
  }

  /** Whether it was won, in a maze that another follows in the list. */
  get leadsOn(): boolean {
    const { purpose, setup } = this.flight;
    return purpose === "own" && setup.maze.type === "built-in" && this.session.view.status === "won";
  }

  async retry(): Promise<Flight> {
    const { purpose, pace, setup } = this.flight;
    await this.#saved();
    if (purpose === "daily" || setup.maze.type === "generated") return this.#play.startDailyFlight({ pace });
    return this.#play.startFlight({ ...this.#wishes, maze: setup.maze, pace });
  }

  async next(): Promise<Flight> {
    await this.#saved();
    const entries = await this.#play.mazes({ packId: this.#wishes.packId });
    const after = entries.findIndex(({ id }) => id === this.session.view.maze.id) + 1;
    const id = entries.slice(after).find(({ unlocked }) => unlocked)?.id ?? ENDLESS;
    return this.#play.startFlight({ ...this.#wishes, maze: mazeChoiceOf(id), pace: this.flight.pace, resume: true });
  }

  /** A result must not be flown over before it is kept. */
  async #saved(): Promise<void> {
    await this.session.save();
    if (this.session.failure) throw this.session.failure;
  }
}

export type SendMoves = (moves: WingsCommand[]) => Promise<unknown>;

/** The flight of an aerie, whose commands go to the RPG. */
export function aerieSession(snapshot: Snapshot, pace: Pace, send: SendMoves): FlightSession {
  return new FlightSession({ snapshot, pace, save: (moves) => send(moves).then(() => null) });
}
