import type { VNode } from "preact";
import type { Element } from "../../rpg/effects.ts";
import type { RpgEvent, Side } from "../../rpg/events.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { timed } from "./beat.ts";

export const ELEMENT_ICONS: Record<Element, IconName> = {
  fire: "gi:small-fire",
  ice: "gi:snowflake-2",
  earth: "gi:stone-sphere",
};

const SPARKS = { ...ELEMENT_ICONS, blow: "gi:round-star", ward: "gi:checked-shield", mend: "gi:sparkles" } as const;
const RAYS = [0, 1, 2, 3, 4, 5, 6, 7];

function burstOn(side: Side, event: RpgEvent): keyof typeof SPARKS | null {
  if (event.type === "guarded") return side === "hero" ? "ward" : null;
  if (event.type === "drank") return side === "hero" ? "mend" : null;
  if (event.type === "cast" && !event.pool) return side === "hero" ? event.element : null;
  if (event.type !== "hit" && event.type !== "immune") return null;
  return event.target === side ? (event.element ?? "blow") : null;
}

/** Flames, frost, stones and slashes on whoever they land on. */
export function Bursts({ events, side }: { events: readonly RpgEvent[]; side: Side }): VNode {
  const bursts = timed(events).flatMap(({ event, at }) => {
    const kind = burstOn(side, event);
    return kind ? [{ kind, at }] : [];
  });
  return (
    <>
      {bursts.map(({ kind, at }, index) => (
        <div key={index} class={`burst burst-${kind}`} style={{ "--at": `${at + 80 + index * 60}ms` }}>
          {RAYS.map((ray) => (
            <span key={ray} style={{ "--ray": ray }}>
              <Icon name={SPARKS[kind]} />
            </span>
          ))}
        </div>
      ))}
    </>
  );
}
