import { type Action, CHOICES, keysFor } from "../../play/presenters/keymap.ts";
import type { RpgView } from "../../rpg/view.ts";
import { helpPassages } from "../../text/rpg/help.ts";
import { legend } from "../../text/rpg/map.ts";
import { enemyLegend } from "../art/enemy-glyphs.ts";
import { TOKENS } from "../art/tiles.ts";
import type { Ui } from "../ui.ts";
import { read } from "../widgets/dialogue.ts";
import { KEY_STYLE, keyCap, keyOf } from "../widgets/hints.ts";
import { type Line, lineWidth, padded, spaced, widest } from "../widgets/lines.ts";
import { passageLines } from "../widgets/prose.ts";

const LISTED: Action[] = [
  ...(["north", "south", "west", "east", "explore", "travel", "inspect", "bag", "build", "menu"] as const),
  ...(["attack", "guard", "flee", "fire", "ice", "earth", "choice1", "leave", "help"] as const),
];

/** Entries in as many columns as fit, filled from the top down. */
function inColumns(entries: readonly Line[], width: number): Line[] {
  const columns = Math.max(1, Math.min(3, Math.floor(width / (Math.max(...entries.map(lineWidth)) + 2))));
  const rows = Math.ceil(entries.length / columns);
  return Array.from({ length: rows }, (_, row) =>
    entries
      .filter((_entry, index) => index % rows === row)
      .flatMap((entry): Line => [...entry, [" ".repeat(Math.floor(width / columns) - lineWidth(entry))]]),
  );
}

function keyLines(ui: Ui, width: number): Line[] {
  const numbered = CHOICES.map((each) => keyOf(ui, each)).join(" ");
  const digits = [..."123456789"].map((key) => keyCap(ui, key));
  const caps = (action: Action): string =>
    action === "choice1"
      ? numbered.replace(digits.join(" "), `${digits[0]}-${digits.at(-1)}`)
      : keysFor(action, ui.settings.keys)
          .map((key) => keyCap(ui, key))
          .join(" ");
  const keyWidth = widest(LISTED.map(caps)) + 1;
  const label = (action: Action): string =>
    ui.text.say(action === "choice1" ? "terminal.help.choices" : `menu.action.${action}`);
  return inColumns(
    LISTED.map((action) => [[padded(caps(action), keyWidth), KEY_STYLE], [label(action)]]),
    width,
  );
}

function legendLines(ui: Ui, view: RpgView, width: number): Line[] {
  const entries = legend(ui.text, view).flatMap(({ kind, letter, name }): Line[] => {
    // In a campaign, enemies go by their own glyphs.
    if (kind === "wall" || (view.journey && kind === "enemy")) return [];
    if (kind === "empty") return [[[`◦ ${name}`]], [[`· ${ui.text.say("rpg.cell.walked")}`]]];
    return [[[letter, { fg: kind === "unknown" ? "muted" : TOKENS[kind].colour, bold: true }], [` ${name}`]]];
  });
  return inColumns([...entries, ...enemyLegend(ui.text, view)], width);
}

/** The player's own keys, the map's letters when there is a map, and how the game works. */
export function helpScreen(ui: Ui, view?: RpgView): Promise<void> {
  return read(ui, {
    title: ui.text.say("menu.help"),
    width: 76,
    lines: (width) =>
      spaced(
        keyLines(ui, width),
        view ? legendLines(ui, view, width) : [],
        ...helpPassages(ui.text, view?.mode).map((passage) => passageLines(passage, width)),
      ),
  });
}
