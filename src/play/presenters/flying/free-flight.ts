import type { Snapshot } from "../../../kernel/game.ts";
import type { WingsCommand } from "../../../wings/commands.ts";
import type { GameService } from "../../service/api.ts";
import { ENDLESS } from "../../service/mazes.ts";
import { FLIGHT_SPEEDS, type Settings } from "../../service/settings.ts";
import type { Flight, MazeChoice, Pace } from "../../service/shapes.ts";
import { FlightPresenter } from "./flight-presenter.ts";
import type { Journal } from "./journal.ts";
import { ghostOf, type Rival } from "./rivals.ts";

/** The pack, seed and rival that the player chose. Later flights reuse them. */
export interface FlightChoices {
  packId?: string;
  seed?: string;
  rival?: Rival;
}

export const PACES: readonly Pace[] = ["step", ...FLIGHT_SPEEDS];

export const settingsForPace = (pace: Pace): Partial<Settings> =>
  pace === "step" ? { stepMode: true } : { stepMode: false, flightSpeed: pace };

export const mazeChoiceOf = (id: string): MazeChoice =>
  id === ENDLESS ? { type: "endless" } : { type: "built-in", id };

/** A flight outside the RPG, which the service keeps. */
export class FreeFlight {
  /** As last saved. */
  flight: Flight;
  readonly presenter: FlightPresenter;
  readonly #service: GameService;
  readonly #choices: Omit<FlightChoices, "rival">;
  readonly #rival: Rival | undefined;

  constructor(
    service: GameService,
    flight: Flight,
    { rival, ...choices }: FlightChoices,
    brisk = false,
    journal?: Journal,
  ) {
    this.flight = flight;
    this.#service = service;
    this.#choices = choices;
    this.#rival = rival;
    this.presenter = new FlightPresenter({
      snapshot: flight.snapshot,
      pace: flight.pace,
      brisk,
      journal,
      save: async (commands) => {
        this.flight = await service.saveFlight({ gameId: flight.gameId, turn: this.flight.turn, commands });
        return this.flight.snapshot;
      },
    });
  }

  /** Fetches the chosen rival's ghost, if this is its maze. The flight can go on without it. */
  async meetGhost(): Promise<void> {
    const { maze } = this.presenter.view;
    if (this.#rival?.mazeId === maze.id) this.presenter.ghost = await ghostOf(this.#service, this.#rival, maze);
  }

  /** A daily flight has to be finished first, and a challenge is entered from its list. */
  get canRetry(): boolean {
    const { purpose } = this.flight;
    return purpose === "own" || (purpose === "daily" && this.presenter.phase === "over");
  }

  /** Whether it was won, in a maze that another follows in the list. */
  get leadsOn(): boolean {
    const { purpose, setup } = this.flight;
    return purpose === "own" && setup.maze.type === "built-in" && this.presenter.view.status === "won";
  }

  /** Pass the pace that the settings have now, since a resumed flight has kept the one that it began with. */
  async retry(pace: Pace): Promise<Flight> {
    const { purpose, setup, gameId } = this.flight;
    await this.#saved();
    if (purpose === "daily" || setup.maze.type === "generated") return this.#service.startDailyFlight({ pace });
    return this.#service.startFlight({ ...this.#choices, maze: setup.maze, pace, replaces: gameId });
  }

  async next(pace: Pace): Promise<Flight> {
    await this.#saved();
    const entries = await this.#service.mazes({ packId: this.#choices.packId });
    const after = entries.findIndex(({ id }) => id === this.presenter.view.maze.id) + 1;
    const id = entries.slice(after).find(({ unlocked }) => unlocked)?.id ?? ENDLESS;
    return this.#service.startFlight({
      ...this.#choices,
      maze: mazeChoiceOf(id),
      pace,
      resume: true,
    });
  }

  /** Saves first, since a new flight would replace an unsaved result. */
  async #saved(): Promise<void> {
    await this.presenter.save();
    if (this.presenter.failure) throw this.presenter.failure;
  }
}

export type SendMoves = (moves: WingsCommand[]) => Promise<unknown>;

/** The flight of an aerie, whose commands go to the RPG. */
export function aeriePresenter(snapshot: Snapshot, pace: Pace, send: SendMoves, journal?: Journal): FlightPresenter {
  return new FlightPresenter({ snapshot, pace, journal, save: (moves) => send(moves).then(() => null) });
}
