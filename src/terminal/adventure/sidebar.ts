import type { RpgEvent } from "../../rpg/events.ts";
import { LEVEL_EXPERIENCE } from "../../rpg/setup.ts";
import type { StatusView } from "../../rpg/view.ts";
import { eventLines } from "../../text/rpg/events.ts";
import { heroName, isAilment, nameOf, statusLabel } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import { widthOf } from "../screen/width.ts";
import { bar } from "../widgets/bar.ts";
import { drawFrame } from "../widgets/frame.ts";
import { drawLines, type Line, lineWidth, type Span, wrap } from "../widgets/lines.ts";
import { prose } from "../widgets/prose.ts";
import type { Board } from "./board.ts";

export const fraction = (text: Text, value: number, most: number): string =>
  `${text.number(value)}/${text.number(most)}`;

/** One thing at each end of a row. */
export function apart(left: Line, right: Line, width: number): Line {
  return [...left, [" ".repeat(Math.max(1, width - lineWidth(left) - lineWidth(right)))], ...right];
}

export const statusMark = (text: Text, { id }: StatusView): string => (isAilment(text, id) ? "▾" : "▴");

export const markedStatus = (text: Text, status: StatusView): string =>
  `${statusMark(text, status)}${statusLabel(text, status)}`;

/** Ailments point down and blessings up, for those who see no colour. */
export function statusRows(text: Text, statuses: readonly StatusView[], width: number): Line[] {
  const spans = statuses.map(
    (status): Span => [`${markedStatus(text, status)} `, { fg: isAilment(text, status.id) ? "orange" : "cyan" }],
  );
  const rows: Span[][] = [];
  for (const span of spans) {
    const row = rows.at(-1);
    if (row && lineWidth([...row, span]) <= width + 1) row.push(span);
    else rows.push([span]);
  }
  return rows.flatMap((row) => wrap(row, width));
}

export function heroRows({ text, view }: Board, width: number, short = false): Line[] {
  const { hero, duel } = view;
  const label = (name: "health" | "mana" | "experience" | "coins" | "bag" | "relics"): Span => [
    text.say(`rpg.label.${name}`),
    { fg: "muted" },
  ];
  const gauge = (
    name: "health" | "mana" | "experience",
    value: number,
    most: number,
    colour: Colour,
    atRisk = 0,
  ): Line[] => [
    apart([label(name)], [[fraction(text, value, most), { fg: colour, bold: true }]], width),
    bar(width, value, most, colour, atRisk),
  ];
  const count = (name: "coins" | "bag" | "relics", value: number): Line => [
    label(name),
    [` ${text.number(value)}`, { fg: "gold", bold: true }],
  ];
  const potions = hero.bag.reduce((sum, item) => sum + item.count, 0);
  const level = `${text.say("rpg.label.level")} ${text.number(hero.level)}`;
  const goods = [...count("bag", potions), ["  "] as const, ...count("relics", hero.relics.length)];
  const showsRelics = hero.relics.length > 0 && lineWidth(goods) + lineWidth(count("coins", hero.coins)) < width;
  return [
    ...(short ? [] : [apart([[nameOf(text, "class", hero.class)]], [[level, { fg: "white", bold: true }]], width)]),
    ...gauge(
      "health",
      hero.health,
      hero.maxHealth,
      hero.health * 3 <= hero.maxHealth ? "red" : "green",
      duel?.intent?.damage,
    ),
    ...(hero.mana === null ? [] : gauge("mana", hero.mana, hero.maxMana ?? 0, "blue")),
    ...(short ? [] : gauge("experience", hero.experience, LEVEL_EXPERIENCE, "violet")),
    apart(count("coins", hero.coins), showsRelics ? goods : count("bag", potions), width),
    ...statusRows(text, hero.statuses, width),
  ];
}

/** What other panels show already. */
const SHOWN_ELSEWHERE: RpgEvent["type"][] = ["story", "status", "cleared"];
/** What a crowded turn can do without. */
const DETAILS: RpgEvent["type"][] = ["triggered", "attacked", "guarded", "technique", "cast", "mana", "refreshed"];

/** Such a turn would only push what matters out of sight. */
const isOnlyWalking = (events: readonly RpgEvent[]): boolean =>
  events.every(({ type }) => type === "moved" || type === "story" || type === "stopped");

/** The newest turn is at the bottom, and in colour. A sentence shows whole or not at all. */
function logRows({ text, log }: Board, { width, height }: Rect): Line[] {
  const blocks: Line[][] = [];
  for (const events of log.toReversed()) {
    const newest = blocks.length === 0;
    if (!newest && isOnlyWalking(events)) continue;
    const told = (left: RpgEvent["type"][]): Line[][] =>
      eventLines(
        text,
        events.filter(({ type }) => !left.includes(type)),
      ).map((sentence, index) =>
        prose([newest ? sentence : { ...sentence, tone: "quiet" }], width - 1).map(
          (row, wrapped): Line => [
            [index + wrapped > 0 ? " " : newest ? "▸" : "·", { fg: newest ? "gold" : "faint" }],
            ...row,
          ],
        ),
      );
    const full = told(SHOWN_ELSEWHERE);
    blocks.unshift(...(full.flat().length > height ? told([...SHOWN_ELSEWHERE, ...DETAILS]) : full));
    if (blocks.flat().length >= height) break;
  }
  while (blocks.length > 1 && blocks.flat().length > height) blocks.shift();
  return blocks.flat();
}

export function drawLog(canvas: Canvas, rect: Rect, board: Board): void {
  drawLines(canvas, rect, logRows(board, rect));
}

/** Rows that a duel keeps for the hero's statuses, so that nothing moves as they come and go. */
const STATUS_ROWS = 2;

function heroHeight(board: Board, width: number): number {
  const { text, view } = board;
  const kept = view.duel ? STATUS_ROWS - statusRows(text, view.hero.statuses, width).length : 0;
  // More statuses than that take the rows of the level and the experience.
  return Math.max(heroRows(board, width).length + kept, heroRows(board, width, true).length);
}

/** Fills `rect` with the hero's gauges. Level and experience give way to statuses when rows are short. */
export function drawHero(canvas: Canvas, rect: Rect, board: Board): void {
  const { text, view, struck } = board;
  const title = heroName(text, view.hero);
  const room = drawFrame(canvas, rect, { title, titleColour: "white", border: struck === "hero" ? "red" : "line" });
  const wanted = Math.max(heroHeight(board, room.width), heroRows(board, room.width).length);
  drawLines(canvas, room, heroRows(board, room.width, wanted > room.height));
}

/** The hero's gauges, and under them the log or whatever the pointer is on. */
export function drawSidebar(canvas: Canvas, rect: Rect, board: Board): void {
  const { text, view, pointer } = board;
  const height = Math.min(heroHeight(board, rect.width - 4) + 2, rect.height - 3);
  drawHero(canvas, { ...rect, height }, board);

  const rest = { ...rect, y: rect.y + height, height: rect.height - height };
  if (pointer) {
    const { title, lines } = pointer.passage;
    const fits = widthOf(title) <= rest.width - 6;
    const room = drawFrame(canvas, rest, { title: fits ? title : undefined, border: "gold" });
    // Traits matter most, and the figures take whatever room is left.
    const facts = lines.filter(({ tone }) => tone !== "story" && tone !== "plain" && tone !== "quiet");
    const ranked = [...facts, ...lines.filter(({ tone }) => tone === "plain")];
    // Any other cell says what it is before the land's rule.
    const isFighter = pointer.cell === view.map.at || view.enemies.some(({ cell }) => cell === pointer.cell);
    const blocks = (isFighter ? ranked : lines).map((each) => prose([each], room.width));
    while (blocks.length > 1 && blocks.flat().length > room.height) blocks.pop();
    drawLines(canvas, room, blocks.flat());
    return;
  }
  const room = drawFrame(canvas, rest, { title: text.say("terminal.log"), titleColour: "muted" });
  drawLog(canvas, { ...room, x: room.x - 1, width: room.width + 2 }, board);
}
