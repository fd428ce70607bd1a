import { potionOptions } from "../../play/presenters/adventure/actions.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { inspectEnemy } from "../../text/rpg/enemy.ts";
import { eventLines } from "../../text/rpg/events.ts";
import { bagContents, bagText } from "../../text/rpg/hero.ts";
import { capitalised, line, type Passage, phrases } from "../../text/rpg/line.ts";
import { inspectCell } from "../../text/rpg/map.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { glyphOf } from "../art/enemy-glyphs.ts";
import { besidePortrait } from "../art/portrait.ts";
import { classColour, landLook } from "../art/tiles.ts";
import { read } from "../widgets/dialogue.ts";
import { spaced } from "../widgets/lines.ts";
import { choose } from "../widgets/menu.ts";
import { passageLines, prose } from "../widgets/prose.ts";
import type { MapScreen } from "./map-screen.ts";

const SHEET_WIDTH = 76;

/** All about one cell of the map. The hero's own gives their sheet. */
export function inspect({ ui, text, view }: MapScreen, cell: number): Promise<void> {
  const { title, lines } = inspectCell(text, view, cell);
  const enemy = view.enemies.find((each) => each.cell === cell);
  const picture = cell === view.map.at ? `class.${view.hero.class}` : enemy && `enemy.${enemy.id}`;
  if (!picture) return read(ui, { title, lines: (width) => prose(lines, width) });
  // The same colours as in a duel and in the list of heroes.
  const foe = enemy && view.journey ? glyphOf(text, enemy.id).colour : landLook(text, undefined).colour;
  const colour = cell === view.map.at ? classColour(text, view.hero.class) : foe;
  return read(ui, {
    title,
    width: SHEET_WIDTH,
    lines: (width) => besidePortrait(picture, colour, width, (rest) => prose(lines, rest)),
  });
}

/** The enemy, each choice in full, and the hero. */
export function inspectDuel(screen: MapScreen): Promise<void> {
  const { ui, text, view } = screen;
  if (!view.duel) return inspect(screen, view.map.at);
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
        choices.flatMap((choice) => passageLines(choice, width)),
        passageLines(hero, width),
      ),
  });
}

/** The potion to drink, if the player picks one. */
export async function openBag(screen: MapScreen): Promise<RpgCommand | null> {
  const { ui, text, view } = screen;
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
  const notNow = `${text.say("rpg.refusal.not-now", { phase: view.phase })} ${bagContents(text, view.hero)}`;
  screen.notice = { words: view.hero.bag.length > 0 ? notNow : bagText(text, view.hero) };
  return null;
}

export function readLog({ ui, text, log }: MapScreen): Promise<void> {
  const sentences = log.flatMap((events) => eventLines(text, events));
  return read(ui, {
    title: ui.text.say("terminal.log"),
    width: SHEET_WIDTH,
    fromEnd: true,
    lines: (width) =>
      prose(sentences.length > 0 ? sentences : [line(ui.text.say("terminal.log.empty"), "quiet")], width),
  });
}
