import type { DuelView } from "../../rpg/view.ts";
import { enemyTraits, enrageLines, intentLine } from "../../text/rpg/enemy.ts";
import { enemyLabel } from "../../text/rpg/names.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import { drawPortrait, PORTRAIT } from "../art/portrait.ts";
import { landLook, TOKENS } from "../art/tiles.ts";
import { type Canvas, inset, type Rect } from "../screen/canvas.ts";
import { widthOf } from "../screen/width.ts";
import { bar } from "../widgets/bar.ts";
import { drawDivider, drawFrame } from "../widgets/frame.ts";
import { drawLine, drawLines, type Line, spaced, wrap } from "../widgets/lines.ts";
import { prose, TONES } from "../widgets/prose.ts";
import { adviceLines, type Board } from "./board.ts";
import { type DuelTable, tableFor } from "./duel-table.ts";
import { drawHero, drawLog, drawSidebar, fraction, heroRows, statusRows } from "./sidebar.ts";

/** What the log asks for under an enemy whose facts take the whole width. */
const LOG_ROWS = 2;

function enemyRows({ text, view }: Board, duel: DuelView, width: number, spacing: "airy" | "close" | "run-in"): Line[] {
  const { enemy } = duel;
  const health = ` ${fraction(text, enemy.health, enemy.maxHealth)}`;
  const intent = intentLine(text, duel, view.hero.health);
  const traits = enemyTraits(text, enemy);
  const groups = [
    [
      [
        ...bar(width - widthOf(health), enemy.health, enemy.maxHealth, "red"),
        [health, { fg: "white", bold: true }] as const,
      ],
      ...statusRows(text, enemy.statuses, width),
    ],
    [
      ...wrap(intent.text, width, { ...TONES[intent.tone], bold: duel.intent !== null }),
      ...prose(enrageLines(text, duel), width),
    ],
    spacing === "run-in"
      ? wrap(
          traits.map((each) => [`${each.text} `, TONES[each.tone]]),
          width,
        )
      : prose(traits, width),
  ];
  return spacing === "airy" ? spaced(...groups) : groups.flat();
}

function drawEnemyFrame(
  canvas: Canvas,
  rect: Rect,
  { text, view }: Board,
  { enemy }: DuelView,
  footRow?: number,
): Rect {
  const note = scenePassage(text, view).title;
  return drawFrame(canvas, rect, { title: enemyLabel(text, enemy), note, footRow, titleColour: "red" });
}

function drawEnemy(canvas: Canvas, room: Rect, { view, struck }: Board, { enemy }: DuelView): void {
  const colour = enemy.rank === "ordinary" ? landLook(view.journey?.land).colour : TOKENS[enemy.rank].colour;
  const shake = struck === "enemy" ? 1 : 0;
  drawPortrait(canvas, room.x + shake, room.y, `enemy.${enemy.id}`, shake ? "white" : colour);
}

/** Fills the foot of the frame `rect`, under a divider. */
function drawTable(canvas: Canvas, rect: Rect, { heading, lines }: DuelTable): void {
  const room = inset(rect, 2, 1);
  const divider = room.y + room.height - lines.length - 1;
  drawDivider(canvas, rect, divider);
  drawLine(canvas, room.x, divider, room.width, heading);
  drawLines(canvas, { ...room, y: divider + 1, width: room.width + 1, height: lines.length }, lines);
}

/** The choices take the whole width, so the log moves to the picture's place once there is a round to tell. */
function drawCrowded(canvas: Canvas, main: Rect, side: Rect, board: Board, duel: DuelView): void {
  const stage = { ...main, width: main.width + side.width };
  const inside = inset(main, 2, 1);
  const beside = inside.width - PORTRAIT.width - 2;
  const full = enemyRows(board, duel, inside.width, "run-in");
  const narrow = enemyRows(board, duel, beside, "close");
  const under = (above: number): DuelTable => tableFor(board, stage.width - 3, inside.height - 1 - above);
  const tallest = Math.max(PORTRAIT.height, narrow.length);
  const least = Math.max(full.length, heroRows(board, side.width - 4, true).length);
  const table =
    [tallest, Math.max(least, full.length + LOG_ROWS)].map(under).find(({ whole }) => whole) ?? under(least);
  const height = stage.height - table.lines.length - 1;

  drawFrame(canvas, stage);
  const room = drawEnemyFrame(canvas, { ...main, height }, board, duel, main.y + main.height - 1);
  drawHero(canvas, { ...side, height }, board);
  drawTable(canvas, stage, table);
  canvas.put(side.x - 1, side.y + height - 1, "┴┴", { fg: "line" });
  if (tallest > room.height) {
    const y = drawLines(canvas, room, full);
    if (y < room.y + room.height) drawLog(canvas, { ...room, y, height: room.y + room.height - y }, board);
    return;
  }
  const x = room.x + room.width - beside;
  drawLines(canvas, { ...room, x, width: beside }, narrow);
  if (duel.round === 1) drawEnemy(canvas, room, board, duel);
  else {
    drawLog(canvas, { ...room, x: room.x - 1, width: x - room.x - 1 }, board);
    canvas.fill({ ...room, x: x - 2, width: 1 }, "│", { fg: "line" });
  }
}

/** The enemy and the choices in `main`, and the hero and the log in `side`. */
export function drawDuel(canvas: Canvas, main: Rect, side: Rect, board: Board, duel: DuelView): void {
  const room = inset(main, 2, 1);
  const width = room.width - PORTRAIT.width - 2;
  const least = Math.max(PORTRAIT.height, enemyRows(board, duel, width, "close").length);
  const advice = adviceLines(board, room.width);
  const table = [least + advice.length, least]
    .map((rows) => tableFor(board, room.width + 1, room.height - 1 - rows))
    .find(({ whole }) => whole);
  if (!table) {
    drawCrowded(canvas, main, side, board, duel);
    return;
  }

  // When rows run short the story goes first, then the air, the notes' verbs, and at last the advice.
  const above = room.height - 1 - table.lines.length;
  const airy = enemyRows(board, duel, width, "airy").length <= Math.max(PORTRAIT.height, above - advice.length);
  const facts = enemyRows(board, duel, width, airy ? "airy" : "close");
  const used = Math.max(facts.length, least);
  const free = above - used;
  const story = prose(scenePassage(board.text, board.view).lines, room.width);
  const extra = [advice, story].find(({ length }) => length > 0 && length <= free) ?? [];

  drawEnemyFrame(canvas, main, board, duel);
  drawEnemy(canvas, room, board, duel);
  drawLines(canvas, { ...room, x: room.x + room.width - width, width, height: used }, facts);
  drawLines(canvas, { ...room, y: room.y + used + (free > extra.length ? 1 : 0), height: extra.length }, extra);
  drawTable(canvas, main, table);
  drawSidebar(canvas, side, board);
}
