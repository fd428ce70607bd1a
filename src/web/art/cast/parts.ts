import { CREAM, eye, GOLD, INK, LEATHER, oval, SKIN, type Stroke } from "../drawing.tsx";

// Shapes that several drawings share. All are in a box of 140, stand on its lower edge and face west.

/** The same strokes, moved and scaled. */
export const placed = (strokes: readonly Stroke[], x: number, y: number, scale: number): Stroke[] =>
  strokes.map(([fill, outline, transform = ""]) => [
    fill,
    outline,
    `translate(${x} ${y}) scale(${scale}) ${transform}`,
  ]);

/** Someone holding out a hand at 36, 92. The head is a circle of 21 round 72, 52. */
export const person = (coat: string, { skin = SKIN, asleep = false } = {}): Stroke[] => [
  [LEATHER, "M58 114v14l-8 8h20v-22zM76 114v14l-4 8h18v-22z"],
  [coat, "M56 70h34l8 48H48z"],
  [coat, "M60 74 38 86l4 12 22-8z"],
  [skin, oval(36, 92, 6)],
  [skin, oval(72, 52, 21)],
  ["none", asleep ? "M56 54q4 4 8 0M69 54q4 4 8 0M64 65h4" : "M59 52v4M72 52v4M62 65q5 2 9-1"],
];

/** Fits the head of a `person`. */
export const hair = (colour: string): Stroke => [colour, "M51 48q4-22 26-18 20 6 16 30-12-6-14-20-12 8-28 8z"];
export const hat = (colour: string): Stroke[] => [
  [colour, "M56 38q2-20 17-20t17 20z"],
  [colour, "M40 42q32-14 64 0-32 4-64 0z"],
];

export const bird = (body: string, wing: string, beak = GOLD): Stroke[] => [
  ["none", "M62 112v24H52M78 112v24H68"],
  [wing, "M96 86l40 10-6 10 6 10-42-8z"],
  [body, "M28 58q2-24 24-24 20 2 22 24 34 8 32 36-4 22-38 22-38-4-40-58z"],
  [wing, "M58 74q34-8 48 26-40 8-48-26z"],
  [beak, "M30 50 8 58l22 6z"],
  ...eye(44, 52, 5),
];

export const fish = (body: string, fin: string): Stroke[] => [
  [fin, "M104 84l32-26-8 28 8 28z"],
  [fin, "M50 58l22-24 20 30z"],
  [body, "M6 86q20-34 56-32 32 4 48 32-16 28-48 30Q26 116 6 86z"],
  [fin, "M58 90l24-4-8 20z"],
  ["none", "M48 66q10 20 0 40"],
  ...eye(30, 76, 7, GOLD),
];

export const wasp = (body: string): Stroke[] => [
  ["#e6f4fa", "M66 62Q60 14 92 12q10 26-26 50zM72 66q22-36 50-26-8 26-50 26z"],
  ["none", "M52 88l-8 20M62 90v22M32 50q-4-16-16-18M42 48q2-16-6-24"],
  [INK, "M116 108l12 24-22-14z"],
  [body, "M72 76q26-10 42 12 8 16-2 30-34 4-40-42z"],
  [INK, "M92 76l8 3-16 26-5-7zM110 87l4 8-14 21-7-3z"],
  ["#5e4232", oval(62, 76, 16)],
  [body, oval(36, 66, 19)],
  ...eye(30, 63, 8),
  ["none", "M20 52l18 5M26 78l6-3"],
];

export const jar = (inside: string): Stroke[] => [
  ["#d6ecf2", "M50 46h40v8q18 8 18 30v42q0 10-10 10H42q-10 0-10-10V84q0-22 18-30z"],
  [inside, "M39 82q31-12 62 0v46H39z"],
  [LEATHER, "M46 34h48v14H46z"],
];

export const cloud = (colour: string): Stroke => [
  colour,
  "M30 112a20 20 0 0 1-4-38 22 22 0 0 1 30-22 24 24 0 0 1 42 4 20 20 0 0 1 22 26 17 17 0 0 1-10 30z",
];

export const coins = (x: number, y: number): Stroke[] => [
  [GOLD, oval(x, y, 12, 5)],
  [GOLD, oval(x + 2, y - 7, 12, 5)],
  [GOLD, oval(x - 1, y - 14, 12, 5)],
];

export const book = (cover: string): Stroke[] => [
  [cover, "M8 72h124v54H8z"],
  [CREAM, "M14 62q30-10 56 4v54q-26-12-56-2zM126 62q-30-10-56 4v54q26-12 56-2z"],
  ["none", "M24 76q18-4 36 2M24 90q18-4 36 2M80 78q18-6 36-2M80 92q18-6 36-2"],
];

/** One of Marcel's, with its quill at x, y. */
export const feather = (x: number, y: number): Stroke => [GOLD, `M${x} ${y}q4-22 30-24-2 22-30 24z`];

export const snore = (x: number, y: number): Stroke => [
  "none",
  `M${x} ${y}h9l-9 10h9M${x + 14} ${y - 16}h12l-12 13h12`,
];

/** The moneylender, who comes more than once. */
export const toad: Stroke[] = [
  ["#8a9a4f", "M20 108Q18 56 70 54t50 54q0 26-50 26t-50-26z"],
  ["#3d3550", "M24 100l34 4 12 28Q26 134 24 100zM116 100l-34 4-12 28q44 2 46-32z"],
  ["#8a9a4f", oval(48, 56, 16)],
  ["#8a9a4f", oval(90, 56, 16)],
  ...eye(47, 56, 11, "#e6f4fa"),
  ...eye(89, 56, 11, "#e6f4fa"),
  ["none", "M58 56h20M34 86q36 14 72 0"],
  ["#3d3550", "M48 38h12V12h24v26h10v6H48z"],
];

export const whale: Stroke[] = [
  ["#6c86a8", "M6 96Q6 56 50 58q40 2 58 34 10-4 8-22l-14-14 20 4 14-12q6 74-46 80H34Q6 126 6 96z"],
  ["#d9e4f0", "M7 104q40 12 72 24H34Q10 126 7 104z"],
  ["#566e90", "M62 104l22 2-6 20z"],
  ...eye(44, 92, 5),
];
