import type { VNode } from "preact";
import { CREAM, Drawing, GOLD, LEATHER, MAGIC, RED, SLATE, STONE, type Stroke, WOOD } from "./drawing.tsx";

const PLACES = {
  shop: [
    ["#4a3040", "M18 36h64v34H18z"],
    [LEATHER, "M14 34h7v60h-7zM79 34h7v60h-7z"],
    [RED, "M32 50h6v6q7 4 4 12H28q-3-8 4-12z"],
    ["#5aa0f0", "M48 47h6v7l6 14H42l6-14z"],
    ["#8fd16a", "M65 52h6v4h3v12H62V56h3z"],
    [WOOD, "M10 68h80v8h-4v18H14V76h-4z"],
    ["none", "M14 76h72M38 77v16M62 77v16"],
    [CREAM, "M20 10h60l15 24q-9 14-18 0-9 14-18 0-9 14-18 0-9 14-18 0-9 14-18 0z"],
    [RED, "M20 10h12l-9 24q-9 14-18 0zM44 10h12l3 24q-9 14-18 0zM68 10h12l15 24q-9 14-18 0z"],
  ],
  treasure: [
    [WOOD, "M14 56h72v34H14z"],
    ["#cf8f4e", "M14 56q0-28 20-28h32q20 0 20 28z"],
    [GOLD, "M24 90V56q0-20 6-28h8q-5 10-5 28v34zM76 90V56q0-20-6-28h-8q5 10 5 28v34z"],
    [GOLD, "M42 49h16v16l-8 5-8-5z"],
    ["none", "M50 56v6"],
    [CREAM, "M84 8l3 8 8 3-8 3-3 8-3-8-8-3 8-3z"],
  ],
  well: [
    [LEATHER, "M22 30h7v36h-7zM71 30h7v36h-7z"],
    ["#6dc6e6", "M16 64q34-16 68 0-34 16-68 0z"],
    [STONE, "M16 64q34 14 68 0v22q-34 16-68 0z"],
    ["none", "M17 76q33 13 66 0M36 71v9M62 71v9M50 83v10M50 34v10"],
    [WOOD, "M42 44h16l-2 13H44z"],
    ["#3f8ba0", "M10 36 30 10h40l20 26z"],
  ],
  shrine: [
    [SLATE, "M14 82h72v12H14z"],
    [STONE, "M20 82V40Q22 8 50 6q28 2 30 34v42z"],
    ["#4b3a80", "M32 82V42q2-20 18-22 16 2 18 22v40z"],
    [MAGIC, "M50 32l12 16-12 18-12-18z"],
    [GOLD, "M38 73h24v9H38z"],
  ],
  event: [
    [LEATHER, "M45 60h10v35H45z"],
    [CREAM, "M20 12q30-8 60 0-5 26 2 54-32 8-64 0 7-28 2-54z"],
    ["#9b59c9", "M43 18h14l-3 28h-8zM50 51a5 5 0 1 0 .1 0z"],
  ],
  aerie: [
    [SLATE, "M26 95l8-30h32l10 30z"],
    [CREAM, "M46 46Q18 50 6 14q12 2 20 6 12 0 20 26zM54 46q28 4 40-32-12 2-20 6-12 0-20 26z"],
    ["#9fdcf0", "M37 56q0-28 13-28t13 28z"],
    [WOOD, "M16 52q34 8 68 0-2 24-34 24T16 52z"],
    ["none", "M26 62l20 6M50 62l22 0M10 50l12 8M90 50l-12 8"],
  ],
  route: [
    [WOOD, "M46 94V8h9v86z"],
    [CREAM, "M62 14H20L8 25l12 11h42zM40 42h40l12 11-12 11H40z"],
    ["none", "M24 25h28M50 53h26"],
    ["#6aa84f", "M28 94l6-14 6 8 10-6 10 6 8-8 4 14z"],
  ],
  finish: [
    [STONE, "M12 94V44Q14 8 50 6q36 2 38 38v50z"],
    ["#ffe9a0", "M27 94V46q2-24 23-25 21 1 23 25v48z"],
    ["none", "M13 52h13M13 72h13M74 52h13M74 72h13M24 20l10 9M76 20l-10 9"],
    [RED, "M42 4h16l-2 19H44z"],
    ["#f0a72d", "M64 38Q40 44 40 74q12 0 17-8l-5-2q11-6 12-26z"],
    ["none", "M37 84l14-28"],
  ],
} as const satisfies Record<string, readonly Stroke[]>;

export type PlaceKind = keyof typeof PLACES;

export const isPlace = (kind: string): kind is PlaceKind => Object.hasOwn(PLACES, kind);

export function PlaceFigure({ of }: { of: PlaceKind }): VNode {
  return <Drawing box="0 0 100 100" strokes={PLACES[of]} />;
}
