import type { Mark } from "../../kernel/annotation.ts";
import { seedsShown } from "../../play/presenters/flying/scatter.ts";
import { eagleName } from "../../text/wings/events.ts";
import { raceText } from "../../text/wings/ghost.ts";
import { flightTitle, goalsOf } from "../../text/wings/records.ts";
import { type Ghost, ghostAt } from "../../wings/ghost.ts";
import { TICKS_PER_SECOND } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import { type Canvas, centred, type Rect } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import { widthOf } from "../screen/width.ts";
import type { Ui } from "../ui.ts";
import { bar } from "../widgets/bar.ts";
import { drawFrame } from "../widgets/frame.ts";
import { KEY_STYLE } from "../widgets/hints.ts";
import { drawLine, drawLines, type Line, padded, spaced, wrap } from "../widgets/lines.ts";
import { drawMaze, mazeColumns } from "./maze.ts";
import { eagleBadge } from "./sprites.ts";

export type Looks = Pick<Ui, "text" | "settings">;

export const PANEL_WIDTH = 23;
const GAP = 1;
const PANEL_HEIGHT = 19;

/** Extras drawn over a flight that is being played. */
export interface FlightOverlay {
  title?: string;
  /** A word or two in a box over the maze. */
  banner?: string;
  /** How far the seeds of a loss have scattered, from 0 to 1. */
  scatter?: number;
  /** Shown under the figures, in place of the eagles. */
  notes?: Line[];
  /** A bonus just earned, shown beside the score. */
  points?: number;
  /** An aerie has no stars to earn. */
  starless?: boolean;
  /** Cells that a bot has marked. */
  marks?: readonly Mark[];
  ghost?: Ghost | null;
}

function figure(label: string, value: string, colour: Colour): Line {
  return [
    [padded(label, PANEL_WIDTH - widthOf(value)), { fg: "muted" }],
    [value, { fg: colour, bold: true }],
  ];
}

function sky({ text, settings }: Looks, { power, phase, eagles }: WingsView): Line[] {
  if (eagles.length === 0) return [];
  const colour = power ? (power.fading ? "orange" : "gold") : phase === "hunt" ? "red" : "muted";
  const mood = power ? (power.fading ? "fading" : "lifted") : phase;
  return [
    ...wrap(text.say(`wings.hud.${mood}`), PANEL_WIDTH, { fg: colour, bold: mood !== "patrol" }),
    power ? bar(PANEL_WIDTH, power.ticksLeft, power.ticks, colour) : [],
    ...[...new Set(eagles.map((eagle) => eagle.temperament))].map(
      (temperament): Line => [eagleBadge(temperament, settings), [` ${eagleName(text, temperament)}`]],
    ),
  ];
}

function goalLines({ text }: Looks, view: WingsView): Line[] {
  return goalsOf(text, view).flatMap(({ label, met }) =>
    wrap(label, PANEL_WIDTH - 2, { fg: met ? "text" : "muted" }).map(
      (line, index): Line => [[index > 0 ? "  " : met ? "★ " : "☆ ", { fg: met ? "gold" : "muted" }], ...line],
    ),
  );
}

/** The goals are left out when the panel is too short. */
function panel(
  looks: Looks,
  view: WingsView,
  { title, scatter = 1, notes, points, starless, ghost }: FlightOverlay,
  rows: number,
): Line[] {
  const { text } = looks;
  const gained = points ? `+${text.number(points)}  ` : "";
  const figures = [
    figure(text.say("wings.hud.score"), gained + text.number(view.score), points ? "gold" : "white"),
    figure(text.say("wings.hud.seeds"), text.number(seedsShown(view, scatter)), view.cause ? "red" : "gold"),
    figure(text.say("wings.hud.left"), text.number(view.seedsLeft), "text"),
    figure(
      text.say("wings.hud.time"),
      text.say("wings.seconds", { n: Math.floor(view.tick / TICKS_PER_SECOND) }),
      "text",
    ),
  ];
  const heading = wrap(title ?? flightTitle(text, view, "own"), PANEL_WIDTH, KEY_STYLE);
  const race = ghost ? wrap(raceText(text, view, ghost), PANEL_WIDTH, { fg: "cyan" }) : [];
  const facts = spaced(heading, [...figures, ...race], notes ?? sky(looks, view));
  const all = spaced(facts, starless ? [] : goalLines(looks, view));
  return all.length <= rows ? all : facts;
}

/** The banner keeps to the half of the maze that the bird is not in. */
function drawBanner(canvas: Canvas, window: Rect, view: WingsView, banner: string): void {
  const half = Math.max(3, window.height >> 1);
  const birdIsHigh = view.maze.height <= window.height ? view.bird.row < half : view.bird.row < half - 1;
  const area = { ...window, y: window.y + (birdIsHigh ? window.height - half : 0), height: half };
  const room = drawFrame(canvas, centred(area, widthOf(banner) + 6, 3), { border: "gold" });
  drawLine(canvas, room.x, room.y, room.width, [[banner, KEY_STYLE]], "centre");
}

/** The maze, scrolled to the bird if it is larger than `rect`, with the figures beside it. */
export function drawFlight(
  looks: Looks,
  canvas: Canvas,
  rect: Rect,
  view: WingsView,
  overlay: FlightOverlay = {},
): void {
  const width = Math.min(Math.max(mazeColumns(view), 25), rect.width - PANEL_WIDTH - GAP - 1);
  const whole = centred(rect, width + GAP + PANEL_WIDTH, Math.max(PANEL_HEIGHT, view.maze.height));
  const window = centred({ ...whole, width }, mazeColumns(view), view.maze.height);
  const ghost = overlay.ghost ? ghostAt(overlay.ghost, view.tick).bird : undefined;
  drawMaze(canvas, window, view, looks.settings, overlay.scatter, overlay.marks, ghost);
  if (overlay.banner) drawBanner(canvas, { ...window, x: whole.x, width }, view, overlay.banner);
  const lines = panel(looks, view, overlay, rect.height);
  const y = Math.max(rect.y, Math.min(whole.y, rect.y + rect.height - lines.length));
  drawLines(canvas, { x: whole.x + width + GAP, y, width: PANEL_WIDTH, height: rect.y + rect.height - y }, lines);
}
