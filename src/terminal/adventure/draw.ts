import { columnOf, rowOf } from "../../kernel/grid.ts";
import { placeName } from "../../text/rpg/names.ts";
import { landRuleName } from "../../text/rpg/routes.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import { enemyGlyphs, enemyLegend, type Glyph } from "../art/enemy-glyphs.ts";
import { landLook } from "../art/tiles.ts";
import { type Canvas, centred, inset, type Rect } from "../screen/canvas.ts";
import { widthOf } from "../screen/width.ts";
import { drawFrame } from "../widgets/frame.ts";
import { drawLines, type Line, lineWidth, wrap } from "../widgets/lines.ts";
import { prose } from "../widgets/prose.ts";
import { adviceLines, type Board } from "./board.ts";
import { drawChoices } from "./choices.ts";
import { drawDuel } from "./duel.ts";
import { drawMap, tileFor } from "./map.ts";
import { drawSidebar } from "./sidebar.ts";

const SIDEBAR = { least: 26, most: 40 };
/** Rows under the map, for the story. */
const STORY = { least: 2, most: 7 };
/** A duel or a shop gains nothing from more room than this. */
const SCENE = { width: 118, height: 26 };

const within = (value: number, { least, most }: typeof STORY): number => Math.max(least, Math.min(most, value));

function storyLines(board: Board, width: number, height: number): Line[] {
  const { text, view, pointer } = board;
  if (pointer) return wrap(pointer.way, width, { fg: "gold" });
  // An act's opening has a screen of its own.
  const story = prose(scenePassage(text, { ...view, opening: null, summary: null }).lines, width);
  const advice = adviceLines(board, width);
  if (story.length + advice.length <= height) return [...story, ...advice];
  return board.caption ? advice : story;
}

/** Where enemies differ, each shows its level, and a plus if it carries a reward. */
function enemyCaptions({ text, view }: Board): Map<number, string> {
  const graded = view.journey && text.rpg.fights ? view.enemies.filter(({ level }) => level < 100) : [];
  return new Map(
    graded.map(({ cell, level, reward }) => [cell, `${text.number(level).padStart(2)}${reward ? "+" : " "}`]),
  );
}

function glyphsByCell({ text, view }: Board): Map<number, Glyph> {
  const glyphs = enemyGlyphs(text, view);
  return new Map(view.enemies.flatMap(({ cell, id }) => (glyphs.has(id) ? [[cell, glyphs.get(id) as Glyph]] : [])));
}

/** The legend's entries side by side, each of them whole. */
function legendRows({ text, view }: Board, width: number): Line[] {
  const rows: Line[] = [];
  for (const entry of enemyLegend(text, view)) {
    const longer: Line = [...(rows.at(-1) ?? []), ["   "], ...entry];
    if (rows.length > 0 && lineWidth(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(entry);
  }
  return rows;
}

function drawMapScene(canvas: Canvas, area: Rect, board: Board): void {
  const { ui, text, view, pointer } = board;
  const { map, journey } = view;
  const tile = tileFor(map, { width: area.width - SIDEBAR.least - 2, height: area.height - STORY.least - 2 });
  const wanted = { width: map.width * tile.width + 2, height: map.height * tile.height + 2 };
  const stage = centred(area, Math.max(80, wanted.width + SIDEBAR.most), Math.max(23, wanted.height + STORY.most));
  const title = board.title ?? placeName(text, view);
  const side = within(stage.width - Math.max(wanted.width, widthOf(title) + 6), SIDEBAR);
  const scrolls = wanted.width > stage.width - side || wanted.height > stage.height - STORY.least;
  const below = within(Math.max(stage.height - wanted.height, scrolls ? STORY.least + 1 : 0), STORY);
  const box = { ...stage, width: stage.width - side, height: stage.height - below };

  const land = landLook(text, journey?.land);
  const cell = pointer?.cell ?? map.at;
  const note = scrolls
    ? text.say("terminal.map.position", { row: rowOf(map, cell) + 1, column: columnOf(map, cell) + 1 })
    : landRuleName(text, journey?.land);
  drawFrame(canvas, box, { title, titleColour: land.colour, note });
  drawMap(canvas, inset(box, 1, 1), map, {
    land,
    glyphs: glyphsByCell(board),
    captions: enemyCaptions(board),
    ascii: ui.settings.ascii,
    cursor: pointer?.cell,
    marks: board.marks,
  });
  drawSidebar(canvas, { ...box, x: box.x + box.width, width: side }, board);

  const strip = { ...stage, y: box.y + box.height, height: below };
  const room = below >= STORY.most - 1 ? drawFrame(canvas, strip) : inset(strip, 1, 0);
  const story = storyLines(board, room.width, room.height);
  drawLines(canvas, room, story);
  const legend = legendRows(board, room.width).slice(0, Math.max(0, room.height - story.length));
  drawLines(canvas, { ...room, y: room.y + room.height - legend.length, height: legend.length }, legend);
}

/** Draws whatever the hero faces into `area`. */
export function drawBoard(canvas: Canvas, area: Rect, board: Board): void {
  const { phase, duel } = board.view;
  if (phase === "map" || phase === "ended") {
    drawMapScene(canvas, area, board);
    return;
  }
  const stage = centred(area, SCENE.width, SCENE.height);
  const side = within(SIDEBAR.least + ((stage.width - 80) >> 1), SIDEBAR);
  const main = { ...stage, width: stage.width - side };
  const beside = { ...stage, x: stage.x + main.width, width: side };
  if (phase === "duel" && duel) drawDuel(canvas, main, beside, board, duel);
  else {
    drawChoices(canvas, main, board);
    drawSidebar(canvas, beside, board);
  }
}
