import type { Snapshot } from "../../kernel/game.ts";
import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import {
  aeriePresenter,
  type FlightChoices,
  FreeFlight,
  type SendMoves,
} from "../../play/presenters/flying/free-flight.ts";
import type { Flight, Pace } from "../../play/service/shapes.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { flyOnScreen } from "./flight-screen.ts";

/** Flies this flight, and at `pace` any that the player goes on to. Gives the last of them. */
export async function flyFlight(ui: Ui, flight: Flight, pace: Pace, choices: FlightChoices = {}): Promise<Flight> {
  let free = new FreeFlight(ui.service, flight, choices);
  for (;;) {
    await attempt(ui, () => free.meetGhost());
    const exit = await flyOnScreen(ui, free.presenter, free);
    if (exit === "leave") return free.flight;
    const next = await attempt(ui, () => free[exit](pace));
    if (next) free = new FreeFlight(ui.service, next, choices, exit === "retry");
  }
}

/** "left" when the player steps out with the flight still open. */
export async function flyAerie(ui: Ui, snapshot: Snapshot, home: boolean, send: SendMoves): Promise<"ended" | "left"> {
  const presenter = aeriePresenter(snapshot, paceOf(ui.settings), send);
  await flyOnScreen(ui, presenter, null, ui.text.say(home ? "wings.title.home" : "wings.title.aerie"));
  return presenter.phase === "over" && presenter.isSaved ? "ended" : "left";
}
