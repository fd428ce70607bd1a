import { drawLogo, drawStars, WINGS_HEIGHT } from "../art/logo.ts";
import { type Canvas, centred, type Rect } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { drawLine } from "../widgets/lines.ts";

/** Draws the night sky and the logo, and returns a rectangle of `rows` rows under it. */
export function drawBackdrop(ui: Ui, canvas: Canvas, rows = 14): Rect {
  const page = centred({ x: 0, y: 0, width: canvas.width, height: canvas.height - 1 }, 80, WINGS_HEIGHT + 1 + rows);
  drawStars(canvas);
  canvas.fill({ x: page.x + 18, y: page.y + 1, width: page.width - 36, height: WINGS_HEIGHT });
  drawLogo(canvas, page.y, ui.settings.ascii);
  const title = ui.text.say("common.title").toLocaleUpperCase(ui.text.lang);
  drawLine(canvas, page.x, page.y + 1, page.width, [[title, { fg: "parchment", bold: true }]], "centre");
  return { ...page, y: page.y + WINGS_HEIGHT + 1, height: page.height - WINGS_HEIGHT - 1 };
}
