import { useEffect, useMemo, useState } from "preact/hooks";
import type { FlightPresenter } from "../../play/presenters/flying/flight-presenter.ts";
import { scatterAfter, seedsShown } from "../../play/presenters/flying/scatter.ts";
import type { WingsEvent } from "../../wings/events.ts";
import { ghostAt } from "../../wings/ghost.ts";
import { TICKS_PER_SECOND } from "../../wings/units.ts";
import { useApp } from "../shell/app.ts";
import type { Sound } from "../sound/effects.ts";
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

/** Drives a presenter from the screen's frames, and renders again only when something in the page around it changes. */
export function useFlight(presenter: FlightPresenter): Flying {
  const app = useApp();
  const [, setShown] = useState("");
  const live = useMemo(
    () => ({ scatter: 1, last: 0, told: [] as WingsEvent[], fresh: [] as WingsEvent[] }),
    [presenter],
  );

  useEffect(() => {
    const pause = (): unknown => presenter.pause();
    const pauseIfHidden = (): unknown => document.hidden && presenter.pause();
    addEventListener("blur", pause);
    addEventListener("pagehide", pause);
    document.addEventListener("visibilitychange", pauseIfHidden);
    return () => {
      removeEventListener("blur", pause);
      removeEventListener("pagehide", pause);
      document.removeEventListener("visibilitychange", pauseIfHidden);
      presenter.pause().then(() => presenter.failure && app.report(presenter.failure));
    };
  }, [presenter]);

  function refresh(): void {
    const { view, phase, count, pace, failure, isSaved } = presenter;
    const time = pace === "step" ? view.tick : Math.floor(view.tick / TICKS_PER_SECOND);
    const figures = [view.score, seedsShown(view, live.scatter), view.phase, view.power?.fading];
    if (presenter.ghost) figures.push(ghostAt(presenter.ghost, view.tick).seedsLeft);
    setShown([phase, count, time, !failure, isSaved, live.scatter < 1, ...figures].join());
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
    const events = presenter.advance(now);
    if (events.length > 0) notice(events);
    for (const event of live.fresh.splice(0)) {
      const sound = event.type === "seed" ? PECKS[presenter.view.seeds % PECKS.length] : SOUNDS[event.type];
      if (sound) app.sound(sound);
      if (event.type === "eagle-passed") scene.float(app.text.number(event.points), event.cell, now);
    }
    refresh();
    const { view, before, blend, ghost } = presenter;
    return { view, before, blend, ghost, scatter: live.scatter };
  }

  return { scatter: live.scatter, told: live.told, notice, shoot };
}
