import { DIRECTIONS } from "../../kernel/grid.ts";
import { type FlightPresenter, SAVE_AGAIN_MS } from "../../play/presenters/flying/flight-presenter.ts";
import type { FreeFlight } from "../../play/presenters/flying/free-flight.ts";
import { scatterAfter } from "../../play/presenters/flying/scatter.ts";
import { withRanking } from "../../play/service/community/contest-name.ts";
import { sayDanger } from "../../text/wings/around.ts";
import { eagleHabit, eagleName } from "../../text/wings/events.ts";
import { flightResult, flightRulesText, flightTitle } from "../../text/wings/records.ts";
import { TEMPERAMENTS } from "../../wings/content.ts";
import type { WingsEvent } from "../../wings/events.ts";
import type { Canvas } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { read } from "../widgets/dialogue.ts";
import { actionIn, drawHints, type Hint, keyOf, moveKeys } from "../widgets/hints.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import { confirm } from "../widgets/menu.ts";
import { drawFlight, PANEL_WIDTH } from "./draw.ts";
import { eagleBadge } from "./sprites.ts";

const FRAME_MS = 16;
/** For how many ticks the points for passing over an eagle stay on show. */
const BONUS_TICKS = 45;

export type FlightExit = "retry" | "next" | "leave";

/** One flight on the screen. `free` is null in an aerie and in the Workshop. */
export interface FlightScreen {
  presenter: FlightPresenter;
  free: FreeFlight | null;
  /** For a flight that is not a free one, which has a title of its own. */
  title?: string;
  /** How far the seeds of a loss have scattered, from 0 to 1. */
  scatter: number;
  bonus: { points: number; tick: number } | null;
}

function hintsFor(ui: Ui, { presenter, free }: FlightScreen): Hint[] {
  const { say } = ui.text;
  const { phase, pace } = presenter;
  const hints: Hint[] = [];
  if (phase === "paused") hints.push([keyOf(ui, "pause"), say("wings.do.resume")]);
  else if (phase !== "over") {
    hints.push([moveKeys(ui), say("wings.do.fly")]);
    hints.push(
      pace === "step" ? [keyOf(ui, "wait"), say("wings.do.hover")] : [keyOf(ui, "pause"), say("wings.do.pause")],
    );
  } else if (!free) return [["Enter", say("wings.do.continue")]];
  if (free?.leadsOn) hints.push(["Enter", say("wings.do.next")]);
  if (free?.canRetry && presenter.isResting) hints.push([keyOf(ui, "retry"), say("wings.do.retry")]);
  return [...hints, [keyOf(ui, "help"), say("wings.do.help")], [keyOf(ui, "menu"), say("wings.do.leave")]];
}

export function paintFlightScreen(ui: Ui, canvas: Canvas, screen: FlightScreen): void {
  const { presenter, free, scatter, bonus } = screen;
  const { view, phase, failure } = presenter;
  const text = ui.text.withWords(free?.flight.words ?? null);
  let banner: string | undefined;
  let notes: Line[] | undefined;
  if (phase === "countdown") banner = text.number(presenter.count);
  if (phase === "paused") banner = text.say("wings.paused");
  if (phase === "over") {
    const { title, lines } = flightResult(text, view, free?.flight.earlierRecord ?? null, free?.flight.feats);
    banner = scatter < 1 ? undefined : title;
    notes = lines.flatMap((line, index) =>
      wrap(line, PANEL_WIDTH, { fg: index === 1 && view.cause ? "muted" : "white" }),
    );
  }
  // A terminal shows whole rows only, so it cannot show just how near an eagle is.
  const fatal = presenter.pace === "step" ? presenter.fatalMoves() : [];
  if (fatal.length > 0) notes = wrap(sayDanger(text, fatal), PANEL_WIDTH, { fg: "red", bold: true });
  if (failure) notes = wrap(text.say("wings.unsaved", { reason: ui.explain(failure) }), PANEL_WIDTH, { fg: "red" });
  const title = free
    ? withRanking(text, flightTitle(text, view, free.flight.purpose), free.flight)
    : (screen.title ?? "");
  const rect = { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 };
  const points = bonus && view.tick < bonus.tick + BONUS_TICKS && phase === "flying" ? bonus.points : undefined;
  drawFlight({ text, settings: ui.settings }, canvas, rect, view, {
    title,
    banner,
    notes,
    scatter,
    points,
    ghost: presenter.ghost,
    starless: !free || free.flight.locked,
  });
  drawHints(canvas, hintsFor(ui, screen));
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

async function mayLeave(ui: Ui, presenter: FlightPresenter): Promise<boolean> {
  await presenter.pause();
  if (!presenter.failure) return true;
  const question = ui.text.say("wings.unsaved", { reason: ui.explain(presenter.failure) });
  return confirm(ui, question, ui.text.say("wings.unsaved.leave"));
}

async function mayRetry(ui: Ui, presenter: FlightPresenter): Promise<boolean> {
  return !presenter.isUnderWay || confirm(ui, ui.text.say("wings.afresh.question"), ui.text.say("wings.list.afresh"));
}

async function press(ui: Ui, screen: FlightScreen, key: string): Promise<FlightExit | null> {
  const { presenter, free } = screen;
  const action = key === "Escape" ? "menu" : actionIn(ui, "flight", key);
  const direction = DIRECTIONS.find((each) => each === action);
  const goesOn = key === "Enter" && presenter.phase === "over";
  if (direction) notice(ui, screen, presenter.press(direction) ?? []);
  else if (action === "wait") notice(ui, screen, presenter.hover());
  else if (action === "retry" && free?.canRetry && presenter.isResting)
    return (await mayRetry(ui, presenter)) ? "retry" : null;
  else if (goesOn && free?.leadsOn) return "next";
  else if (action === "menu" || goesOn) return (await mayLeave(ui, presenter)) ? "leave" : null;
  else if (presenter.phase === "paused" && (action === "pause" || key === "Enter")) presenter.resume();
  else if (action === "pause" || action === "help") await presenter.pause();
  if (action === "help") await showHelp(ui);
  return null;
}

function notice(ui: Ui, screen: FlightScreen, events: WingsEvent[]): void {
  for (const event of events) {
    if (event.type === "eagle-passed") screen.bonus = event;
    if (event.type === "power-fading") ui.bell();
    if (event.type === "lost" && !ui.settings.reducedMotion) screen.scatter = 0;
  }
}

/** Flies until the player asks for something else. The screen is still, and the process idle, whenever nothing moves. */
export async function flyOnScreen(
  ui: Ui,
  presenter: FlightPresenter,
  free: FreeFlight | null,
  title?: string,
): Promise<FlightExit> {
  const screen: FlightScreen = { presenter, free, title, scatter: 1, bonus: null };
  const paint = (canvas: Canvas): void => paintFlightScreen(ui, canvas, screen);
  const forget = ui.onInterrupt(() => presenter.pause());
  let last = performance.now();
  try {
    for (;;) {
      if (ui.tooSmall) await presenter.pause();
      const isStill = presenter.isResting && screen.scatter === 1;
      if (isStill && (presenter.phase !== "flying" || presenter.failure)) await presenter.save();
      ui.show(paint);
      ui.face(screen, "steering");
      const rest = presenter.failure ? SAVE_AGAIN_MS : undefined;
      const key = await ui.key(isStill ? rest : FRAME_MS);
      const now = performance.now();
      screen.scatter = scatterAfter(screen.scatter, now - last);
      last = now;
      notice(ui, screen, presenter.advance(now));
      const exit = key === null ? null : await press(ui, screen, key);
      if (exit) return exit;
    }
  } finally {
    forget();
    await presenter.pause();
  }
}
