import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { RpgEvent, Side } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { lookOf, pick, scatter } from "../art/lands.ts";
import { Landscape } from "../art/landscape.tsx";
import { isPlace, PlaceFigure } from "../art/place-figure.tsx";
import { Prop, type PropName } from "../art/props.tsx";
import { Bursts } from "./bursts.tsx";
import { Floaters } from "./floaters.tsx";
import { IMPACT_MS, type LastTurn, timed } from "./last-turn.ts";
import { Picture } from "./picture.tsx";

const TUFTS = Array.from({ length: 18 }, (_, index) => index);

function Plant({ name, style }: { name: PropName; style?: Record<string, string> }): VNode {
  return (
    <svg viewBox="0 0 100 100" style={style} aria-hidden="true">
      <Prop name={name} x={50} y={100} size={100} />
    </svg>
  );
}

function Backdrop({ land }: { land: string }): VNode {
  const { small, tall } = lookOf(land);
  return (
    <div class="backdrop">
      <Landscape land={land} />
      <svg class="scene-ground" viewBox="0 0 1200 200" preserveAspectRatio="none" aria-hidden="true">
        <path class="scene-bank" d="M0 22Q300 -10 620 8T1200 12V200H0z" />
        <path class="scene-turf" d="M0 44Q340 10 640 24T1200 32V200H0z" />
        <path class="scene-path" d="M-20 96Q300 40 620 54T1220 66v56Q900 150 600 132T-20 150z" />
      </svg>
      <div class="scene-tufts">
        {TUFTS.map((index) => (
          <Plant
            key={index}
            name={pick(small, index, 2)}
            style={{
              left: `${index * 5.6 + 3 * scatter(index, 3)}%`,
              top: index % 2 ? "14%" : "74%",
              scale: `${0.7 + scatter(index, 4)}`,
            }}
          />
        ))}
      </div>
      <div class="scene-wings">
        {[0, 1, 2, 3].map((index) => (
          <Plant key={index} name={pick(tall, index, 5)} />
        ))}
      </div>
    </div>
  );
}

/** A clearing in the land, for two to meet in. */
export function Clearing({
  land,
  class: look = "",
  children,
}: {
  land: string;
  class?: string;
  children?: ComponentChildren;
}): VNode {
  const backdrop = useMemo(() => <Backdrop land={land} />, [land]);
  return (
    <div class={`scene ${look}`}>
      {backdrop}
      {children}
    </div>
  );
}

const MOVES: Record<Side, RpgEvent["type"][]> = { hero: ["attacked", "technique", "cast"], enemy: ["enemy-moved"] };

interface ActorProps {
  side: Side;
  lastTurn: LastTurn | null;
  pose?: "down" | "cheering" | "beaten" | "roused" | "still";
  children: ComponentChildren;
}

/** They show only once a blow lands, so they leave the turn's first frame, which has the most to do, to the rest. */
function Effects(props: { events: readonly RpgEvent[]; side: Side }): VNode | null {
  const [isDue, setDue] = useState(false);
  useEffect(() => setDue(true), []);
  return isDue ? (
    <>
      <Bursts {...props} />
      <Floaters {...props} />
    </>
  ) : null;
}

/** Someone in a clearing, who lunges, conjures, dodges and flinches as the latest turn had it. */
export function Actor({ side, lastTurn, pose, children }: ActorProps): VNode {
  const events = lastTurn?.events ?? [];
  const moments = timed(events);
  const move = moments.find(({ event }) => MOVES[side].includes(event.type));
  const isMelee = moments.some(
    ({ event, at }) =>
      at === move?.at && ((event.type === "hit" && !event.element) || event.type === "dodged") && event.target !== side,
  );
  const wound = moments.find(({ event }) => event.type === "hit" && event.target === side && event.amount > 0);
  const reaction = wound ?? moments.find(({ event }) => event.type === "dodged" && event.target === side);
  return (
    <div class={`actor actor-${side}${pose ? ` actor-${pose}` : ""}`} aria-hidden="true">
      <div key={lastTurn?.turn} class="actor-turn">
        <div class={move && (isMelee ? "lunge" : "conjure")} style={{ animationDelay: `${move?.at ?? 0}ms` }}>
          <div
            class={reaction && (wound ? "flinch" : "dodge")}
            style={{ animationDelay: `${(reaction?.at ?? 0) + (wound ? IMPACT_MS : 0)}ms` }}
          >
            <div class="actor-body">{children}</div>
          </div>
        </div>
        <Effects events={events} side={side} />
      </div>
    </div>
  );
}

function subjectOf({ phase, event, recap, summary, aerie }: RpgView): VNode | null {
  if (summary?.ending) return <Picture table="event" id="marcel" />;
  if (summary?.won) return <PlaceFigure of="finish" />;
  if (aerie?.home) return <Picture table="relic" id="marcels-feather" />;
  if (recap) return <Picture table="enemy" id={recap.enemy} />;
  if (event?.id === "wishing-well") return <PlaceFigure of="well" />;
  if (event) return <Picture table="event" id={event.id} />;
  const place = phase === "relic" || phase === "technique" ? "shrine" : phase === "flight" ? "aerie" : phase;
  return isPlace(place) ? <PlaceFigure of={place} /> : null;
}

export const isDown = ({ recap, summary }: RpgView): boolean => recap !== null && !summary?.won;

/** The picture for whatever is neither the map nor a duel: a shop, an event, a fall, the finish. */
export function Meeting({ view, land, lastTurn }: { view: RpgView; land: string; lastTurn: LastTurn | null }): VNode {
  const subject = subjectOf(view);
  const won = view.summary?.won;
  const down = isDown(view);
  return (
    <Clearing land={land} class={down ? "scene-grim" : won ? "scene-bright" : ""}>
      <Actor side="hero" lastTurn={lastTurn} pose={down ? "down" : won ? "cheering" : undefined}>
        <HeroFigure of={view.hero.class} />
      </Actor>
      {subject && (
        <Actor side="enemy" lastTurn={down ? lastTurn : null} pose={down ? undefined : "still"}>
          {subject}
        </Actor>
      )}
    </Clearing>
  );
}
