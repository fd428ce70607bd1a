import type { VNode } from "preact";
import { flightStatus } from "../../text/wings/around.ts";
import type { WingsView } from "../../wings/view.ts";
import { useApp } from "../shell/app.ts";
import { Figures } from "./figures.tsx";
import { Sky, shapeOf } from "./sky.tsx";

/** A flight that is only watched, as in a replay. */
export function FlightPicture({ view }: { view: WingsView }): VNode {
  const { text } = useApp();
  return (
    <div class="flight flight-watched">
      <Figures view={view} scatter={1} />
      <Sky
        shoot={() => ({ view, before: view, blend: 1, scatter: 1 })}
        label={flightStatus(text, view)}
        shape={shapeOf(view)}
      />
    </div>
  );
}
