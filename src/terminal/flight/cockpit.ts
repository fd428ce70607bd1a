import { DIRECTIONS } from "../../kernel/grid.ts";
import type { FreeFlight } from "../../play/flying/free-flight.ts";
import { scatterAfter } from "../../play/flying/scatter.ts";
import type { FlightSession } from "../../play/flying/session.ts";
import { actionFor } from "../../play/keymap.ts";
import { sayDanger } from "../../text/wings/around.ts";
import { eagleHabit, eagleName } from "../../text/wings/events.ts";
import { flightResult, flightRulesText, flightTitle } from "../../text/wings/records.ts";
import { TEMPERAMENTS } from "../../wings/content.ts";
import type { WingsEvent } from "../../wings/events.ts";
import type { Canvas } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { read } from "../widgets/dialogue.ts";
import { drawHints, type Hint, keyOf, moveKeys } from "../widgets/hints.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import { confirm } from "../widgets/menu.ts";
import { drawFlight, PANEL_WIDTH } from "./draw.ts";
import { eagleBadge } from "./sprites.ts";

const FRAME_MS = 16;
/** For how many ticks the points for passing over an eagle stay on show. */
const BONUS_TICKS = 45;

export type Landing = "retry" | "next" | "leave";

/** One flight on the screen. `free` is null in an aerie. */
export interface Cockpit {
  session: FlightSession;
  free: FreeFlight | null;
  /** How far the seeds of a loss have scattered, from 0 to 1. */
  scatter: number;
  bonus: { points: number; tick: number } | null;
}

function hintsFor(ui: Ui, { session, free }: Cockpit): Hint[] {
  const { say } = ui.text;
  const { stage, pace } = session;
  const hints: Hint[] = [];
  if (stage === "paused") hints.push([keyOf(ui, "pause"), say("wings.do.resume")]);
  else if (stage !== "over") {
    hints.push([moveKeys(ui), say("wings.do.fly")]);
    hints.push(
      pace === "step" ? [keyOf(ui, "wait"), say("wings.do.hover")] : [keyOf(ui, "pause"), say("wings.do.pause")],
    );
  } else if (!free) return [["Enter", say("wings.do.continue")]];
  if (free?.leadsOn) hints.push(["Enter", say("wings.do.next")]);
  if (free?.canRetry && session.isResting) hints.push([keyOf(ui, "retry"), say("wings.do.retry")]);
  return [...hints, [keyOf(ui, "help"), say("wings.do.help")], [keyOf(ui, "menu"), say("wings.do.leave")]];
}

export function paintCockpit(ui: Ui, canvas: Canvas, cockpit: Cockpit): void {
  const { session, free, scatter, bonus } = cockpit;
  const { view, stage, failure } = session;
  const text = ui.text.withWords(free?.flight.words ?? null);
  let banner: string | undefined;
  let notes: Line[] | undefined;
  if (stage === "countdown") banner = text.number(session.count);
  if (stage === "paused") banner = text.say("wings.paused");
  if (stage === "over") {
    const { title, lines } = flightResult(text, view, free?.flight.earlierRecord ?? null);
    banner = scatter < 1 ? undefined : title;
    notes = lines.flatMap((line, index) =>
      wrap(line, PANEL_WIDTH, { fg: index === 1 && view.cause ? "muted" : "white" }),
    );
  }
  // A terminal shows whole rows only, so it cannot show just how near an eagle is.
  const fatal = session.pace === "step" ? session.fatalMoves() : [];
  if (fatal.length > 0) notes = wrap(sayDanger(text, fatal), PANEL_WIDTH, { fg: "red", bold: true });
  if (failure) notes = wrap(text.say("wings.unsaved", { reason: ui.explain(failure) }), PANEL_WIDTH, { fg: "red" });
  const title = flightTitle(text, view, free?.flight.purpose ?? "aerie");
  const rect = { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 };
  const points = bonus && view.tick < bonus.tick + BONUS_TICKS && stage === "flying" ? bonus.points : undefined;
  drawFlight({ text, settings: ui.settings }, canvas, rect, view, {
    title,
    banner,
    notes,
    scatter,
    points,
    starless: !free,
  });
  drawHints(canvas, hintsFor(ui, cockpit));
}

function showHelp(ui: Ui): Promise<void> {
  const { text, settings } = ui;
  const eagles = (width: number): Line[] =>
    TEMPERAMENTS.flatMap((each) => {
      const about = text.say("wings.eagle.named", { eagle: eagleName(text, each), habit: eagleHabit(text, each) });
      return wrap([eagleBadge(each, settings), [` ${about}`]], width);
    });
  return read(ui, {
    title: text.say("wings.help.title"),
    width: 70,
    lines: (width) => spaced(...flightRulesText(text).map((rule) => wrap(rule, width)), eagles(width)),
  });
}

async function mayLeave(ui: Ui, session: FlightSession): Promise<boolean> {
  await session.pause();
  if (!session.failure) return true;
  const question = ui.text.say("wings.unsaved", { reason: ui.explain(session.failure) });
  return confirm(ui, question, ui.text.say("wings.unsaved.leave"));
}

async function press(ui: Ui, cockpit: Cockpit, key: string): Promise<Landing | null> {
  const { session, free } = cockpit;
  const action = key === "Escape" ? "menu" : actionFor("flight", key, ui.settings.keys);
  const direction = DIRECTIONS.find((each) => each === action);
  const goesOn = key === "Enter" && session.stage === "over";
  if (direction) notice(ui, cockpit, session.press(direction) ?? []);
  else if (action === "wait") notice(ui, cockpit, session.hover());
  else if (action === "retry" && free?.canRetry && session.isResting) return "retry";
  else if (goesOn && free?.leadsOn) return "next";
  else if (action === "menu" || goesOn) return (await mayLeave(ui, session)) ? "leave" : null;
  else if (session.stage === "paused" && (action === "pause" || key === "Enter")) session.resume();
  else if (action === "pause" || action === "help") await session.pause();
  if (action === "help") await showHelp(ui);
  return null;
}

function notice(ui: Ui, cockpit: Cockpit, events: WingsEvent[]): void {
  for (const event of events) {
    if (event.type === "eagle-passed") cockpit.bonus = event;
    if (event.type === "power-fading") ui.bell();
    if (event.type === "lost" && !ui.settings.reducedMotion) cockpit.scatter = 0;
  }
}

/** Flies until the player asks for something else. The screen is still, and the process idle, whenever nothing moves. */
export async function flyOnScreen(ui: Ui, session: FlightSession, free: FreeFlight | null): Promise<Landing> {
  const cockpit: Cockpit = { session, free, scatter: 1, bonus: null };
  const paint = (canvas: Canvas): void => paintCockpit(ui, canvas, cockpit);
  const forget = ui.onInterrupt(() => session.pause());
  let last = performance.now();
  try {
    for (;;) {
      if (ui.tooSmall) await session.pause();
      const isStill = session.isResting && cockpit.scatter === 1;
      if (isStill && (session.stage !== "flying" || session.failure)) await session.save();
      ui.show(paint);
      const key = await ui.key(isStill ? undefined : FRAME_MS);
      const now = performance.now();
      cockpit.scatter = scatterAfter(cockpit.scatter, now - last);
      last = now;
      notice(ui, cockpit, session.advance(now));
      const landing = key === null ? null : await press(ui, cockpit, key);
      if (landing) return landing;
    }
  } finally {
    forget();
    await session.pause();
  }
}
