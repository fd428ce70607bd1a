import type { ComponentChildren, VNode } from "preact";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import { eventLines } from "../../text/rpg/events.ts";
import { elementName, enemyLabel, heroLabel } from "../../text/rpg/names.ts";
import { Picture } from "../adventure/picture.tsx";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Lines } from "../ui/lines.tsx";
import { Meter } from "../ui/meter.tsx";

interface DuelStageProps {
  view: RpgView;
  /** Those of the last turn. */
  events: readonly RpgEvent[];
  children?: ComponentChildren;
}

/** The hero and any enemy, small enough to stand beside the code. */
export function DuelStage({ view: { hero, duel }, events, children }: DuelStageProps): VNode {
  const { text } = useApp();
  const enemy = duel?.enemy;
  return (
    <>
      <div class="workshop-duel">
        <section>
          <div class="workshop-fighter" data-fallen={hero.health === 0}>
            <HeroFigure of={hero.class} />
          </div>
          <h3>{heroLabel(text, hero)}</h3>
          <Meter kind="health" value={hero.health} max={hero.maxHealth} />
          {hero.mana === null ? (
            <small>{text.say("workshop.no-pool")}</small>
          ) : (
            <Meter kind="mana" value={hero.mana} max={hero.maxMana ?? 0} />
          )}
        </section>
        {enemy && (
          <section>
            <div class="workshop-fighter">
              <Picture table="enemy" id={enemy.id} />
            </div>
            <h3>{enemyLabel(text, enemy)}</h3>
            <Meter kind="health" value={enemy.health} max={enemy.maxHealth} />
            {enemy.immune.length > 0 && (
              <small>
                {text.say("workshop.immune", {
                  elements: text.list(enemy.immune.map((each) => elementName(text, each))),
                })}
              </small>
            )}
          </section>
        )}
      </div>
      {children}
      <div class="workshop-events" role="status">
        <Lines lines={eventLines(text, events)} />
      </div>
    </>
  );
}
