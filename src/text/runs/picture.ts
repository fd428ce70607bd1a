import type { RunReport } from "../../rpg/runs/report.ts";
import { hueOf } from "../rpg/hues.ts";
import { nameOf } from "../rpg/names.ts";
import type { Text } from "../text.ts";
import { runnerName } from "./names.ts";
import { reportWords } from "./report.ts";
import { circle, type PathShape, placed, roundedBox, type Shape, type TextShape } from "./shapes.ts";

/** What a front end with drawings can add. */
export interface PictureArt {
  /** In a box of 120 by 140. */
  hero?: PathShape[];
  /** Path data in a box of 512. */
  icon?(table: "technique" | "relic" | "land", id: string): string | undefined;
}

const INK = "#2b1d2e";
const PAPER = "#fbf0d6";
const GOLD = "#f4c95d";
const SOFT = "#5d4a4c";
const RED = "#a62b2b";
/** The paper on the right, inside its margins. */
const SHEET = { left: 440, width: 700 };
/** No font can be measured here, so a letter is taken to be this share of its height wide. */
const LETTER_WIDTH = 0.5;
const ROW_HEIGHT = 42;
const SMALLEST_LETTERS = 8;
const SEED_LETTERS = 80;

/** Of the lands that are drawn by hand in the browser. Any other has its hue in the content. */
const HUES: Partial<Record<string, number>> = { fen: 165, orchard: 85, forge: 12, seabed: 195, peaks: 222, loft: 275 };
const landHue = (text: Text, land: string): number => HUES[land] ?? hueOf(text, "lands", land);

const widthOf = (words: string, size: number): number => [...words].length * size * LETTER_WIDTH;

type Look = Partial<Pick<TextShape, "fill" | "align" | "style" | "width" | "spacing">> & { room?: number };

/** One line, set smaller if it would be wider than its room. */
function label(
  text: string,
  x: number,
  y: number,
  size: number,
  { room = SHEET.width, ...look }: Look = {},
): TextShape {
  const fitting = Math.min(size, Math.floor((size * room) / Math.max(1, widthOf(text, size))));
  return { text, x, y, size: fitting, fill: INK, align: "start", style: "normal", ...look };
}

const heading = (words: string, y: number): TextShape => label(words, SHEET.left, y, 22, { fill: SOFT, style: "bold" });

function wrapped(words: string, size: number): string[] {
  const lines: string[] = [];
  for (const word of words.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, size) <= SHEET.width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const glyph = (path: string | undefined, x: number, y: number, size: number, fill: string): Shape[] =>
  path ? [placed({ path, fill }, x, y, size / 512)] : [];

/** A lost run has the same hills under a grey sky. */
function scenery(hue: number, won: boolean): Shape[] {
  const tone = (light: number): string => `hsl(${hue},${won ? 45 : 15}%,${light}%)`;
  return [
    { path: "M0 0h1200v630H0z", fill: tone(17) },
    { path: circle(210, 380, 175), fill: tone(24) },
    { path: circle(210, 380, 130), fill: won ? GOLD : tone(48) },
    { path: "M0 440l70-70 60 50 90-40 110 60 90-60 780 60v200H0z", fill: tone(36) },
    { path: "M0 515q110-35 220-12t220-10h760v140H0z", fill: tone(12) },
  ];
}

function routeShapes(text: Text, { route, won }: RunReport, art: PictureArt): Shape[] {
  const step = SHEET.width / Math.max(3, route.length);
  const centre = (index: number): number => SHEET.left + step * (index + 0.5);
  const stops = route.flatMap(({ land, duels }, index): Shape[] => {
    const x = centre(index);
    const isFatal = !won && index === route.length - 1;
    const look = { align: "center", room: step - 8 } as const;
    const icon = glyph(art.icon?.("land", land), x - 19, 85, 38, PAPER);
    const fill = `hsl(${landHue(text, land)},40%,34%)`;
    return [
      { path: circle(x, 104, 28), fill, stroke: isFatal ? RED : INK, strokeWidth: 4 },
      ...(icon.length > 0 ? icon : [label(text.number(index + 1), x, 114, 28, { ...look, fill: PAPER })]),
      label(nameOf(text, "land", land), x, 156, 20, look),
      label(text.say("runs.report.duels", { duels }), x, 177, 17, { ...look, fill: SOFT }),
    ];
  });
  const road = { path: `M${centre(0)} 104H${centre(route.length - 1)}`, stroke: SOFT, strokeWidth: 3 };
  return [heading(text.say("runs.report.route"), 66), road, ...stops];
}

interface Capsule {
  name: string;
  icon?: string;
}

/** Names in rows of capsules, set smaller until they fit in `rows`. */
function capsules(items: Capsule[], top: number, rows: number, fill: string, size = 26): Shape[] {
  const height = size + 14;
  let [x, y] = [0, 0];
  const drawn = items.flatMap(({ name, icon }): Shape[] => {
    const indent = icon ? height + 2 : 14;
    const width = indent + widthOf(name, size) + 12;
    if (x > 0 && x + width > SHEET.width) [x, y] = [0, y + height + 6];
    const [left, up] = [SHEET.left + x, top + y];
    x += width + 6;
    return [
      { path: roundedBox(left, up, width, height, height / 2), fill, stroke: INK, strokeWidth: 2 },
      ...glyph(icon, left + 8, up + 5, height - 10, INK),
      label(name, left + indent, up + size + 3, size, { width: widthOf(name, size) }),
    ];
  });
  const fits = y + height <= rows * ROW_HEIGHT || size <= SMALLEST_LETTERS;
  return fits ? drawn : capsules(items, top, rows, fill, size - 2);
}

/** A run's summary as a picture. */
export function runPicture(text: Text, report: RunReport, art: PictureArt = {}): Shape[] {
  const { title, figures, moment, seed } = reportWords(text, report);
  const items = (table: "technique" | "relic", ids: string[]): Capsule[] =>
    ids.length > 0
      ? ids.map((id) => ({ name: nameOf(text, table, id), icon: art.icon?.(table, id) }))
      : [{ name: text.say("runs.report.none") }];
  const banner = (words: string, y: number, size: number, fill = PAPER): TextShape =>
    label(words, 210, y, size, { room: 370, align: "center", style: "bold", fill });
  const told = wrapped(moment ?? "", 22).slice(0, 3);
  const shownSeed = [...(seed ?? "")].slice(0, SEED_LETTERS).join("");
  return [
    ...scenery(landHue(text, report.route.at(-1)?.land ?? ""), report.won),
    banner(text.say("common.title"), 52, 26, GOLD),
    banner(title, 104, 42),
    banner(text.number(report.score), 186, 80, GOLD),
    ...(art.hero ?? []).map((shape) => placed(shape, 90, 240, 2)),
    banner(runnerName(text, report), 566, 32),
    banner(figures, 600, 20),
    { path: roundedBox(415, 25, 755, 580, 18), fill: PAPER, stroke: INK, strokeWidth: 4 },
    ...routeShapes(text, report, art),
    heading(text.say("rpg.label.techniques"), 218),
    ...capsules(items("technique", report.techniques), 228, 1, "#cfe6ee"),
    heading(text.say("rpg.label.relics"), 302),
    ...capsules(items("relic", report.relics), 312, 3, "#f6dc96"),
    ...(moment ? [heading(text.say("runs.moment"), 464)] : []),
    ...told.map((words, row) => label(words, SHEET.left, 493 + row * 27, 22, { style: "italic" })),
    label(shownSeed, SHEET.left + SHEET.width, 586, 20, { align: "end", fill: SOFT, spacing: 0.5 }),
  ];
}
