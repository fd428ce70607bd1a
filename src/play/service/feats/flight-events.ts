import type { WingsCommand } from "../../../wings/commands.ts";
import type { WingsEvent } from "../../../wings/events.ts";
import type { WingsGame } from "../../../wings/game.ts";
import type { FlightRecord } from "../records.ts";
import { commandsIn } from "../saved-game.ts";

/** Five minutes: any maze takes less, and an endless flight of hours would hold up a server. */
const MOST_TICKS = 18_000;

/** What happened in a flight, as far as its feats go. A damaged log proves nothing. */
export function flightEvents(wings: WingsGame, { setup, log }: FlightRecord): WingsEvent[] {
  const events: WingsEvent[] = [];
  try {
    const state = wings.create(setup);
    for (const command of commandsIn<WingsCommand>(log)) {
      const outcome = wings.apply(state, command);
      if (!outcome.ok) return [];
      events.push(...outcome.events.filter(({ type }) => type !== "seed"));
      if (state.tick > MOST_TICKS) break;
    }
    return events;
  } catch {
    return [];
  }
}
