import { actionFor } from "../../play/presenters/keymap.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import { levelUpPassage } from "../../text/rpg/hero.ts";
import { type Line, line, type Passage } from "../../text/rpg/line.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { landRuleLines } from "../../text/rpg/routes.ts";
import { drawStars, drawWings, WINGS_HEIGHT } from "../art/logo.ts";
import { besidePortrait, drawPortrait, PORTRAIT } from "../art/portrait.ts";
import { landLook } from "../art/tiles.ts";
import { type Canvas, centred } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import type { Painter, Ui } from "../ui.ts";
import { drawDialogue, over } from "../widgets/dialogue.ts";
import { drawHints, type Hint, stepFor } from "../widgets/hints.ts";
import { drawLines, spaced, wrap } from "../widgets/lines.ts";
import { passageLines, prose } from "../widgets/prose.ts";
import type { MapScreen } from "./map-screen.ts";

const UNFOLDING = { frames: 12, milliseconds: 60 };

const goOn = (ui: Ui): Hint[] => [["Enter", ui.text.say("terminal.hint.continue")]];

/** A key that was meant for the map or the duel does not dismiss it. */
async function waitForDismissal(ui: Ui, painter: Painter): Promise<void> {
  for (;;) {
    const key = await ui.ask(painter, painter);
    const step = stepFor(ui, key);
    if (step === "pick" || step === "back" || actionFor("map", key, ui.settings.keys) === "tour") return;
  }
}

/** A picture under the stars, and words under it. Gives the picture's first row. */
function drawStoryPage(ui: Ui, canvas: Canvas, picture: string, colour: Colour, { title, lines }: Passage): number {
  const width = 76;
  const paragraphs = lines.map((sentence) => prose([sentence], width));
  const heading = wrap(title.toLocaleUpperCase(ui.text.lang), width, { fg: colour, bold: true });
  const airy = spaced(heading, ...paragraphs);
  const words = airy.length + PORTRAIT.height + 2 < canvas.height ? airy : [...heading, ...paragraphs.flat()];
  const top = words.length + PORTRAIT.height + 1 < canvas.height ? PORTRAIT.height + 1 : 0;
  const room = centred({ x: 0, y: 0, width: canvas.width, height: canvas.height - 1 }, width, top + words.length);
  const below = { ...room, y: room.y + top, height: room.height - top };
  drawStars(canvas);
  canvas.fill({ ...below, x: 0, width: canvas.width });
  if (top > 0) drawPortrait(canvas, (canvas.width - PORTRAIT.width) >> 1, room.y, picture, colour);
  drawLines(canvas, below, words, "centre");
  drawHints(canvas, goOn(ui));
  return top > 0 ? room.y : -PORTRAIT.height;
}

/** The hero's wings unfold. */
async function withWings({ ui, view }: MapScreen, passage: Passage): Promise<void> {
  const painter =
    (spread: number): Painter =>
    (canvas) => {
      const y = drawStoryPage(ui, canvas, `class.${view.hero.class}`, "gold", passage);
      drawWings(canvas, y + PORTRAIT.height - WINGS_HEIGHT - 1, PORTRAIT.width, ui.settings.ascii, spread);
    };
  for (let frame = 0; frame < UNFOLDING.frames && !ui.settings.reducedMotion; frame++) {
    if (!(await ui.flash(painter(frame / UNFOLDING.frames), UNFOLDING.milliseconds))) break;
  }
  await waitForDismissal(ui, painter(1));
}

async function showLandStory({ ui, text, view }: MapScreen, words: string, more: Line[] = []): Promise<void> {
  const land = view.journey?.land ?? "";
  const passage = { title: nameOf(text, "land", land), lines: [line(text.content(words), "story"), ...more] };
  await waitForDismissal(ui, (canvas) =>
    drawStoryPage(ui, canvas, `land.${land}`, landLook(text, land).colour, passage),
  );
}

export async function openAct(screen: MapScreen): Promise<void> {
  const { text, view } = screen;
  if (view.opening) await showLandStory(screen, view.opening, landRuleLines(text, view.journey?.land));
}

export async function closeAct(screen: MapScreen): Promise<void> {
  const { text, view } = screen;
  const { closing, ending } = view.summary ?? {};
  if (!closing) return;
  if (!ending) return showLandStory(screen, closing);
  const title = text.say("rpg.summary.title", { outcome: "ending" });
  await withWings(screen, { title, lines: [line(text.content(closing), "story")] });
}

/** The level-up or the awakening that a turn brought, if any. */
export async function celebrate(screen: MapScreen, events: readonly RpgEvent[]): Promise<void> {
  const { ui, text, view } = screen;
  const passage = levelUpPassage(text, events, view.hero);
  if (!passage) return;
  if (events.some(({ type }) => type === "awakened")) return withWings(screen, passage);
  const lines = besidePortrait("level", "violet", 66, (width) => passageLines(passage, width));
  ui.painter = screen.painter();
  await over(ui, (under) =>
    waitForDismissal(ui, (canvas) => {
      under(canvas);
      drawLines(
        canvas,
        drawDialogue(canvas, 66, lines.length, { title: text.say("terminal.levelUp") }, goOn(ui)),
        lines,
      );
    }),
  );
}
