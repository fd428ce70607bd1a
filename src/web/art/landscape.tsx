import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { type Look, lookOf, pick, scatter } from "./lands.ts";
import { Prop } from "./props.tsx";

const WIDTH = 1600;
const HEIGHT = 900;
const times = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

const hillAt = (x: number, level: number): number =>
  Math.round(level + 34 * Math.sin(x / 260 + level) + 14 * Math.sin(x / 97 + level * 3));

function Hill({ look, depth, level, size }: { look: Look; depth: string; level: number; size: number }): VNode {
  const crest = times(81).map((step) => `${step * 20} ${hillAt(step * 20, level)}`);
  const count = Math.round(1500 / size);
  return (
    <g class={`layer layer-${depth}`}>
      {times(count).map((index) => {
        const x = Math.round(((index + scatter(index, level)) * WIDTH) / count);
        const grown = size * (0.6 + 0.7 * scatter(index, level + 1));
        // The nearest trees stand aside for whatever happens in the middle, and for the landmark.
        if (depth === "near" && x > 370 && x < 1440) return null;
        return <Prop key={x} name={pick(look.tall, index, level)} x={x} y={hillAt(x, level) + 14} size={grown} />;
      })}
      {depth === "middle" && <Prop name={look.landmark} x={1310} y={hillAt(1310, level) + 20} size={300} />}
      <path class="hill" d={`M0 ${HEIGHT}L${crest.join(" ")}V${HEIGHT}z`} />
    </g>
  );
}

function ridge(jagged: number, level: number): string {
  const points = times(27).map((step) => {
    const rise = (step % 2 ? 50 + 150 * scatter(step, level) : 40 * scatter(step, level)) * jagged;
    return `${step * 64 - 30 + Math.round(30 * scatter(step, 5))} ${Math.round(hillAt(step * 64, level) - rise)}`;
  });
  return `M-40 ${HEIGHT}L${points.join(" ")}V${HEIGHT}z`;
}

function roof(reach: number): string {
  const teeth = times(41).map(
    (step) => `${step * 40} ${Math.round(reach * (step % 2 ? 0.4 + scatter(step, reach) : 0.3))}`,
  );
  return `M0 0L${teeth.join(" ")}V0z`;
}

const CLOUD = "M0 0q10-26 44-22 14-34 56-26 26-22 56 4 40-6 48 24 34 0 40 20z";

function Heavens(): VNode {
  return (
    <>
      {times(70).map((star) => (
        <circle
          key={star}
          class="night-star"
          cx={scatter(star, 1) * WIDTH}
          cy={scatter(star, 2) * 420}
          r={0.7 + scatter(star, 3) * 1.6}
        />
      ))}
      {[190, 140, 100].map((radius) => (
        <circle key={radius} class="halo" cx="1180" cy="330" r={radius} />
      ))}
      <circle class="orb" cx="1180" cy="330" r="72" />
      {["150 300", "560 400", "1010 390", "1380 240"].map((place, index) => (
        <path
          key={place}
          class="cloud"
          d={CLOUD}
          transform={`translate(${place}) scale(${1 + (index % 2) * 0.4} 0.9)`}
        />
      ))}
    </>
  );
}

/** Layers of cut paper that fill whatever holds them. The colours come from the nearest `data-land`. */
export function Landscape({ land }: { land: string }): VNode {
  const sky = useId();
  return useMemo(() => {
    const look = lookOf(land);
    return (
      <svg class="landscape" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} preserveAspectRatio="xMidYMax slice" aria-hidden="true">
        <linearGradient id={sky} x2="0" y2="1">
          <stop class="sky-high" offset="0" />
          <stop class="sky-middle" offset="0.38" />
          <stop class="sky-low" offset="0.66" />
        </linearGradient>
        <rect width={WIDTH} height={HEIGHT} fill={`url(#${sky})`} />
        {look.cave ? <path class="ridge ridge-far" d={roof(240)} /> : <Heavens />}
        {look.cave && <path class="roof" d={roof(130)} />}
        <path class="ridge ridge-far" d={ridge(look.jagged * 1.3, 540)} />
        <path class="ridge" d={ridge(look.jagged * 0.7, 590)} />
        <Hill look={look} depth="middle" level={650} size={78} />
        <Hill look={look} depth="near" level={760} size={190} />
        {times(26).map((mote) => (
          <circle
            key={mote}
            class="mote"
            cx={scatter(mote, 7) * WIDTH}
            cy={480 + scatter(mote, 8) * 400}
            r={1.5 + scatter(mote, 9) * 2.5}
          />
        ))}
      </svg>
    );
  }, [land, sky]);
}
