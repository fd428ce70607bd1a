import type { Snapshot } from "../../kernel/game.ts";
import { aerieSession, type FlightWishes, FreeFlight, type SendMoves } from "../../play/flying/free-flight.ts";
import { paceOf } from "../../play/flying/session.ts";
import type { Flight } from "../../play/shapes.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { flyOnScreen } from "./cockpit.ts";

/** Flies this flight, and any that the player goes on to. Gives the last of them. */
export async function flyFlight(ui: Ui, flight: Flight, wishes: FlightWishes = {}): Promise<Flight> {
  let free = new FreeFlight(ui.play, flight, wishes);
  for (;;) {
    const landing = await flyOnScreen(ui, free.session, free);
    if (landing === "leave") return free.flight;
    const next = await attempt(ui, () => free[landing]());
    if (next) free = new FreeFlight(ui.play, next, wishes, landing === "retry");
  }
}

/** "left" when the player steps out with the flight still open. */
export async function flyAerie(ui: Ui, snapshot: Snapshot, send: SendMoves): Promise<"ended" | "left"> {
  const session = aerieSession(snapshot, paceOf(ui.settings), send);
  await flyOnScreen(ui, session, null);
  return session.stage === "over" && session.isSaved ? "ended" : "left";
}
