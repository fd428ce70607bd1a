import { briefNews } from "../../play/presenters/runs/aftermath.ts";
import type { Summary } from "../../rpg/view.ts";
import { summaryWords } from "../../text/rpg/ending.ts";
import { line } from "../../text/rpg/line.ts";
import { placeName } from "../../text/rpg/names.ts";
import { drawStars } from "../art/logo.ts";
import { besidePortrait } from "../art/portrait.ts";
import { drawDialogue } from "../widgets/dialogue.ts";
import { drawLines, type Line, spaced } from "../widgets/lines.ts";
import { type Item, List } from "../widgets/list.ts";
import { pickFrom } from "../widgets/menu.ts";
import { prose } from "../widgets/prose.ts";
import type { MapScreen } from "./map-screen.ts";
import { apart } from "./sidebar.ts";

const WIDTH = 70;
const FIGURES_WIDTH = 36;

/** How the map went, and what to do next. Gives null for Esc. */
export function showSummary<Value>(screen: MapScreen, summary: Summary, items: Item<Value>[]): Promise<Value | null> {
  const { ui, text, view, presenter } = screen;
  // The act's closing words have had a screen of their own.
  const { title, rows, lines } = summaryWords(text, { ...summary, closing: null }, view.recap);
  const { seed } = presenter.map;
  const told = prose(
    [
      ...briefNews(text, presenter.map),
      ...lines,
      ...(summary.won && view.story ? [line(text.content(view.story), "story")] : []),
    ],
    WIDTH,
  );
  const figures = rows.map(
    ({ label, value }): Line =>
      apart([[label, { fg: "muted" }]], [[value, { fg: "white", bold: true }]], FIGURES_WIDTH),
  );
  const seedLines = (width: number): Line[] =>
    seed === null ? [] : prose([line(text.say("rpg.seed", { seed }), "quiet")], width);
  const pictured = besidePortrait(summary.won ? "victory" : "fall", summary.won ? "gold" : "muted", WIDTH, (width) =>
    spaced(figures, seedLines(width)),
  );
  const list = new List(items);
  const look = {
    title,
    note: screen.title ?? placeName(text, view),
    titleColour: summary.won ? "gold" : "red",
  } as const;
  return pickFrom(ui, list, (canvas, hints) => {
    drawStars(canvas);
    const most = canvas.height - 4 - items.length;
    const body = [spaced(pictured, told), spaced(figures, told)].find((each) => each.length <= most) ?? [
      ...figures,
      ...told,
    ];
    const room = drawDialogue(canvas, WIDTH, body.length + 1 + items.length, look, hints);
    drawLines(canvas, { ...room, height: room.height - items.length - 1 }, body);
    list.draw(ui, canvas, { ...room, y: room.y + room.height - items.length, height: items.length });
  });
}
