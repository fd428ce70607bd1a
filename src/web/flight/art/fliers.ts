import type { Direction } from "../../../kernel/grid.ts";
import type { Temperament } from "../../../wings/content.ts";
import { CREAM, GOLD, INK } from "./colours.ts";
import type { Pen } from "./ground.ts";

export type Kind = Temperament | "bird";

/** Seen from above, facing up, 100 to a tile. `wing` is the right one. */
interface Outline {
  wing: string;
  tail: string;
  body: string;
  head: string;
  beak: string;
}

const RAPTOR = {
  body: "M0-34C22-30 20 18 0 40C-20 18-22-30 0-34z",
  head: "M0-56C15-55 19-38 17-22L8-27 0-18-8-27-17-22C-19-38-15-55 0-56z",
  beak: "M-8-52Q0-58 8-52L0-72z",
};

const OUTLINES: Record<Kind, Outline> = {
  bird: {
    wing: "M14-16C40-40 70-34 84-10Q76 2 66-2 62 14 48 8 42 24 14 20z",
    tail: "M-9 24-22 62Q-10 66 0 56 10 66 22 62L9 24z",
    body: "M0-30C40-30 38 38 0 40C-38 38-40-30 0-30z",
    head: "M0-54C36-54 36-4 0-4C-36-4-36-54 0-54z",
    beak: "M-10-50Q0-56 10-50L0-70z",
  },
  // Broad, with spread fingers and a fan of a tail.
  chaser: {
    ...RAPTOR,
    wing: "M8-22 46-38 96-32 78-20 98-12 78-6 92 6 70 6 76 20 52 14 8 20z",
    tail: "M-8 26-28 60Q0 76 28 60L8 26z",
  },
  // Wings swept forward, like one who is always ahead.
  ambusher: {
    ...RAPTOR,
    wing: "M8-14Q50-12 74-66 84-44 78-34L90-36Q88-10 72-4L80 2Q50 28 8 20z",
    tail: "M-8 26-18 50 0 76 18 50 8 26z",
  },
  // A kite: long crooked wings and a forked tail.
  flanker: {
    ...RAPTOR,
    wing: "M8-16 48-40 104 2 52-10 8 14z",
    tail: "M-8 26-32 78 0 54 32 78 8 26z",
  },
  // Round all over, with the ears of an owl.
  shy: {
    wing: "M10-18C40-46 84-34 82-2 80 30 40 34 10 20z",
    tail: "M-14 28Q-18 56 0 56T14 28z",
    body: "M0-30C30-30 30 42 0 42C-30 42-30-30 0-30z",
    head: "M0-52 12-54 27-66 26-40C26-8-26-8-26-40L-27-66-12-54z",
    beak: "M-6-50H6L0-64z",
  },
  // A falcon: sickles swept back, and a needle of a tail.
  diver: {
    ...RAPTOR,
    wing: "M8-28C56-36 78 6 78 58 60 22 40 6 8 12z",
    tail: "M-9 26 0 84 9 26z",
  },
};

type Shape = Record<keyof Outline, Path2D>;
const shapes = new Map<Kind, Shape>();

function shapeOf(kind: Kind): Shape {
  const parts = (): [string, Path2D][] =>
    Object.entries(OUTLINES[kind]).map(([part, path]) => [part, new Path2D(path)]);
  const shape = shapes.get(kind) ?? (Object.fromEntries(parts()) as Shape);
  shapes.set(kind, shape);
  return shape;
}

export const ANGLES: Record<Direction, number> = { north: 0, east: Math.PI / 2, south: Math.PI, west: -Math.PI / 2 };

export interface Pose {
  kind: Kind;
  /** In tiles. */
  x: number;
  y: number;
  angle: number;
  /** From 1, wings spread, down to about 0.4, folded. */
  spread: number;
  size: number;
  /** How far above its shadow it is, in tiles. */
  height: number;
  colour: string;
  /** Of the wings and the tail, where they differ. */
  wing?: string;
}

function eachWing(pen: Pen, spread: number, draw: () => void): void {
  for (const side of [-1, 1]) {
    pen.save();
    pen.scale(side * spread, 1);
    pen.rotate((1 - spread) * 0.45);
    draw();
    pen.restore();
  }
}

function placed(pen: Pen, x: number, y: number, angle: number, size: number): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(size / 100, size / 100);
}

/** The higher the flier, the further off and the smaller its shadow. */
export function paintShadow(pen: Pen, { kind, x, y, angle, spread, size, height }: Pose): void {
  const shape = shapeOf(kind);
  placed(pen, x + 0.06 + height * 0.25, y + 0.16, angle, size / (1 + height * 0.9));
  pen.fillStyle = "rgb(10 5 25 / 45%)";
  eachWing(pen, spread, () => pen.fill(shape.wing));
  pen.fill(shape.body);
  pen.fill(shape.head);
  pen.restore();
}

export function paintFlier(pen: Pen, { kind, x, y, angle, spread, size, height, colour, wing = colour }: Pose): void {
  const shape = shapeOf(kind);
  const isBird = kind === "bird";
  const paint = (path: Path2D, fill: string): void => {
    pen.fillStyle = fill;
    pen.stroke(path);
    pen.fill(path);
  };
  placed(pen, x, y - height, angle, size);
  pen.strokeStyle = INK;
  pen.lineWidth = 11;
  pen.lineJoin = "round";
  paint(shape.tail, wing);
  eachWing(pen, spread, () => paint(shape.wing, wing));
  paint(shape.beak, isBird ? "#ff7a2f" : GOLD);
  pen.lineWidth = 7;
  paint(shape.body, colour);
  paint(shape.head, isBird ? colour : CREAM);
  pen.fillStyle = INK;
  pen.beginPath();
  for (const side of [-1, 1]) {
    const isRound = isBird || kind === "shy";
    pen.moveTo(side * 12, -38);
    pen.ellipse(side * (isRound ? 12 : 8), -38, isRound ? 5.5 : 3, 6.5, isRound ? 0 : side * 0.6, 0, 2 * Math.PI);
  }
  pen.fill();
  pen.restore();
}
