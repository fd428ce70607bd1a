import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { sceneKey } from "../../play/presenters/adventure/actions.ts";
import type { RpgView } from "../../rpg/view.ts";
import { summaryWords } from "../../text/rpg/ending.ts";
import { enemyTraits, enrageLines } from "../../text/rpg/enemy.ts";
import { levelUpPassage } from "../../text/rpg/hero.ts";
import { type Line, line, type Passage } from "../../text/rpg/line.ts";
import { aboutOf } from "../../text/rpg/names.ts";
import { hintText, scenePassage } from "../../text/rpg/scene.ts";
import type { Text } from "../../text/text.ts";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";
import type { LastTurn } from "./last-turn.ts";

/** What came of an event, or a boss's change: too good to leave to the log. */
function newsOf(text: Text, lastTurn: LastTurn | null): Line[] {
  return (lastTurn?.events ?? []).flatMap((event) => {
    const told = "result" in event ? event.result : event.type === "boss-phase" && event.text;
    return told ? [line(text.content(told), "story")] : [];
  });
}

function passageOf(text: Text, view: RpgView, news: Line[]): Passage {
  const { duel, journey } = view;
  const { title, lines } = scenePassage(text, { ...view, opening: null });
  if (duel) return { title, lines: [...news, ...enemyTraits(text, duel.enemy), ...enrageLines(text, duel)] };
  if (news.length > 0) return { title, lines: view.phase === "map" ? news : [...news, ...lines] };
  if (lines.length > 0 || !journey || view.phase !== "map") return { title, lines };
  return { title, lines: [line(aboutOf(text, "land", journey.land), "story")] };
}

/** The words under the picture. `instead` is what is being inspected. */
export function Caption({
  view,
  lastTurn,
  instead,
}: {
  view: RpgView;
  lastTurn: LastTurn | null;
  instead: Passage | null;
}): VNode {
  const { text } = useApp();
  const heading = useRef<HTMLHeadingElement>(null);
  const { title, lines } = instead ?? passageOf(text, view, newsOf(text, lastTurn));
  const levelUp = !instead && lastTurn && levelUpPassage(text, lastTurn.events, view.hero);
  const hint = instead ? null : hintText(text, view);

  // The button that was pressed has gone with its scene, so the focus starts again from the new one's heading.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [sceneKey(view)]);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
    <section class={view.duel ? "caption on-night" : "caption"} tabIndex={0} aria-label={title}>
      <h2 ref={heading} tabIndex={-1} class={view.phase === "map" && !instead ? "unseen" : undefined}>
        {title}
      </h2>
      {levelUp && (
        <p class="level-up">
          <Icon name="gi:laurels" /> <b>{levelUp.title}</b> {levelUp.lines.map((each) => each.text).join(" ")}
        </p>
      )}
      {hint && (
        <p class="hint">
          <Icon name="gi:owl" />
          {hint}
        </p>
      )}
      <Lines lines={lines} />
      {view.summary && (
        <dl class="tally">
          {summaryWords(text, view.summary, view.recap).rows.map(({ label, value }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
      )}
    </section>
  );
}
