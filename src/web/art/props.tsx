import type { VNode } from "preact";

/** The colours of a land, as the classes of lands.css. */
type Paint = "leaf" | "shade" | "light" | "bark" | "stone" | "slate" | "snow" | "glow" | "water" | "line";
type Shapes = readonly (readonly [Paint, string])[];

/** What stands in a landscape or on the board. Each is drawn in a box of 100, on the middle of its lower edge. */
const PROPS = {
  oak: [
    ["bark", "M42 100q4-18 1-40h14q-3 22 2 40z"],
    ["shade", "M24 72a19 19 0 0 1-7-35 22 22 0 0 1 30-24 22 22 0 0 1 35 22 20 20 0 0 1-6 37q-26 8-52 0z"],
    ["leaf", "M22 56a12 12 0 0 1 0-17 18 18 0 0 1 26-20 18 18 0 0 1 28 16q2 14-14 14-6 12-20 6-10 7-20 1z"],
    ["light", "M28 34q2-12 14-10-9 2-14 10zM54 22q10-4 15 6-7-6-15-6z"],
  ],
  pine: [
    ["bark", "M45 100V80h10v20z"],
    ["shade", "M50 0l22 34h-9l19 27H71l19 27q-40 8-80 0l19-27H18l19-27h-9z"],
    ["leaf", "M50 5 33 31h10L24 58h11L17 85q16 3 31 2z"],
    ["snow", "M50 0l15 23-8-2-7 6-6-6-9 2z"],
  ],
  willow: [
    ["bark", "M36 100q10-14 7-50h14q-4 34 9 50z"],
    ["shade", "M8 84Q0 8 50 6t42 78l-8-14-5 18-8-22-6 12-7-22H42l-7 24-6-14-7 22-6-18z"],
    ["leaf", "M14 62Q14 12 50 11q28 1 33 40l-9-13-4 18-9-22-6 14-7-18-8 24-6-18-8 28-5-16z"],
    ["light", "M26 28q8-12 22-12-13 4-22 12z"],
  ],
  reeds: [
    ["shade", "M30 100Q28 60 8 42q26 14 32 46l2-62h3l3 60 12-48 3 1-6 50q10-26 36-32-22 14-24 43z"],
    ["bark", "M39 12a4.5 5 0 0 1 9 0v22a4.5 5 0 0 1-9 0zM61 24a4.5 5 0 0 1 9 2l-4 20a4.5 5 0 0 1-9-2z"],
  ],
  belfry: [
    ["slate", "M24 100l8-62 44 4 2 58z"],
    ["stone", "M24 100l8-62 14 1-4 61z"],
    ["bark", "M22 40 57 0l29 46z"],
    ["glow", "M44 76l1-16q2-9 10-8t8 10l-1 15z"],
    ["bark", "M46 73q4-3 4-9 4-7 8 0 0 7 3 10z"],
  ],
  tower: [
    ["slate", "M36 100l4-52-5-6v-8h30v8l-5 6 4 52z"],
    ["stone", "M36 100l4-52-5-6v-8h12l-1 66z"],
    ["bark", "M29 36Q46 24 53 0q3 24 18 36z"],
    ["glow", "M47 60v-7q3-6 6 0v7zM47 80v-7q3-6 6 0v7z"],
  ],
  rock: [
    ["slate", "M8 98l6-36 24-26 30 4 22 28 3 30q-42 5-85 0z"],
    ["stone", "M14 62l24-26 30 4-8 24-24 10z"],
  ],
  crag: [
    ["slate", "M4 98l8-46 14-8 10-34 22 8 8 24 14-6 16 62q-46 5-92 0z"],
    ["stone", "M12 52l14-8 10-34 12 5-6 40-16 16zM66 42l14-6 5 20-13 6z"],
    ["glow", "M56 44l-8 20 8 8-10 26h6l12-28-9-8zM24 78l6 20h4l-4-14z"],
  ],
  chimney: [
    ["slate", "M14 100V62l22-14 20 10 3-50h17l4 54 8 4v34z"],
    ["stone", "M14 62l22-14 20 10-20 6zM55 2h25v10H55z"],
    ["glow", "M28 100V86q10-16 20 0v14zM64 76h9v9h-9z"],
  ],
  peak: [
    ["slate", "M0 98l24-50 8 8L52 4l22 44 6-6 20 56q-50 5-100 0z"],
    ["stone", "M0 98l24-50 8 8L52 4l-4 50 8 20-12 26z"],
    ["snow", "M52 4l18 36-10-4-6 12-7-12-10 8z"],
  ],
  crystal: [
    ["shade", "M34 100 8 62l2-20 18 10 16 30zM60 100l8-46 20-16 4 24-18 38z"],
    ["leaf", "M38 100l-6-70L50 2l18 28-4 70z"],
    ["glow", "M50 2l-2 34 2 60h-8l-6-65z"],
  ],
  mushroom: [
    ["snow", "M40 100q5-20 2-46h16q-2 26 4 46z"],
    ["leaf", "M6 56Q12 10 50 10t44 46q-44 14-88 0z"],
    ["glow", "M24 40a7 6 0 1 0 .1 0zM50 20a8 6 0 1 0 .1 0zM72 38a6 5 0 1 0 .1 0z"],
  ],
  apple: [
    ["bark", "M40 100q8-18 4-40h12q-2 24 6 40z"],
    ["shade", "M22 70a20 20 0 0 1-6-36 26 26 0 0 1 36-22 24 24 0 0 1 33 24 19 19 0 0 1-8 34q-28 8-55 0z"],
    ["leaf", "M22 56a14 14 0 0 1 0-20 20 20 0 0 1 28-18 20 20 0 0 1 28 18q2 16-16 16-8 10-20 4-10 6-20 0z"],
    ["glow", "M30 40a6 6 0 1 0 .1 0zM56 22a6 6 0 1 0 .1 0zM70 46a6 6 0 1 0 .1 0zM46 54a5 5 0 1 0 .1 0z"],
  ],
  haystack: [
    ["slate", "M10 100Q12 36 50 26q38 10 40 74z"],
    ["stone", "M10 100Q12 36 50 26 34 56 40 100z"],
    ["bark", "M48 8h4v20h-4z"],
  ],
  mill: [
    ["slate", "M32 100l8-56h20l8 56z"],
    ["bark", "M36 46q14-22 28 0zM50 36 22 8l-8 8 34 22-28 28 8 8 22-34 28 28 8-8-34-22 28-28-8-8z"],
    ["glow", "M46 76v-8q4-7 8 0v8z"],
  ],
  coral: [
    [
      "shade",
      "M42 100V74Q14 70 12 38h12q2 22 18 24V20q6-10 13 0v26q14-2 16-24h12Q82 56 55 58v18q20 0 24-18h11q-4 30-35 30v12z",
    ],
    ["leaf", "M42 100V20q6-10 9 0v80zM12 38h8q2 24 22 28v6Q14 68 12 38z"],
  ],
  wreck: [
    ["bark", "M2 62l94 20-10 18H22zM52 74 66 4l5 1-13 70zM44 20l46 10-1 4-46-10z"],
    ["stone", "M46 26l40 9-10 26-8-12-10 8-6-12-10 4z"],
    ["glow", "M30 78a3 3 0 1 0 .1 0zM48 82a3 3 0 1 0 .1 0z"],
  ],
  shell: [
    ["snow", "M36 100 8 64q42-50 84 0l-28 36z"],
    ["leaf", "M47 96 30 52l8-4 12 48 12-48 8 4-17 44z"],
  ],
  cloud: [
    ["stone", "M20 98a19 19 0 0 1-3-37 22 22 0 0 1 30-22 22 22 0 0 1 36 20 20 20 0 0 1-3 39z"],
    ["snow", "M20 84a13 13 0 0 1 2-22 19 19 0 0 1 26-17 18 18 0 0 1 30 16q8 22-20 18-16 12-38 5z"],
  ],
  jar: [
    ["slate", "M34 30h32v8q16 6 16 24v38H18V62q0-18 16-24z"],
    ["glow", "M26 62q24-10 48 0v32H26z"],
    ["bark", "M30 18h40v14H30z"],
  ],
  tuft: [["line", "M32 100q-2-22-16-34M50 100q-2-30 4-50M66 100q4-20 20-30"]],
  flowers: [
    ["line", "M30 100V66M68 100V50"],
    ["snow", "M30 44a13 13 0 1 0 .1 0z"],
    ["glow", "M68 26a14 14 0 1 0 .1 0z"],
  ],
  pool: [
    ["water", "M0 78q4-24 46-24t54 20q-2 24-50 24T0 78z"],
    ["leaf", "M44 76l16-8q-26-6-30 8t30 6z"],
  ],
} as const satisfies Record<string, Shapes>;

export type PropName = keyof typeof PROPS;

interface Placed {
  name: PropName;
  /** Where its foot stands. */
  x: number;
  y: number;
  size: number;
  flip?: boolean;
}

export function Prop({ name, x, y, size, flip }: Placed): VNode {
  const scale = size / 100;
  return (
    <g
      class={`prop-${name}`}
      transform={`translate(${x} ${y}) scale(${flip ? -scale : scale} ${scale}) translate(-50 -100)`}
    >
      {PROPS[name].map(([paint, outline]) => (
        <path key={outline} class={paint} d={outline} />
      ))}
    </g>
  );
}
