import { actionOf } from "../../play/adventure/actions.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { capitalised } from "../../text/rpg/line.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import { besidePortrait } from "../art/portrait.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import { drawDivider, drawFrame } from "../widgets/frame.ts";
import { KEY_STYLE, keyOf } from "../widgets/hints.ts";
import { drawLines, type Line, spaced, wrap } from "../widgets/lines.ts";
import { prose } from "../widgets/prose.ts";
import { adviceLines, type Board } from "./board.ts";
import { apart } from "./sidebar.ts";

/** What a shop, an event, a shrine, the aerie or a fall puts on its list. */
export function listedOptions(view: RpgView): Option[] {
  return view.options.filter(({ command }) => !["move", "drink", "explore", "fly"].includes(command.type));
}

function pictureOf({ view, selected = 0 }: Board): [key: string, colour: Colour] {
  if (view.event) return [`event.${view.event.id}`, "teal"];
  if (view.relics) return [`relic.${view.relics[selected] ?? ""}`, "violet"];
  if (view.phase === "shop") return ["shop", "gold"];
  return view.phase === "fallen" ? ["fall", "muted"] : ["aerie", "cyan"];
}

function entryLines({ ui, text, view }: Board, option: Option, chosen: boolean, width: number): Line[] {
  const { label, cost, brief, effects, unavailable } = optionWords(text, view, option);
  const action = actionOf(view, option);
  const name: Line = [
    [chosen ? "▸" : " ", KEY_STYLE],
    [`${action ? keyOf(ui, action) : " "} `, unavailable ? { fg: "muted" } : KEY_STYLE],
    [label, { fg: unavailable ? "muted" : "white", bold: chosen }],
  ];
  // The price and the purse say enough of what is too dear, so its row can tell what it would do.
  const tooDear = option.refusal?.type === "too-dear" && effects !== "";
  const details = wrap(capitalised(text, tooDear ? effects : brief), width - 3, {
    fg: unavailable && !tooDear ? "rust" : "muted",
  });
  return [
    apart(name, [[cost, { fg: tooDear ? "rust" : "gold" }]], width),
    ...details.map((row): Line => [["   "], ...row]),
  ];
}

export function drawChoices(canvas: Canvas, rect: Rect, board: Board): void {
  const { title, lines } = scenePassage(board.text, board.view);
  const [picture, colour] = pictureOf(board);
  const room = drawFrame(canvas, rect, { title, titleColour: board.view.phase === "fallen" ? "red" : colour });
  const entries = listedOptions(board.view).map((option, index) =>
    entryLines(board, option, index === board.selected, room.width),
  );
  const rows = Math.min(room.height - 3, entries.flat().length);
  const above = room.height - rows - 1;

  const advice = adviceLines(board, room.width);
  const pictured = besidePortrait(picture, colour, room.width, (width) => prose(lines, width));
  const plain = prose(lines, room.width);
  const layouts = [spaced(pictured, advice), [...pictured, ...advice], spaced(plain, advice)];
  const top = layouts.find((layout) => layout.length <= above) ?? plain;
  const air = Math.max(0, above - top.length) >> 1;
  drawLines(canvas, { ...room, y: room.y + air, height: above - air }, top);
  drawDivider(canvas, rect, room.y + above);

  // A list that is too long starts late enough to show the entry under the cursor.
  let first = 0;
  while (first < (board.selected ?? 0) && entries.slice(first, (board.selected ?? 0) + 1).flat().length > rows) first++;
  let y = room.y + above + 1;
  for (const [index, entry] of entries.entries()) {
    if (index < first) continue;
    const area = { ...room, y, height: Math.min(entry.length, room.y + room.height - y) };
    if (index === board.selected) canvas.fill(area, " ", { bg: "panel" });
    y = drawLines(canvas, area, entry);
  }
}
