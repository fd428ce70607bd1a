import { actionFor } from "../../play/presenters/keymap.ts";
import type { Replay } from "../../replay/format.ts";
import { createPlayer, type ReplayPlayer } from "../../replay/player.ts";
import { printable } from "../../text/printable.ts";
import { drawBoard } from "../adventure/draw.ts";
import { drawFlight } from "../flight/draw.ts";
import { type Canvas, centred, inset, type Rect } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { bar } from "../widgets/bar.ts";
import { over } from "../widgets/dialogue.ts";
import { drawHints, type Hint, keyCap, keyOf, stepFor } from "../widgets/hints.ts";
import { drawLine, drawLines, type Line, lineWidth, wrap } from "../widgets/lines.ts";

const FRAME_MS = 33;
/** The most time that one frame may advance, so that playback does not jump after a suspended process. */
const LONGEST_GAP_MS = 250;
const LOGGED_FRAMES = 24;
const NOTE_ROWS = 4;
const DIGITS = "0123456789";

function drawView(ui: Ui, canvas: Canvas, area: Rect, player: ReplayPlayer): void {
  const text = ui.text.withWords(player.replay.words);
  const marks = player.annotation?.marks;
  if (player.kind === "wings") drawFlight(ui, canvas, area, player.view, { marks });
  else if (player.view.flight) drawFlight(ui, canvas, area, player.view.flight.view, { marks });
  else {
    const log = player.recent(LOGGED_FRAMES);
    drawBoard(canvas, area, { ui, text, view: { ...player.view, hint: null }, log, marks });
  }
}

/** A note has the last row of `area`. A long one grows upwards, over the picture. */
function drawNote(canvas: Canvas, area: Rect, note: string): void {
  const lines = wrap(printable(note), area.width - 2, { fg: "teal" }).slice(0, NOTE_ROWS);
  const strip = { ...area, y: area.height - lines.length, height: lines.length };
  canvas.fill(strip, " ", { bg: "panel" });
  drawLines(canvas, inset(strip, 1, 0), lines);
}

function drawPlayer(ui: Ui, canvas: Canvas, player: ReplayPlayer, hints: Hint[]): void {
  const { say } = ui.text;
  const area = { x: 0, y: 0, width: canvas.width, height: canvas.height - 2 };
  let { damaged } = player;
  try {
    if (!damaged) drawView(ui, canvas, { ...area, height: area.height - Number(player.annotated) }, player);
  } catch {
    // A replay is a file from anywhere, and may hold views that the rules would never give.
    damaged = true;
  }
  if (damaged) {
    canvas.fill(area, " ", { bg: "night" });
    drawLines(canvas, centred(area, 60, 3), wrap(say("bots.player.damaged"), 60, { fg: "red" }), "centre");
  }
  if (player.annotation?.note) drawNote(canvas, area, player.annotation.note);
  const state: Line = [
    [player.playing ? " ▸  " : " || ", { fg: "gold", bold: true }],
    [`${say("bots.player.times", { speed: player.speed })} `],
  ];
  const place: Line = [
    [` ${say("bots.player.position", { step: player.step, steps: player.steps })} `, { fg: "muted" }],
  ];
  const track = bar(Math.max(0, canvas.width - lineWidth([...state, ...place])), player.position, player.last, "blue");
  drawLine(canvas, 0, area.height, canvas.width, [...state, ...track, ...place]);
  drawHints(canvas, hints);
}

function handleKey(ui: Ui, player: ReplayPlayer, key: string): void {
  const step = stepFor(ui, key);
  const tenth = Math.ceil(player.last / 10);
  const place = { Home: 0, End: player.last, PageUp: player.position - tenth, PageDown: player.position + tenth }[key];
  if (place !== undefined) player.seek(place);
  else if (step === "left" || step === "right") player.stepBy(step === "left" ? -1 : 1);
  else if (step === "up" || step === "down") player.changeSpeed(step === "up" ? 1 : -1);
  else if (DIGITS.includes(key)) player.seek((player.last * Number(key)) / 10);
  else if (key === " " || actionFor("flight", key, ui.settings.keys) === "pause") player.toggle();
}

/** What Enter does. It gives true to leave this replay. */
interface EnterKey {
  hint: string;
  press(): Promise<unknown> | true;
}

/** Gives whether it was left by Enter. */
function watch(ui: Ui, replay: Replay, enter: EnterKey | null): Promise<boolean> {
  const player = createPlayer(replay);
  const { say } = ui.text;
  const hints = (): Hint[] => [
    [keyOf(ui, "pause"), say(player.playing ? "bots.player.pause" : "bots.player.play")],
    ["←→", say("terminal.hint.step")],
    ["↑↓", say("terminal.hint.speed")],
    [`${keyCap(ui, "0")}-${keyCap(ui, "9")}`, say("terminal.hint.seek")],
    ...(enter ? [["Enter", enter.hint] as const] : []),
    ["Esc", say("terminal.hint.back")],
  ];
  return over(ui, async () => {
    for (let changed = true; ; ) {
      const since = performance.now();
      if (changed) ui.show((canvas) => drawPlayer(ui, canvas, player, hints()));
      ui.face(player);
      const key = await ui.key(player.playing ? FRAME_MS : undefined);
      changed = player.advance(Math.min(LONGEST_GAP_MS, performance.now() - since)) || key !== null;
      if (key === null) continue;
      if (key === "Escape" || actionFor("flight", key, ui.settings.keys) === "menu") return false;
      if (key !== "Enter") handleKey(ui, player, key);
      else if ((await enter?.press()) === true) return true;
    }
  });
}

/** Plays a replay until the player leaves. Enter calls `save`. */
export async function watchReplay(ui: Ui, replay: Replay, save: () => Promise<void>): Promise<void> {
  await watch(ui, replay, { hint: ui.text.say("terminal.hint.save"), press: save });
}

/** Plays replays one after another. Enter goes on to the next, and Escape leaves them all. */
export async function watchReplays(ui: Ui, replays: readonly Replay[]): Promise<void> {
  for (const [index, replay] of replays.entries()) {
    const hint = ui.text.say("kit.watch.next", { next: index + 2, games: replays.length });
    if (!(await watch(ui, replay, index + 1 < replays.length ? { hint, press: () => true } : null))) return;
  }
}
