import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Step } from "../../play/adventure/session.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Words } from "../../text/text.ts";
import { WithWords } from "../shell/with-words.tsx";
import { SeenAloft } from "./aloft.tsx";
import { Table } from "./table.tsx";

const KEPT_STEPS = 40;

interface SpectacleProps {
  view: RpgView;
  /** Those of the turn that led to `view`. */
  events: readonly RpgEvent[];
  words?: Words | null;
}

/** A map that someone else plays, or played: for spectators and replays. It keeps its own log. */
export function Spectacle({ view, events, words = null }: SpectacleProps): VNode {
  const seen = useRef({ view: null as RpgView | null, steps: [] as Step[] });
  const before = seen.current.view;
  if (before?.steps !== view.steps) {
    // After a seek backwards, the log would tell of what has yet to happen.
    const kept = before && before.steps < view.steps ? seen.current.steps.slice(-KEPT_STEPS) : [];
    const step: Step = { type: "played", turn: view.steps, events: [...events], before: before ?? view };
    seen.current = { view, steps: events.length > 0 ? [...kept, step] : kept };
  }
  return (
    <WithWords words={words}>
      <Table view={view} steps={seen.current.steps} aloft={view.flight && <SeenAloft view={view.flight.view} />} />
    </WithWords>
  );
}
