import type { WingsCommand } from "../wings/commands.ts";
import type { WingsView } from "../wings/view.ts";
import type { Kind, Kinds } from "./format.ts";

/** About a tile of flight. The player glides from one frame to the next. */
const TICKS_PER_FRAME = 8;

/** Where the two games differ, to a recorder and a player. */
interface Ways<K extends Kind> {
  /** Commands that add up to this one, each short enough for one frame. */
  slices(command: Kinds[K]["command"]): Kinds[K]["command"][];
  /** The view without what only a live game needs. */
  shown(view: Kinds[K]["view"]): Kinds[K]["view"];
  flight(view: Kinds[K]["view"]): WingsView | null;
  withFlight(view: Kinds[K]["view"], flight: WingsView): Kinds[K]["view"];
}

function flightSlices(command: WingsCommand): WingsCommand[] {
  if (command.type !== "run") return [command];
  return Array.from({ length: Math.ceil(command.ticks / TICKS_PER_FRAME) }, (_, index) => ({
    type: "run",
    ticks: Math.min(TICKS_PER_FRAME, command.ticks - index * TICKS_PER_FRAME),
  }));
}

const NO_SNAPSHOT = { version: 0, state: null };

export const WAYS: { [K in Kind]: Ways<K> } = {
  rpg: {
    slices: (command) =>
      command.type === "fly"
        ? command.moves.flatMap(flightSlices).map((move) => ({ type: "fly", moves: [move] }))
        : [command],
    shown: (view) => (view.flight ? { ...WAYS.rpg.withFlight(view, view.flight.view), options: [] } : view),
    flight: (view) => view.flight?.view ?? null,
    withFlight: (view, flight) => ({ ...view, flight: { snapshot: NO_SNAPSHOT, view: flight } }),
  },
  wings: {
    slices: flightSlices,
    shown: (view) => view,
    flight: (view) => view,
    withFlight: (_view, flight) => flight,
  },
};
