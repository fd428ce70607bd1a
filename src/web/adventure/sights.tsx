import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RpgView } from "../../rpg/view.ts";
import { enemyInBrief } from "../../text/rpg/enemy.ts";
import { inspectCell } from "../../text/rpg/map.ts";
import { places } from "../../text/rpg/places.ts";
import { landRuleLines } from "../../text/rpg/routes.ts";
import { useApp } from "../shell/app.ts";
import { Token } from "./token.tsx";

const MOST_LISTED = 12;

/** Beside the map: what there is to go to, nearest first, with what matters most about each. */
export function Sights({ view, onPick }: { view: RpgView; onPick(cell: number): void }): VNode {
  const { text } = useApp();
  const [rule] = landRuleLines(text, view.journey?.land);
  const listed = useMemo(
    () =>
      places(text, view)
        .filter(({ kind }) => kind !== "unknown")
        .slice(0, MOST_LISTED),
    [text, view],
  );
  return (
    <section class="panel sights">
      <h2>{text.say("web.sights")}</h2>
      {rule && <p class="land-rule tone-notable">{rule.text}</p>}
      {listed.length === 0 && <p class="tone-story tone-quiet">{text.say("web.sights.none")}</p>}
      <ul>
        {listed.map(({ cell, route }) => {
          const { title, lines } = inspectCell(text, view, cell);
          const enemy = view.enemies.find((each) => each.cell === cell);
          return (
            <li key={cell}>
              <button type="button" onClick={() => onPick(cell)}>
                <span class="option-art">
                  <Token view={view} cell={cell} />
                </span>
                <span>
                  <b>{title}</b> {route && <i>{text.say("web.sights.steps", { steps: route.length })}</i>}
                  {(enemy ? enemyInBrief(text, enemy) : lines.slice(0, 1)).map((fact) => (
                    <small key={fact.text} class={fact.tone === "good" ? "tone-good" : undefined}>
                      {fact.text}
                    </small>
                  ))}
                </span>
              </button>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
