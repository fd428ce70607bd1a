import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Mark } from "../../kernel/annotation.ts";
import { flightStatus } from "../../text/wings/around.ts";
import type { WingsView } from "../../wings/view.ts";
import { BotMarks } from "../replays/marks.tsx";
import { useApp } from "../shell/app.ts";
import { Figures } from "./figures.tsx";
import { FlightCanvas, shapeOf } from "./flight-canvas.tsx";

/** A flight that is only watched, as in a replay. */
export function FlightPicture({ view, marks }: { view: WingsView; marks?: readonly Mark[] }): VNode {
  const replayed = useContext(BotMarks);
  const { text } = useApp();
  return (
    <div class="flight flight-watched">
      <Figures view={view} scatter={1} />
      <FlightCanvas
        shoot={() => ({ view, before: view, blend: 1, scatter: 1, marks: marks ?? replayed })}
        label={flightStatus(text, view)}
        shape={shapeOf(view)}
      />
    </div>
  );
}
