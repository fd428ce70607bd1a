import { actionFor } from "../../play/keymap.ts";
import type { Replay } from "../../replay/format.ts";
import { createPlayer, type ReplayPlayer } from "../../replay/player.ts";
import { drawBoard } from "../adventure/draw.ts";
import { drawFlight } from "../flight/draw.ts";
import { type Canvas, centred, type Rect } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { bar } from "../widgets/bar.ts";
import { over } from "../widgets/dialogue.ts";
import { drawHints, type Hint, keyOf, stepFor } from "../widgets/hints.ts";
import { drawLine, drawLines, type Line, lineWidth, wrap } from "../widgets/lines.ts";

const FRAME_MS = 33;
/** After a longer gap, such as a stopped process, it goes on from where it was. */
const LONGEST_GAP_MS = 250;
const LOGGED_FRAMES = 24;
const DIGITS = "0123456789";

function drawView(ui: Ui, canvas: Canvas, area: Rect, player: ReplayPlayer): void {
  const text = ui.text.withWords(player.replay.words);
  if (player.kind === "wings") drawFlight(ui, canvas, area, player.view);
  else if (player.view.flight) drawFlight(ui, canvas, area, player.view.flight.view);
  else {
    const log = player.recent(LOGGED_FRAMES);
    drawBoard(canvas, area, { ui, text, view: { ...player.view, hint: null }, log });
  }
}

function drawPlayer(ui: Ui, canvas: Canvas, player: ReplayPlayer, hints: Hint[]): void {
  const { say } = ui.text;
  const area = { x: 0, y: 0, width: canvas.width, height: canvas.height - 2 };
  let { damaged } = player;
  try {
    if (!damaged) drawView(ui, canvas, area, player);
  } catch {
    // A replay is a file from anywhere, and may hold views that the rules would never give.
    damaged = true;
  }
  if (damaged) {
    canvas.fill(area, " ", { bg: "night" });
    drawLines(canvas, centred(area, 60, 3), wrap(say("bots.player.damaged"), 60, { fg: "red" }), "centre");
  }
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

function steer(ui: Ui, player: ReplayPlayer, key: string): void {
  const step = stepFor(ui, key);
  const tenth = Math.ceil(player.last / 10);
  const place = { Home: 0, End: player.last, PageUp: player.position - tenth, PageDown: player.position + tenth }[key];
  if (place !== undefined) player.seek(place);
  else if (step === "left" || step === "right") player.stepBy(step === "left" ? -1 : 1);
  else if (step === "up" || step === "down") player.changeSpeed(step === "up" ? 1 : -1);
  else if (DIGITS.includes(key)) player.seek((player.last * Number(key)) / 10);
  else if (key === " " || actionFor("flight", key, ui.settings.keys) === "pause") player.toggle();
}

/** Plays a replay until the player leaves. With `save`, Enter writes it to a file. */
export function watchReplay(ui: Ui, replay: Replay, save?: () => Promise<void>): Promise<void> {
  const player = createPlayer(replay);
  const { say } = ui.text;
  const hints = (): Hint[] => [
    [keyOf(ui, "pause"), say(player.playing ? "bots.player.pause" : "bots.player.play")],
    ["←→", say("terminal.hint.step")],
    ["↑↓", say("terminal.hint.speed")],
    ["0-9", say("terminal.hint.seek")],
    ...(save ? [["Enter", say("terminal.hint.save")] as const] : []),
    ["Esc", say("terminal.hint.back")],
  ];
  return over(ui, async () => {
    for (let changed = true; ; ) {
      const since = performance.now();
      if (changed) ui.show((canvas) => drawPlayer(ui, canvas, player, hints()));
      const key = await ui.key(player.playing ? FRAME_MS : undefined);
      changed = player.advance(Math.min(LONGEST_GAP_MS, performance.now() - since)) || key !== null;
      if (key === null) continue;
      if (key === "Escape" || actionFor("flight", key, ui.settings.keys) === "menu") return;
      if (key === "Enter") await save?.();
      else steer(ui, player, key);
    }
  });
}
