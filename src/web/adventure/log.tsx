import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Step, stepLines } from "../../play/adventure/session.ts";
import type { RpgView } from "../../rpg/view.ts";
import { intentLine } from "../../text/rpg/enemy.ts";
import { vitalsText } from "../../text/rpg/hero.ts";
import { surroundingsText } from "../../text/rpg/map.ts";
import { useApp } from "../shell/app.ts";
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
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [steps.at(-1), view.phase]);
  return (
    <section class="panel log">
      <h2>{text.say("web.log")}</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
      <div ref={log} role="log" aria-label={text.say("web.log")} tabIndex={0}>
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
