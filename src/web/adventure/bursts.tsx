import type { VNode } from "preact";
import type { Element } from "../../rpg/effects.ts";
import type { RpgEvent, Side } from "../../rpg/events.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { IMPACT_MS, timed } from "./last-turn.ts";

export const ELEMENT_ICONS: Record<Element, IconName> = {
  fire: "gi:small-fire",
  ice: "gi:snowflake-2",
  earth: "gi:stone-sphere",
};

const SPARKS = {
  ...ELEMENT_ICONS,
  fire: "gi:flame",
  earth: "gi:rock",
  blow: "gi:round-star",
  ward: "gi:checked-shield",
  mend: "gi:sparkles",
} as const;
/** What flies across to the target first. Earth comes from below. */
const MISSILES: Partial<Record<keyof typeof SPARKS, IconName>> = { fire: "gi:flame", ice: "gi:snowflake-2" };
/** More hits than this in a turn would only be a blur. */
const MOST_BURSTS = 4;
const RAYS = [0, 1, 2, 3, 4, 5, 6, 7];

function burstOn(side: Side, event: RpgEvent): keyof typeof SPARKS | null {
  if (event.type === "guarded") return side === "hero" ? "ward" : null;
  if (event.type === "drank") return side === "hero" ? "mend" : null;
  if (event.type === "cast" && !event.pool) return side === "hero" ? event.element : null;
  if (event.type !== "hit" && event.type !== "immune") return null;
  return event.target === side ? (event.element ?? "blow") : null;
}

/** Each costs a millisecond of style, so only a turn's first burst of a kind has them. */
function Sparks({ kind }: { kind: keyof typeof SPARKS }): VNode {
  const hasSpikes = kind === "ice" || kind === "earth";
  return (
    <>
      {hasSpikes && RAYS.slice(1).map((ray) => <i key={ray} class="spike" style={{ "--ray": ray }} />)}
      {RAYS.filter((ray) => kind === "fire" || ray % 2 === 1).map((ray) => (
        <span key={ray} style={{ "--ray": ray }}>
          <Icon name={SPARKS[kind]} />
        </span>
      ))}
    </>
  );
}

/** Flames, frost, stones and slashes on whoever they land on. */
export function Bursts({ events, side }: { events: readonly RpgEvent[]; side: Side }): VNode {
  const bursts = timed(events).flatMap(({ event, at }) => {
    const kind = burstOn(side, event);
    return kind ? [{ kind, at }] : [];
  });
  return (
    <>
      {bursts.slice(0, MOST_BURSTS).map(({ kind, at }, index) => (
        <div key={index} class={`burst burst-${kind}`} style={{ "--at": `${at + IMPACT_MS + index * 70}ms` }}>
          {MISSILES[kind] && (
            <b class="missile">
              <Icon name={MISSILES[kind]} />
            </b>
          )}
          {bursts.findIndex((burst) => burst.kind === kind) === index && <Sparks kind={kind} />}
        </div>
      ))}
    </>
  );
}
