import type { VNode } from "preact";
import type { HeroClass } from "../../rpg/setup.ts";
import { hueOf } from "../../text/rpg/hues.ts";
import { useApp } from "../shell/app.ts";
import { ImageFigure } from "../ui/icon.tsx";
import { isImage, outlineOf } from "../ui/outlines.ts";
import { CREAM, Drawing, type Drawings, GOLD, LEATHER, oval, SKIN, STEEL, type Stroke } from "./drawing.tsx";

const BOOTS: Stroke[] = [
  [LEATHER, "M43 112v20q0 4 4 4h11q3-6-3-9v-15z"],
  [LEATHER, "M63 112v20q0 4 4 4h13q3-7-5-9v-15z"],
];
const HEAD: Stroke = [SKIN, "M38 54a23 22 0 1 0 46 0 23 22 0 1 0-46 0z"];
const EYES: Stroke = ["none", "M61 55v5M75 55v5"];
const SMILE: Stroke = ["none", "M64 67q4 2 7 0"];
const hand = (x: number, y: number): Stroke => [SKIN, oval(x, y, 6)];

const FIGURES: Drawings = {
  warrior: [
    ["#b8352f", "M46 72Q22 84 12 124q20 6 40-4z"],
    ...BOOTS,
    ["#9aa9bd", "M42 74h36l5 42H38z"],
    ["#d9483f", "M53 76h17l2 44-11 5-10-5z"],
    [LEATHER, "M40 99h41v8H39z"],
    ["#f4f8fc", "M93 84l5-54 8-12 4 14-6 54z"],
    [GOLD, "M86 81l25 3-1 7-25-3z"],
    ["#9aa9bd", "M74 78q12 4 18 12l-5 9-13-6z"],
    hand(96, 96),
    HEAD,
    EYES,
    SMILE,
    ["#d9483f", "M62 26Q62 2 40 5 24 8 18 32q12-10 20-8 8-4 14 6z"],
    [STEEL, "M35 66Q30 24 61 24q25 0 25 25H52v20q-10 5-17-3z"],
    [GOLD, "M35 42h50l1 7H34z"],
    ["#2c5f6b", "M20 82q18-2 22-6 4 4 18 6 2 28-19 38-22-10-21-38z"],
    [GOLD, "M41 86l8 11-8 12-8-12z"],
  ],
  rogue: [
    ["#2d6150", "M46 70Q24 82 16 116l12-3 4 9 22-8z"],
    ...BOOTS,
    ["#4a3d4f", "M44 74h33l4 41H40z"],
    ["#4f9160", "M44 74h33l2 26-3 14-16-8-18 10z"],
    [LEATHER, "M41 98l38-4 1 8-39 4z"],
    ["#f4f8fc", "M94 86q6-16 20-24 2 18-12 29z"],
    ["#4f9160", "M72 78q12 2 20 9l-4 9-15-4z"],
    hand(95, 93),
    ["#f4f8fc", "M32 102q-12 6-26 2 8 12 28 6z"],
    ["#4f9160", "M47 78Q36 84 33 98l10 3 9-12z"],
    hand(37, 104),
    ["#3f7d55", "M18 30q14 0 24-6 40-12 48 28 2 24-28 26-30 0-31-28Q22 44 18 30z"],
    [SKIN, "M49 56q2-16 20-19 14 4 15 19 0 16-18 17-16-1-17-17z"],
    ["#b5552d", "M49 54q2-15 20-18 10 3 13 12-10 0-14-5-6 9-19 11z"],
    ["none", "M62 54v4M76 54v4"],
    ["#e2a23b", "M46 72Q30 64 12 72q10 2 12 10 12-6 22-4z"],
    ["#e2a23b", "M46 63q20 5 40 0 0 14-18 19-20-2-22-19z"],
  ],
  mage: [
    ...BOOTS,
    ["#4a56b8", "M45 72h32q4 30 11 52-28 9-58 0 12-24 15-52z"],
    [GOLD, "M33 117q27 8 53 0l2 7q-28 9-58 0z"],
    [GOLD, "M42 95q19 4 38 0l1 6q-20 5-41 0z"],
    [LEATHER, "M96 136l3-84h6l-3 84z"],
    ["#8ff0f0", "M102 22l11 16-11 16-11-16z"],
    ["#6572d6", "M72 76q12 6 23 7l-3 18q-14-2-20-10z"],
    hand(100, 90),
    hand(35, 103),
    ["#6572d6", "M47 76Q32 84 26 98l18 5 8-14z"],
    ["#ece6f5", "M38 44q-8 20-6 34 12 2 20-6z"],
    HEAD,
    ["#ece6f5", "M38 44h22q-4 10-12 12 0 10-6 14-8-12-4-26z"],
    EYES,
    SMILE,
    ["#4a56b8", "M40 40q8-12 6-22-10-2-20 6Q34 0 56 3q14 8 24 37z"],
    [GOLD, "M43 32q18 4 34 0l3 8H39z"],
    ["#6572d6", "M20 48q14-12 41-10 22-2 32 7-34 8-73 3z"],
  ],
  falconer: [
    ["#7a4a2b", "M46 71Q24 82 16 114l9-2 2 9 9-4 4 7 10-8z"],
    ...BOOTS,
    ["#d9a441", "M43 74h34l6 43H38z"],
    [LEATHER, "M47 75l8-1 25 30-4 6z"],
    [LEATHER, "M40 100h41v7H39z"],
    [CREAM, "M34 102q-8 14 2 17t11-4q1-8-5-13z"],
    ["#d9a441", "M72 77q10 6 19 7l-2 13q-11-1-17-7z"],
    [LEATHER, "M86 81l18 1q8 2 6 9-2 5-10 5l-15 3z"],
    ["#4d5f78", "M95 68l-9 22 8-2 6-12z"],
    [CREAM, "M96 52q16-4 15 12-1 14-10 17-9-10-5-29z"],
    ["#5f7391", "M98 54q8 8 0 22l-11 5q0-20 11-27z"],
    ["#4d5f78", "M95 52q0-11 10-11 8 1 8 10l-7 6z"],
    [GOLD, "M111 46q8 1 7 9l-7-3z"],
    [CREAM, oval(106, 47, 2)],
    ["#3a2a22", "M40 46q-12 18-10 40 9-4 14-22z"],
    HEAD,
    EYES,
    SMILE,
    [CREAM, "M48 34Q30 30 22 10q22 2 32 20z"],
    ["#2f7d7a", "M35 48q2-24 26-23 16 1 22 16l9 6q-30-4-57 1z"],
  ],
};

/** For a class with no drawing: a traveller in its colour, under a banner that bears its icon. */
function traveller(hue: number): Stroke[] {
  const [cloth, cloak] = [`hsl(${hue} 50% 52%)`, `hsl(${hue} 45% 34%)`];
  return [
    [cloak, "M46 72Q24 84 16 122q20 6 38-4z"],
    ...BOOTS,
    [cloth, "M43 74h34l6 43H38z"],
    [LEATHER, "M40 98h41v8H39z"],
    [LEATHER, "M96 136V6h6v130z"],
    [CREAM, "M82 8h35v42l-17-7-18 7z"],
    [cloth, "M72 77q12 5 23 7l-3 14q-13-1-20-8z"],
    hand(99, 91),
    HEAD,
    EYES,
    SMILE,
    [cloak, "M36 62Q30 26 61 28q20 0 22 18-18 2-28-4-2 18-19 20z"],
    [GOLD, oval(61, 80, 4)],
  ];
}

/** The classes that have a drawing of their own. */
export const DRAWN_CLASSES = Object.keys(FIGURES);

/** A hero standing, and facing east. */
export function HeroFigure({ of }: { of: HeroClass }): VNode {
  const { text } = useApp();
  const { icon, image } = text.rpg.classes.find(({ id }) => id === of) ?? {};
  if (isImage(image)) return <ImageFigure image={image} />;
  const drawn = Object.hasOwn(FIGURES, of) && FIGURES[of];
  if (drawn) return <Drawing box="0 0 120 140" strokes={drawn} />;
  const hue = hueOf(text, "classes", of);
  const emblem = outlineOf(`gi:${icon}`);
  return (
    <Drawing box="0 0 120 140" strokes={traveller(hue)}>
      <path d={emblem} fill={`hsl(${hue} 45% 28%)`} transform="translate(85 12) scale(0.056)" />
    </Drawing>
  );
}
