import type { RpgView } from "../../rpg/view.ts";
import { nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import type { Colour } from "../screen/theme.ts";
import type { Line } from "../widgets/lines.ts";

export interface Glyph {
  /** A small Latin letter. Capitals are the map's own, and other scripts would not keep to one cell. */
  letter: string;
  colour: Colour;
}

const COLOURS: readonly Colour[] = [
  "red",
  "orange",
  "pink",
  "gold",
  "violet",
  "cyan",
  "green",
  "blue",
  "parchment",
  "brown",
];
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

/** The first free letter of `wanted`, then of the id from its last word back, as "m" for "foreman-mole". */
function takeLetter(id: string, taken: Set<string>, wanted = ""): string {
  const words = id.split("-").reverse();
  const candidates = wanted + words.map((word) => word.charAt(0)).join("") + words.join("") + ALPHABET;
  const letter = [...candidates].find((each) => ALPHABET.includes(each) && !taken.has(each)) ?? "e";
  taken.add(letter);
  return letter;
}

/** The same on every map, and shared with no other enemy of its land. */
export function glyphOf(text: Text, id: string): Glyph {
  const { enemies } = text.rpg;
  const land = enemies.find((kind) => kind.id === id)?.land;
  const neighbours = enemies.filter((kind) => kind.land === land).map((kind) => kind.id);
  const place = Math.max(0, neighbours.indexOf(id));
  const taken = new Set<string>();
  for (const earlier of neighbours.slice(0, place)) takeLetter(earlier, taken);
  return { letter: takeLetter(id, taken), colour: COLOURS[place % COLOURS.length] as Colour };
}

/** By kind, for the enemies in sight. Where lands mix, a letter gives way so that none is shared. Classic has none. */
export function enemyGlyphs(text: Text, { journey, enemies }: RpgView): Map<string, Glyph> {
  const taken = new Set<string>();
  const ids = journey ? [...new Set(enemies.map(({ id }) => id))].sort() : [];
  return new Map(
    ids.map((id) => {
      const { letter, colour } = glyphOf(text, id);
      return [id, { letter: takeLetter(id, taken, letter), colour }];
    }),
  );
}

/** An entry for each kind in sight, nearest first. */
export function enemyLegend(text: Text, view: RpgView): Line[] {
  const { width, at } = view.map;
  const away = (cell: number): number =>
    Math.abs((cell % width) - (at % width)) + Math.abs(Math.floor(cell / width) - Math.floor(at / width));
  const glyphs = enemyGlyphs(text, view);
  const ids = new Set(view.enemies.toSorted((one, other) => away(one.cell) - away(other.cell)).map(({ id }) => id));
  return [...ids].flatMap((id): Line[] => {
    const glyph = glyphs.get(id);
    if (!glyph) return [];
    return [
      [
        [glyph.letter, { fg: glyph.colour, bold: true }],
        [` ${nameOf(text, "enemy", id)}`, { fg: "muted" }],
      ],
    ];
  });
}
