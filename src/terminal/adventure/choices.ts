import { actionOf } from "../../play/presenters/adventure/actions.ts";
import type { Option, RouteView, RpgView } from "../../rpg/view.ts";
import { offerPicture } from "../../text/rpg/build/offers.ts";
import { capitalised } from "../../text/rpg/line.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { scenePassage } from "../../text/rpg/scene.ts";
import type { Text } from "../../text/text.ts";
import { besidePortrait } from "../art/portrait.ts";
import { landLook } from "../art/tiles.ts";
import type { Canvas, Rect } from "../screen/canvas.ts";
import type { Colour } from "../screen/theme.ts";
import { drawDivider, drawFrame, drawScrollbar } from "../widgets/frame.ts";
import { KEY_STYLE, keyOf } from "../widgets/hints.ts";
import { drawLines, type Line, lineWidth, spaced, wrap } from "../widgets/lines.ts";
import { prose } from "../widgets/prose.ts";
import { adviceLines, type Board } from "./board.ts";
import { offerLines } from "./build.ts";
import { apart } from "./sidebar.ts";

/** What a shop, an event, a shrine, the aerie or a fall puts on its list. */
export function listedOptions(view: RpgView): Option[] {
  return view.options.filter(({ command }) => !["move", "drink", "explore", "fly"].includes(command.type));
}

function routePicture(text: Text, route: RouteView | undefined): [key: string, colour: Colour] {
  return [route?.choosesLand ? `land.${route.land}` : `route.${route?.id}`, landLook(text, route?.land).colour];
}

function pictureOf({ text, view, selected = 0 }: Board): [key: string, colour: Colour] {
  if (view.event) return [`event.${view.event.id}`, "teal"];
  const offer = view.shop ? undefined : (view.options[selected]?.offer ?? view.options[0]?.offer);
  if (offer) {
    const { table, id } = offerPicture(offer);
    return [`${table}.${id}`, "violet"];
  }
  if (view.routes) return routePicture(text, view.routes[selected] ?? view.routes[0]);
  if (view.aerie?.home) return ["relic.marcels-feather", "gold"];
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
  const details =
    option.offer && (tooDear || !unavailable)
      ? offerLines(text, view, option.offer, chosen, width - 3)
      : wrap(capitalised(text, tooDear ? effects : brief), width - 3, {
          fg: unavailable && !tooDear ? "rust" : "muted",
        });
  const price: Line = [[cost, { fg: tooDear ? "rust" : "gold" }]];
  const heading =
    lineWidth([...name, ...price]) < width ? [apart(name, price, width)] : [name, apart([], price, width)];
  return [...heading, ...details.map((row): Line => [["   "], ...row])];
}

export function drawChoices(canvas: Canvas, rect: Rect, board: Board): void {
  const { title, lines } = scenePassage(board.text, board.view);
  const [picture, colour] = pictureOf(board);
  const room = drawFrame(canvas, rect, { title, titleColour: board.view.phase === "fallen" ? "red" : colour });
  const entries = listedOptions(board.view).map((option, index) =>
    entryLines(board, option, index === board.selected, room.width),
  );
  const plain = prose(lines, room.width);
  // The words above stay whole, since the list can scroll and they can't.
  const total = entries.flat().length;
  const rows = Math.min(total, Math.max(room.height >> 1, room.height - 1 - plain.length));
  const above = room.height - rows - 1;

  const advice = adviceLines(board, room.width);
  const pictured = besidePortrait(picture, colour, room.width, (width) => prose(lines, width));
  const layouts = [spaced(pictured, advice), [...pictured, ...advice], spaced(plain, advice)];
  const top = layouts.find((layout) => layout.length <= above) ?? plain;
  const air = Math.max(0, above - top.length) >> 1;
  drawLines(canvas, { ...room, y: room.y + air, height: above - air }, top);
  drawDivider(canvas, rect, room.y + above);

  // A list that is too long starts late enough to show the entry under the cursor.
  let first = 0;
  while (first < (board.selected ?? 0) && entries.slice(first, (board.selected ?? 0) + 1).flat().length > rows) first++;
  let y = room.y + above + 1;
  drawScrollbar(canvas, { ...room, y, height: rows }, entries.slice(0, first).flat().length, total);
  for (const [index, entry] of entries.entries()) {
    if (index < first) continue;
    // An entry shows whole or waits for the list to scroll.
    if (index > first && y + entry.length > room.y + room.height) break;
    const area = { ...room, y, height: Math.min(entry.length, room.y + room.height - y) };
    if (index === board.selected) canvas.fill(area, " ", { bg: "panel" });
    y = drawLines(canvas, area, entry);
  }
}
