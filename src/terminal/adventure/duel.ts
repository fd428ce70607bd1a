import type { DuelView } from "../../rpg/view.ts";
import { enemyTraits, enrageLines, intentLine } from "../../text/rpg/enemy.ts";
import { enemyLabel } from "../../text/rpg/names.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import { glyphOf } from "../art/enemy-glyphs.ts";
import { drawPortrait, PORTRAIT } from "../art/portrait.ts";
import { landLook } from "../art/tiles.ts";
import { type Canvas, inset, type Rect } from "../screen/canvas.ts";
import { widthOf } from "../screen/width.ts";
import { bar } from "../widgets/bar.ts";
import { drawDivider, drawFrame } from "../widgets/frame.ts";
import { drawLine, drawLines, type Line, wrap } from "../widgets/lines.ts";
import { prose, TONES } from "../widgets/prose.ts";
import { adviceLines, type Board } from "./board.ts";
import { choiceCount, type DuelChoices, duelChoicesFor } from "./duel-choices.ts";
import { drawHero, drawLog, drawSidebar, fraction, heroRows, statusRows } from "./sidebar.ts";

// The layout follows from what stays the same all through a duel: the enemy's traits and the number of choices. It
// keeps rows for what comes and goes. When those run out, the facts take the picture's place and the notes grow
// shorter. A frame moves only if words would be cut even so.

/** Kept above the traits: for the health bar, the statuses and the shown move. */
const CHANGING_ROWS = 4;
/** Kept too where the choices can spare them, for a long move and an enemy that loses its patience. */
const MORE_ROWS = 3;
/** Kept for notes that wrap, in a table that is narrower than `WIDE_TABLE`. */
const WRAP_ROWS = 2;
const WIDE_TABLE = 70;
/** Kept under the table before any of `MORE_ROWS`: for the advice, or for yet more notes that wrap. */
const FOOT_ROWS = 2;

interface EnemyFacts {
  health: Line;
  statuses: Line[];
  intent: Line[];
  traits: Line[];
}

function factsOf({ text, view }: Board, duel: DuelView, width: number): EnemyFacts {
  const { enemy } = duel;
  const health = ` ${fraction(text, enemy.health, enemy.maxHealth)}`;
  const intent = intentLine(text, duel, view.hero.health);
  const traits = enemyTraits(text, enemy);
  return {
    health: [
      ...bar(width - widthOf(health), enemy.health, enemy.maxHealth, "red"),
      [health, { fg: "white", bold: true }],
    ],
    statuses: statusRows(text, enemy.statuses, width),
    intent: [
      ...wrap(intent.text, width, { ...TONES[intent.tone], bold: duel.intent !== null }),
      ...prose(enrageLines(text, duel), width),
    ],
    traits: wrap(
      traits.map((each) => [`${each.text} `, TONES[each.tone]]),
      width,
    ),
  };
}

const rowsNeeded = ({ statuses, intent, traits }: EnemyFacts): number =>
  1 + statuses.length + intent.length + traits.length;
const rowsKept = ({ traits }: EnemyFacts): number => CHANGING_ROWS + traits.length;

/** The shown move is always under the health bar, and the traits at the foot, with the statuses just above them. */
function factRows(facts: EnemyFacts, height: number): Line[] {
  const gap = Array.from({ length: height - rowsNeeded(facts) }, (): Line => []);
  return [facts.health, ...facts.intent, ...gap, ...facts.statuses, ...facts.traits];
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

function drawEnemy(canvas: Canvas, room: Rect, { text, view, struck }: Board, { enemy }: DuelView): void {
  const colour = view.journey ? glyphOf(text, enemy.id).colour : landLook(text, undefined).colour;
  const shake = struck === "enemy" ? 1 : 0;
  drawPortrait(canvas, room.x + shake, room.y, `enemy.${enemy.id}`, shake ? "white" : colour);
}

/** Fills the frame `rect` from the row `divider` down. */
function drawTable(canvas: Canvas, rect: Rect, divider: number, { heading, lines }: DuelChoices): void {
  const room = inset(rect, 2, 1);
  drawDivider(canvas, rect, divider);
  drawLine(canvas, room.x, divider, room.width, heading);
  drawLines(canvas, { ...room, y: divider + 1, width: room.width + 1, height: lines.length }, lines);
}

/** The choices take the whole width, so the log moves to the picture's place once there is a round to tell. */
function drawCrowded(canvas: Canvas, main: Rect, side: Rect, board: Board, duel: DuelView): void {
  const stage = { ...main, width: main.width + side.width };
  const inside = inset(main, 2, 1);
  const beside = inside.width - PORTRAIT.width - 2;
  const wide = factsOf(board, duel, inside.width);
  const narrow = factsOf(board, duel, beside);
  const under = (above: number): DuelChoices => duelChoicesFor(board, stage.width - 3, inside.height - 1 - above);
  const least = Math.max(rowsNeeded(wide), heroRows(board, side.width - 4, true).length);
  // One row is kept for a note that wraps, or for what every choice brings.
  let above = Math.max(least, inside.height - 2 - choiceCount(board));
  let table = under(above);
  while (!table.whole && above > least) table = under(--above);
  above = Math.min(above, inside.height - 1 - table.lines.length);

  drawFrame(canvas, stage);
  const room = drawEnemyFrame(canvas, { ...main, height: above + 2 }, board, duel, main.y + main.height - 1);
  drawHero(canvas, { ...side, height: above + 2 }, board);
  drawTable(canvas, stage, room.y + above, table);
  canvas.put(side.x - 1, room.y + above, "┴┴", { fg: "line" });
  if (Math.max(rowsKept(narrow), rowsNeeded(narrow)) > above) {
    const y = drawLines(canvas, room, factRows(wide, Math.min(above, rowsKept(wide) - 1)));
    if (y < room.y + above) drawLog(canvas, { ...room, y, height: room.y + above - y }, board);
    return;
  }
  const x = room.x + room.width - beside;
  drawLines(canvas, { ...room, x, width: beside }, factRows(narrow, above));
  if (duel.round === 1 && above >= PORTRAIT.height) drawEnemy(canvas, room, board, duel);
  else {
    drawLog(canvas, { ...room, x: room.x - 1, width: x - room.x - 1 }, board);
    canvas.fill({ ...room, x: x - 2, width: 1 }, "│", { fg: "line" });
  }
}

/** The whole table, under as near to `usual` rows of facts as it allows, with `foot` rows left below it. */
function fitTable(
  board: Board,
  room: Rect,
  usual: number,
  least: number,
  foot: number,
): { above: number; table: DuelChoices } | null {
  for (let above = usual; above >= least; above--) {
    const table = duelChoicesFor(board, room.width + 1, room.height - 1 - above - foot);
    if (table.whole) return { above, table };
  }
  return null;
}

/** The enemy and the choices in `main`, and the hero and the log in `side`. */
export function drawDuel(canvas: Canvas, main: Rect, side: Rect, board: Board, duel: DuelView): void {
  const room = inset(main, 2, 1);
  const width = room.width - PORTRAIT.width - 2;
  const narrow = factsOf(board, duel, width);
  const wide = factsOf(board, duel, room.width);
  const kept = Math.max(PORTRAIT.height, rowsKept(narrow));
  const spare = room.height - 1 - kept - choiceCount(board) - (room.width < WIDE_TABLE ? WRAP_ROWS : 0);
  const least = Math.max(PORTRAIT.height, rowsNeeded(wide));
  const usual = Math.max(least, kept + Math.max(0, Math.min(spare - FOOT_ROWS, MORE_ROWS)));
  // When rows run short the story goes first, then the notes' verbs, the kept rows, and at last the advice.
  const advice = adviceLines(board, room.width);
  const fitting =
    spare < 0 ? null : (fitTable(board, room, usual, least, advice.length) ?? fitTable(board, room, usual, least, 0));
  if (!fitting) {
    drawCrowded(canvas, main, side, board, duel);
    return;
  }

  const { above, table } = fitting;
  const below = room.height - 1 - above;
  const story = prose(scenePassage(board.text, board.view).lines, room.width);
  const extra = [advice, story].find(({ length }) => length > 0 && length <= below - table.lines.length) ?? [];
  drawEnemyFrame(canvas, main, board, duel);
  if (rowsNeeded(narrow) <= above) {
    drawEnemy(canvas, room, board, duel);
    drawLines(canvas, { ...room, x: room.x + room.width - width, width, height: above }, factRows(narrow, above));
  } else drawLines(canvas, { ...room, height: above }, factRows(wide, above));
  drawTable(canvas, main, room.y + above, table);
  drawLines(canvas, { ...room, y: room.y + room.height - extra.length, height: extra.length }, extra);
  drawSidebar(canvas, side, board);
}
