import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { columnOf, rowOf } from "../../kernel/grid.ts";
import type { RpgView } from "../../rpg/view.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Floaters } from "./floaters.tsx";
import type { LastTurn } from "./last-turn.ts";

const STEP_MS = 130;
const LONGEST_WALK_MS = 650;

/** The hero on the board, who walks through every cell of the latest turn. */
export function Walker({ view: { map, hero }, lastTurn }: { view: RpgView; lastTurn: LastTurn | null }): VNode {
  const { settings } = useApp();
  const walker = useRef<HTMLDivElement>(null);
  const facing = useRef("east");
  const place = (cell: number): string => `${columnOf(map, cell) * 100}% ${rowOf(map, cell) * 100}%`;
  const steps = lastTurn?.events.filter((event) => event.type === "moved") ?? [];
  facing.current = steps.findLast(({ direction }) => /east|west/.test(direction))?.direction ?? facing.current;

  useLayoutEffect(() => {
    if (!lastTurn || steps.at(-1)?.cell !== map.at || settings.reducedMotion) return;
    const frames = [lastTurn.before.map.at, ...steps.map(({ cell }) => cell)].map((cell) => ({
      translate: place(cell),
    }));
    const walk = walker.current?.animate(frames, Math.min(steps.length * STEP_MS, LONGEST_WALK_MS));
    return () => walk?.cancel();
  }, [lastTurn?.turn]);

  return (
    <div ref={walker} class={`walker walker-${facing.current}`} style={{ translate: place(map.at) }} aria-hidden="true">
      <div key={lastTurn?.turn} class={steps.length > 0 ? "walker-hop" : undefined}>
        <HeroFigure of={hero.class} />
      </div>
      {lastTurn && !lastTurn.before.duel && (
        <Floaters key={`floaters ${lastTurn.turn}`} events={lastTurn.events} side="hero" />
      )}
    </div>
  );
}
