import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Step } from "../../play/presenters/adventure/map-presenter.ts";
import type { RpgContent } from "../../rpg/content.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Words } from "../../text/text.ts";
import { WithWords } from "../shell/with-words.tsx";
import { LazyFlightPicture } from "./lazy-flight.tsx";
import { MapScreen } from "./map-screen.tsx";

const KEPT_STEPS = 40;

interface SpectatorProps {
  view: RpgView;
  /** Those of the turn that led to `view`. */
  events: readonly RpgEvent[];
  words?: Words | null;
  content?: RpgContent | null;
}

/** A map that someone else plays, or played: for spectators and replays. It keeps its own log. */
export function SpectatorView({ view, events, words = null, content }: SpectatorProps): VNode {
  const seen = useRef({ view: null as RpgView | null, steps: [] as Step[] });
  const before = seen.current.view;
  if (before?.steps !== view.steps) {
    // After a seek backwards, the log would tell of what has yet to happen.
    const kept = before && before.steps < view.steps ? seen.current.steps.slice(-KEPT_STEPS) : [];
    const step: Step = { type: "played", turn: view.steps, events: [...events], before: before ?? view };
    seen.current = { view, steps: events.length > 0 ? [...kept, step] : kept };
  }
  return (
    <WithWords words={words} content={content}>
      <MapScreen
        view={view}
        steps={seen.current.steps}
        flight={view.flight && <LazyFlightPicture view={view.flight.view} />}
      />
    </WithWords>
  );
}
