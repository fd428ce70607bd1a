import type { VNode } from "preact";
import type { Snapshot } from "../../kernel/game.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { WingsView } from "../../wings/view.ts";
import { useLoad } from "../shell/use-load.ts";
import { Loaded } from "../ui/loaded.tsx";

// Most maps are played without a flight, so its code is fetched only at the aerie.

export function LazyFlight(props: {
  snapshot: Snapshot;
  send(moves: WingsCommand[]): Promise<void>;
  onEnd(): void;
}): VNode {
  return <Loaded load={useLoad(() => import("../flight/aerie.tsx"))}>{({ Aerie }) => <Aerie {...props} />}</Loaded>;
}

export function LazyFlightPicture({ view }: { view: WingsView }): VNode {
  const load = useLoad(() => import("../flight/picture.tsx"));
  return <Loaded load={load}>{({ FlightPicture }) => <FlightPicture view={view} />}</Loaded>;
}
