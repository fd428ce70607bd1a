import { confirmationFor } from "../../play/presenters/adventure/actions.ts";
import { type MapPresenter, stepLines } from "../../play/presenters/adventure/map-presenter.ts";
import { tourStep } from "../../play/presenters/adventure/tour.ts";
import { contestName } from "../../play/service/community/contest-name.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../../text/text.ts";
import type { Canvas } from "../screen/canvas.ts";
import type { Painter, Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { drawHints, type Hint } from "../widgets/hints.ts";
import { drawLines, wrap } from "../widgets/lines.ts";
import { confirm } from "../widgets/menu.ts";
import type { Board } from "./board.ts";
import { drawBoard } from "./draw.ts";
import { hintsFor } from "./hints.ts";

const FLINCH_MS = 90;
const STRIDE_MS = 30;
/** A longer walk skips cells, so that it never keeps the player waiting. */
const MOST_STRIDES = 16;

interface Notice {
  words: string;
  /** Advice, where the player did nothing wrong. */
  gentle?: boolean;
}

function drawNotice(canvas: Canvas, { words, gentle }: Notice): void {
  const lines = gentle
    ? wrap(`▸ ${words}`, canvas.width - 2, { fg: "teal" })
    : wrap(`! ${words}`, canvas.width - 2, { fg: "white", bold: true });
  const strip = { x: 0, y: canvas.height - 1 - lines.length, width: canvas.width, height: lines.length };
  canvas.fill(strip, " ", { bg: gentle ? "panel" : "deepRed" });
  drawLines(canvas, { ...strip, x: 1, width: strip.width - 2 }, lines);
}

/** One open map on the screen: it sends commands, and shows what comes of them. */
export class MapScreen {
  readonly ui: Ui;
  readonly presenter: MapPresenter;
  /** Why the last key did nothing. */
  notice: Notice | null = null;
  /** The option under the cursor, where there is a list. */
  selected = 0;

  constructor(ui: Ui, presenter: MapPresenter) {
    this.ui = ui;
    this.presenter = presenter;
  }

  get view(): RpgView {
    return this.presenter.view;
  }

  get text(): Text {
    return this.presenter.words(this.ui.text);
  }

  get title(): string | null {
    return contestName(this.text, this.presenter.map);
  }

  /** What each turn so far brought, oldest first. */
  get log(): RpgEvent[][] {
    return this.presenter.log.flatMap((step) => (step.type === "played" ? [step.events] : []));
  }

  painter(extra: Partial<Board> = {}, hints?: Hint[]): Painter {
    return (canvas) => {
      const { ui, text, view, log, selected, notice } = this;
      const next = tourStep(view);
      const board = {
        ui,
        text,
        view,
        title: this.title,
        log,
        selected,
        caption: next ? text.say(next.caption) : undefined,
        ...extra,
      };
      drawBoard(canvas, { x: 0, y: 0, width: canvas.width, height: canvas.height - 1 }, board);
      drawHints(canvas, hints ?? hintsFor(ui, board.view));
      if (notice) drawNotice(canvas, notice);
    };
  }

  /** Plays a command of the player's own, asking first if it is rash. Gives what happened: nothing if it was not played. */
  async offer(command: RpgCommand): Promise<RpgEvent[]> {
    const question = confirmationFor(this.text, this.presenter.map, command);
    if (question && !(await confirm(this.ui, question, this.ui.text.say("menu.yes")))) return [];
    return this.send(command);
  }

  async send(command: RpgCommand): Promise<RpgEvent[]> {
    const step = await attempt(this.ui, () => this.presenter.send(command));
    if (!step) return [];
    if (step.type !== "played") {
      const [told] = stepLines(this.text, step);
      this.notice = told ? { words: told.text } : null;
      if (step.type === "stale") this.selected = 0;
      return [];
    }
    if (step.before.phase !== this.view.phase) this.selected = 0;
    if (!this.ui.settings.reducedMotion) await this.#animate(step.before, step.events);
    if (step.events.some(({ type }) => type === "fell" || type === "level-up" || type === "map-won")) this.ui.bell();
    return step.events;
  }

  async #animate(before: RpgView, events: readonly RpgEvent[]): Promise<void> {
    const log = this.log.slice(0, -1);
    const cells = events.flatMap((event) => (event.type === "moved" ? [event.cell] : [])).slice(0, -1);
    const stride = Math.ceil(cells.length / MOST_STRIDES);
    for (const at of before.phase === "map" ? cells.filter((_cell, index) => index % stride === 0) : []) {
      const view = { ...before, map: { ...this.view.map, at } };
      if (!(await this.ui.flash(this.painter({ view, log }), STRIDE_MS))) return;
    }
    for (const struck of before.duel ? (["enemy", "hero"] as const) : []) {
      const hurt = events.some((event) => event.type === "hit" && event.target === struck && event.amount > 0);
      if (hurt && !(await this.ui.flash(this.painter({ view: before, log, struck }), FLINCH_MS))) return;
    }
  }
}
