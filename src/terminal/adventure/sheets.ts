import { potionOptions } from "../../play/adventure/actions.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { inspectEnemy } from "../../text/rpg/enemy.ts";
import { eventLines } from "../../text/rpg/events.ts";
import { bagText } from "../../text/rpg/hero.ts";
import { capitalised, line, type Passage, phrases } from "../../text/rpg/line.ts";
import { inspectCell } from "../../text/rpg/map.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { besidePortrait } from "../art/portrait.ts";
import { landLook } from "../art/tiles.ts";
import { read } from "../widgets/dialogue.ts";
import { spaced } from "../widgets/lines.ts";
import { choose } from "../widgets/menu.ts";
import { headed, prose } from "../widgets/prose.ts";
import type { Table } from "./table.ts";

const SHEET_WIDTH = 76;

/** All about one cell of the map. The hero's own gives their sheet. */
export function inspect({ ui, text, view }: Table, cell: number): Promise<void> {
  const { title, lines } = inspectCell(text, view, cell);
  const enemy = view.enemies.find((each) => each.cell === cell);
  const picture = cell === view.map.at ? `class.${view.hero.class}` : enemy && `enemy.${enemy.id}`;
  if (!picture) return read(ui, { title, lines: (width) => prose(lines, width) });
  const { colour } = landLook(view.journey?.land);
  return read(ui, {
    title,
    width: SHEET_WIDTH,
    lines: (width) => besidePortrait(picture, colour, width, (rest) => prose(lines, rest)),
  });
}

/** The enemy, each choice in full, and the hero. */
export function inspectDuel(table: Table): Promise<void> {
  const { ui, text, view } = table;
  if (!view.duel) return inspect(table, view.map.at);
  const enemy = inspectEnemy(text, view.duel.enemy, view.duel);
  const choices = view.options.map((option): Passage => {
    const { label, cost, brief, about, warning } = optionWords(text, view, option);
    const outcome = capitalised(text, brief === about ? "" : brief);
    return {
      title: phrases(text, [label, cost].filter(Boolean)),
      lines: [line(about, "quiet"), line(outcome), line(warning, "bad")],
    };
  });
  const hero = inspectCell(text, view, view.map.at);
  return read(ui, {
    title: enemy.title,
    width: SHEET_WIDTH,
    lines: (width) =>
      spaced(
        prose(enemy.lines, width),
        choices.flatMap((choice) => headed(choice, width)),
        headed(hero, width),
      ),
  });
}

/** The potion to drink, if the player picks one. */
export async function openBag(table: Table): Promise<RpgCommand | null> {
  const { ui, text, view } = table;
  const items = potionOptions(view).map((option) => {
    const { label, brief, about, unavailable, warning } = optionWords(text, view, option);
    const sentences = [
      line(about, "story"),
      // Outside a duel there is no preview, only the potion's full strength.
      line(option.warning === "wasted" && !view.duel ? "" : capitalised(text, brief), unavailable ? "bad" : "good"),
      line(warning, "bad"),
    ];
    return { label, value: option.command, about: (width: number) => prose(sentences, width) };
  });
  if (items.length > 0) return choose(ui, { title: text.say("rpg.label.bag"), intro: bagText(text, view.hero), items });
  const words =
    view.hero.bag.length > 0 ? text.say("rpg.refusal.not-now", { phase: view.phase }) : bagText(text, view.hero);
  table.notice = { words };
  return null;
}

export function readLog({ ui, text, log }: Table): Promise<void> {
  const sentences = log.flatMap((events) => eventLines(text, events));
  return read(ui, {
    title: ui.text.say("terminal.log"),
    width: SHEET_WIDTH,
    fromEnd: true,
    lines: (width) =>
      prose(sentences.length > 0 ? sentences : [line(ui.text.say("terminal.log.empty"), "quiet")], width),
  });
}
