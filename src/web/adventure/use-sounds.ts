import { useEffect } from "preact/hooks";
import type { RpgEvent } from "../../rpg/events.ts";
import { useApp } from "../shell/app.ts";
import type { Sound } from "../sound/effects.ts";
import { type LastTurn, timed } from "./last-turn.ts";

const SOUNDS: Partial<Record<RpgEvent["type"], Sound>> = {
  moved: "step",
  coins: "coin",
  bought: "coin",
  drank: "drink",
  guarded: "block",
  dodged: "block",
  immune: "block",
  "duel-started": "danger",
  "boss-phase": "danger",
  reached: "find",
  "event-met": "find",
  "relic-taken": "find",
  revived: "find",
  "level-up": "win",
  "map-won": "win",
  fell: "lose",
};

function soundOf(event: RpgEvent): Sound | undefined {
  if (event.type === "cast") return event.pool ? event.element : "hurt";
  if (event.type === "hit") return event.amount === 0 ? "block" : event.target === "hero" ? "hurt" : "blow";
  return SOUNDS[event.type];
}

/** Each of a turn's sounds once, in time with its pictures. */
export function useSounds(lastTurn: LastTurn | null): void {
  const { sound } = useApp();
  useEffect(() => {
    const due = new Map(timed(lastTurn?.events ?? []).map(({ event, at }) => [soundOf(event), at]));
    const timers = [...due].map(([name, at]) => setTimeout(() => name && sound(name), at));
    return () => timers.forEach(clearTimeout);
  }, [lastTurn?.turn]);
}
