import { columnOf, rowOf } from "../../kernel/grid.ts";
import { placeName } from "../../text/rpg/names.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import { landLook } from "../art/tiles.ts";
import { type Canvas, centred, inset, type Rect } from "../screen/canvas.ts";
import { widthOf } from "../screen/width.ts";
import { drawFrame } from "../widgets/frame.ts";
import { drawLines, type Line, wrap } from "../widgets/lines.ts";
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

function drawCountry(canvas: Canvas, area: Rect, board: Board): void {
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

  const land = landLook(journey?.land);
  const cell = pointer?.cell ?? map.at;
  const note = scrolls
    ? text.say("terminal.map.position", { row: rowOf(map, cell) + 1, column: columnOf(map, cell) + 1 })
    : undefined;
  drawFrame(canvas, box, { title, titleColour: land.colour, note });
  drawMap(canvas, inset(box, 1, 1), map, { land, ascii: ui.settings.ascii, cursor: pointer?.cell });
  drawSidebar(canvas, { ...box, x: box.x + box.width, width: side }, board);

  const strip = { ...stage, y: box.y + box.height, height: below };
  const room = below >= STORY.most - 1 ? drawFrame(canvas, strip) : inset(strip, 1, 0);
  drawLines(canvas, room, storyLines(board, room.width, room.height));
}

/** Draws whatever the hero faces into `area`. */
export function drawBoard(canvas: Canvas, area: Rect, board: Board): void {
  const { phase, duel } = board.view;
  if (phase === "map" || phase === "ended") {
    drawCountry(canvas, area, board);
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
