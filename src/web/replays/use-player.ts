import { useEffect, useMemo, useState } from "preact/hooks";
import type { Replay } from "../../replay/format.ts";
import { createPlayer, type ReplayPlayer } from "../../replay/player.ts";
import { useApp } from "../shell/app.ts";

/** A longer gap between two paints is a hidden tab, and is not caught up. */
const LONGEST_GAP_MS = 250;

export interface Playback {
  player: ReplayPlayer;
  /** Changes the player, and draws it again. */
  act(change: (player: ReplayPlayer) => void): void;
}

/** Runs a replay on the browser's clock. With reduced motion it starts paused. */
export function usePlayer(replay: Replay): Playback {
  const { reducedMotion } = useApp().settings;
  const player = useMemo(() => {
    const made = createPlayer(replay);
    if (reducedMotion) made.toggle();
    return made;
  }, [replay]);
  const [, setDrawn] = useState(0);
  const redraw = (): void => setDrawn((count) => count + 1);

  useEffect(() => {
    if (!player.playing) return;
    let before: number | undefined;
    let request = requestAnimationFrame(function paint(now) {
      if (player.advance(Math.min(LONGEST_GAP_MS, now - (before ?? now)))) redraw();
      before = now;
      request = requestAnimationFrame(paint);
    });
    return () => cancelAnimationFrame(request);
  }, [player, player.playing]);

  return {
    player,
    act(change) {
      change(player);
      redraw();
    },
  };
}
