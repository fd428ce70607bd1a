import type { ComponentChildren, VNode } from "preact";
import type { RpgEvent, Side } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { lookOf, pick, scatter } from "../art/lands.ts";
import { Landscape } from "../art/landscape.tsx";
import { isPlace, PlaceFigure } from "../art/place-figure.tsx";
import { Prop } from "../art/props.tsx";
import { type Beat, timed } from "./beat.ts";
import { Bursts } from "./bursts.tsx";
import { Floaters } from "./floaters.tsx";
import { Picture } from "./picture.tsx";

/** A clearing in the land, for two to meet in. */
export function Clearing(props: { land: string; class?: string; children?: ComponentChildren }): VNode {
  const { small } = lookOf(props.land);
  return (
    <div class={`scene ${props.class ?? ""}`}>
      <Landscape land={props.land} />
      <svg class="scene-ground" viewBox="0 0 1200 150" preserveAspectRatio="xMidYMin slice" aria-hidden="true">
        <path class="scene-bank" d="M0 34Q300 -8 620 14T1200 20V400H0z" />
        <path class="scene-turf" d="M0 60Q340 18 640 34T1200 44V400H0z" />
        <path class="scene-path" d="M0 104Q320 56 620 70T1200 78v44Q900 136 600 120T0 146z" />
        {Array.from({ length: 16 }, (_, index) => (
          <Prop
            key={index}
            name={pick(small, index, 2)}
            x={index * 78 + 40 * scatter(index, 3)}
            y={index % 2 ? 56 : 148}
            size={22 + 16 * scatter(index, 4)}
          />
        ))}
      </svg>
      {props.children}
    </div>
  );
}

const STRIKES: Record<Side, RpgEvent["type"][]> = { hero: ["attacked", "technique", "cast"], enemy: ["enemy-moved"] };

interface ActorProps {
  side: Side;
  beat: Beat | null;
  pose?: "down" | "cheering" | "vanishing" | "large" | "still";
  children: ComponentChildren;
}

/** Someone in a clearing, who lunges and flinches as the latest turn had it. */
export function Actor({ side, beat, pose, children }: ActorProps): VNode {
  const events = beat?.events ?? [];
  const moments = timed(events);
  const strike = moments.find(({ event }) => STRIKES[side].includes(event.type));
  const wound = moments.find(({ event }) => event.type === "hit" && event.target === side && event.amount > 0);
  return (
    <div class={`actor actor-${side}${pose ? ` actor-${pose}` : ""}`} aria-hidden="true">
      <div key={beat?.turn} class="actor-turn">
        <div class={strike && "lunge"} style={{ animationDelay: `${strike?.at ?? 0}ms` }}>
          <div class={wound && "flinch"} style={{ animationDelay: `${(wound?.at ?? 0) + 110}ms` }}>
            {children}
          </div>
        </div>
        <Bursts events={events} side={side} />
        <Floaters events={events} side={side} />
      </div>
    </div>
  );
}

function subjectOf({ phase, event, recap, summary }: RpgView): VNode | null {
  if (summary?.ending) return <Picture table="event" id="marcel" />;
  if (summary?.won) return <PlaceFigure of="finish" />;
  if (recap) return <Picture table="enemy" id={recap.enemy} />;
  if (event?.id === "wishing-well") return <PlaceFigure of="well" />;
  if (event) return <Picture table="event" id={event.id} />;
  const place = phase === "relic" ? "shrine" : phase === "flight" ? "aerie" : phase;
  return isPlace(place) ? <PlaceFigure of={place} /> : null;
}

/** The picture for whatever is neither the map nor a duel: a shop, an event, a fall, the finish. */
export function Meeting({ view, land, beat }: { view: RpgView; land: string; beat: Beat | null }): VNode {
  const subject = subjectOf(view);
  const won = view.summary?.won;
  const down = !won && view.recap !== null;
  return (
    <Clearing land={land} class={down ? "scene-grim" : won ? "scene-bright" : ""}>
      <Actor side="hero" beat={beat} pose={down ? "down" : won ? "cheering" : undefined}>
        <HeroFigure of={view.hero.class} />
      </Actor>
      {subject && (
        <Actor side="enemy" beat={down ? beat : null} pose={down ? undefined : "still"}>
          {subject}
        </Actor>
      )}
    </Clearing>
  );
}
