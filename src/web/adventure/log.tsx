import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Step, stepLines } from "../../play/presenters/adventure/map-presenter.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import { intentLine } from "../../text/rpg/enemy.ts";
import { eventLines } from "../../text/rpg/events.ts";
import { vitalsText } from "../../text/rpg/hero.ts";
import type { Line } from "../../text/rpg/line.ts";
import { surroundingsText } from "../../text/rpg/map.ts";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";

const SHOWN_STEPS = 40;

// A step keeps its element, so that a screen reader hears only what is new.
const keys = new WeakMap<Step, number>();
let count = 0;
export const keyOf = (step: Step): number => keys.get(step) ?? (keys.set(step, ++count) && count);

function Entry({ step }: { step: Step }): VNode {
  const { text } = useApp();
  return useMemo(() => <Lines lines={stepLines(text, step)} />, [step, text]);
}

/** What has happened, and for a screen reader what the eye takes in from the picture. */
export function Log({ view, steps }: { view: RpgView; steps: readonly Step[] }): VNode {
  const { text } = useApp();
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (view.phase === "map") log.current?.scrollTo(0, log.current.scrollHeight);
  }, [steps.at(-1), view.phase]);
  return (
    <section class={view.phase === "map" ? "panel log" : "unseen"}>
      <h2>{text.say("web.log")}</h2>
      <div ref={log} role="log" aria-label={text.say("web.log")} tabIndex={view.phase === "map" ? 0 : -1}>
        {steps.length === 0 && <p class="tone-story tone-quiet">{text.say("web.log.empty")}</p>}
        {steps.slice(-SHOWN_STEPS).map((step) => (
          <Entry key={keyOf(step)} step={step} />
        ))}
      </div>
      <p class="unseen" aria-live="polite" aria-atomic="true">
        {view.duel && `${vitalsText(text, view.hero)} ${intentLine(text, view.duel, view.hero.health).text}`}
        {view.phase === "map" && surroundingsText(text, view)}
      </p>
    </section>
  );
}

/** More letters than this would cover the fighters on a phone. */
const LONGEST_TOLD = 200;
/** What the signs under the fighters show anyway, and then the blows, which rise as numbers. */
const DROPPED_IN_TURN: RpgEvent["type"][][] = [
  ["boss-phase", "story"],
  ["triggered", "cleared", "refreshed", "mana", "experience"],
  ["status", "coins", "healed"],
  ["hurt"],
  ["hit"],
];

/** The latest turn, over a scene. A long one is told without its details, which a press brings up. */
export function LatestTurn({ events, onOpen }: { events: readonly RpgEvent[]; onOpen?(): void }): VNode | null {
  const { text } = useApp();
  let told = events;
  let lines: Line[] = [];
  for (const dropped of DROPPED_IN_TURN) {
    told = told.filter(({ type }) => !dropped.includes(type));
    lines = eventLines(text, told);
    if (lines.reduce((sum, line) => sum + line.text.length, 0) <= LONGEST_TOLD) break;
  }
  if (lines.length === 0) return null;
  return (
    // The log reads the same to a screen reader, and the menu opens it for the keyboard.
    <div class="latest-turn on-night" aria-hidden="true" onClick={onOpen}>
      <Lines lines={lines} />
      {onOpen && told.length < events.length && <Icon name="gi:scroll-unfurled" />}
    </div>
  );
}

/** Every turn since the page was opened. */
export function WholeLog({ steps }: { steps: readonly Step[] }): VNode {
  const { text } = useApp();
  return (
    <div class="whole-log">
      {steps.length === 0 && <p class="tone-story tone-quiet">{text.say("web.log.empty")}</p>}
      {steps.toReversed().map((step) => (
        <Entry key={keyOf(step)} step={step} />
      ))}
    </div>
  );
}
