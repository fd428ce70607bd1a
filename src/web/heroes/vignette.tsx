import type { VNode } from "preact";
import type { HeroClass } from "../../rpg/setup.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { Landscape } from "../art/landscape.tsx";

const BACKDROPS: Partial<Record<HeroClass, string>> = { warrior: "forge", rogue: "fen", mage: "peaks" };

/** A hero in an arched window. */
export function Vignette({ of }: { of: HeroClass }): VNode {
  const backdrop = BACKDROPS[of] ?? "meadow";
  return (
    <div class="vignette" data-land={backdrop}>
      <Landscape land={backdrop} />
      <HeroFigure of={of} />
    </div>
  );
}
