import type { WingsCommand } from "../wings/commands.ts";
import type { WingsView } from "../wings/view.ts";
import type { Kind, Kinds } from "./format.ts";

/** Where the two games differ, to a recorder and a player. */
interface Adapter<K extends Kind> {
  /** Commands that add up to this one, each short enough for one frame. */
  slices(command: Kinds[K]["command"], ticksPerFrame: number): Iterable<Kinds[K]["command"]>;
  /** The view without what only a live game needs. */
  shown(view: Kinds[K]["view"]): Kinds[K]["view"];
  flight(view: Kinds[K]["view"]): WingsView | null;
  withFlight(view: Kinds[K]["view"], flight: WingsView): Kinds[K]["view"];
}

function* flightSlices(command: WingsCommand, ticksPerFrame: number): Generator<WingsCommand> {
  if (command.type !== "run") return yield command;
  for (let left = command.ticks; left > 0; left -= ticksPerFrame)
    yield { type: "run", ticks: Math.min(ticksPerFrame, left) };
}

const NO_SNAPSHOT = { version: 0, state: null };

export const ADAPTERS: { [K in Kind]: Adapter<K> } = {
  rpg: {
    *slices(command, ticksPerFrame) {
      if (command.type !== "fly") return yield command;
      for (const move of command.moves)
        for (const slice of flightSlices(move, ticksPerFrame)) yield { type: "fly", moves: [slice] };
    },
    shown: ({ memory: _, ...view }) =>
      view.flight ? { ...ADAPTERS.rpg.withFlight(view, ADAPTERS.wings.shown(view.flight.view)), options: [] } : view,
    flight: (view) => view.flight?.view ?? null,
    withFlight: (view, flight) => ({ ...view, flight: { snapshot: NO_SNAPSHOT, view: flight } }),
  },
  wings: {
    slices: flightSlices,
    shown: ({ memory: _, ...view }) => view,
    flight: (view) => view,
    withFlight: (_view, flight) => flight,
  },
};
