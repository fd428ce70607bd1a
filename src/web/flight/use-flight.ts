import { useEffect, useMemo, useState } from "preact/hooks";
import { scatterAfter, seedsShown } from "../../play/flying/scatter.ts";
import type { FlightSession } from "../../play/flying/session.ts";
import type { WingsEvent } from "../../wings/events.ts";
import { TICKS_PER_SECOND } from "../../wings/units.ts";
import { useApp } from "../shell/app.ts";
import type { Sound } from "../shell/sound.ts";
import type { Shot } from "./art/poses.ts";
import type { Scene } from "./art/scene.ts";

/** Seeds sound a rising tune, and round again. */
const PECKS = [523, 587, 659, 784, 880, 784, 659, 587].map((pitch) => [0.16, 0, pitch, 0, 0.01, 0.05, 0, 1.5]);

const SOUNDS: Partial<Record<WingsEvent["type"], Sound>> = {
  "power-up": [0.5, 0, 330, 0.03, 0.25, 0.3, 1, 1, 9, 0, 165, 0.08],
  "power-fading": [0.4, 0, 700, 0.02, 0.5, 0.3, 1, 1, -2, 0, 0, 0, 0.16],
  "eagle-passed": "coin",
  "eagle-aiming": [0.35, 0, 1900, 0.03, 0.2, 0.25, 2, 2, -7],
  "maze-cleared": "find",
  won: "win",
  lost: "lose",
};

export interface Flying {
  scatter: number;
  /** What the last step brought, for a screen reader. */
  told: WingsEvent[];
  /** Takes in what a step did. Null is a step into a wall. */
  notice(events: WingsEvent[] | null): void;
  shoot(now: number, scene: Scene): Shot;
}

/** Drives a session from the screen's frames, and renders again only when something in the page around it changes. */
export function useFlight(session: FlightSession): Flying {
  const app = useApp();
  const [, setShown] = useState("");
  const live = useMemo(() => ({ scatter: 1, last: 0, told: [] as WingsEvent[], fresh: [] as WingsEvent[] }), [session]);

  useEffect(() => {
    const pause = (): unknown => session.pause();
    const pauseIfHidden = (): unknown => document.hidden && session.pause();
    addEventListener("blur", pause);
    addEventListener("pagehide", pause);
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      removeEventListener("blur", pause);
      removeEventListener("pagehide", pause);
      document.removeEventListener("visibilitychange", pauseIfHidden);
      session.pause().then(() => session.failure && app.report(session.failure));
    };
  }, [session]);

  function refresh(): void {
    const { view, stage, count, pace, failure, isSaved } = session;
    const time = pace === "step" ? view.tick : Math.floor(view.tick / TICKS_PER_SECOND);
    const figures = [view.score, seedsShown(view, live.scatter), view.phase, view.power?.fading];
    setShown([stage, count, time, !failure, isSaved, live.scatter < 1, ...figures].join());
  }

  function notice(events: WingsEvent[] | null): void {
    if (events === null) app.sound("refuse");
    live.told = events ?? [];
    live.fresh.push(...live.told);
    if (live.told.some(({ type }) => type === "lost") && !app.settings.reducedMotion) live.scatter = 0;
    refresh();
  }

  function shoot(now: number, scene: Scene): Shot {
    live.scatter = scatterAfter(live.scatter, now - live.last);
    live.last = now;
    const events = session.advance(now);
    if (events.length > 0) notice(events);
    for (const event of live.fresh.splice(0)) {
      const sound = event.type === "seed" ? PECKS[session.view.seeds % PECKS.length] : SOUNDS[event.type];
      if (sound) app.sound(sound);
      if (event.type === "eagle-passed") scene.float(app.text.number(event.points), event.cell, now);
    }
    refresh();
    return { view: session.view, before: session.before, blend: session.blend, scatter: live.scatter };
  }

  return { scatter: live.scatter, told: live.told, notice, shoot };
}
