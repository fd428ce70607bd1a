import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import { potionOptions } from "../../play/presenters/adventure/actions.ts";
import { mapRows } from "../../rpg/cells.ts";
import type { ModeId } from "../../rpg/setup.ts";
import { buildPassages } from "../../text/rpg/build/sheet.ts";
import { inspectEnemy } from "../../text/rpg/enemy.ts";
import { helpPassages } from "../../text/rpg/help.ts";
import { bagContents, bagText, inspectHero } from "../../text/rpg/hero.ts";
import { phrases } from "../../text/rpg/line.ts";
import { inspectCell, legend, mapInWords, positionText } from "../../text/rpg/map.ts";
import type { LineUi } from "./line-ui.ts";
import { listedOptions, optionLines } from "./options.ts";
import { showBestiary } from "./records.ts";
import { changeLanguage, settingsMenu } from "./settings.ts";
import { type PlainMap, placeLines, sceneLines, textOf } from "./show.ts";
import { placeIn } from "./typed-commands.ts";
import { commandText, shortForms, type Verb, verbIn, verbWords } from "./verbs.ts";

const HELP_TOPICS = ["move", "walk", "duel", "things", "fall", "look", "other"] as const;

export function showHelp(ui: LineUi, mode?: ModeId): void {
  const { text } = ui;
  for (const { title, lines } of helpPassages(text, mode)) {
    ui.say("rpg.named", { name: title, about: textOf(lines).join(" ") });
  }
  const words = verbWords(ui);
  ui.print("", text.say("plain.help.title"), ...HELP_TOPICS.map((topic) => text.say(`plain.help.${topic}`, words)));
  ui.say("builds.help.plain", words);
  ui.say("plain.help.short", { shorts: phrases(text, shortForms(ui)) });
}

function showMap({ ui, text, view }: PlainMap): void {
  const rows = mapRows(view.map);
  const letters = new Set(rows.join(""));
  const key = legend(text, view).filter(({ letter }) => letters.has(letter));
  ui.print(
    ...rows.map((row) => [...row].join(" ")),
    phrases(
      text,
      key.map(({ letter, name }) => text.say("plain.legend", { letter, name })),
    ),
    positionText(text, view),
    ...placeLines(ui, text, view),
  );
}

function inspect(plainMap: PlainMap, typed: string): void {
  const { ui, text, view } = plainMap;
  const direction = verbIn(ui, typed, DIRECTIONS);
  const cell = direction ? neighbour(view.map, view.map.at, direction) : placeIn(plainMap, typed)?.cell;
  if (cell !== undefined && !view.duel) ui.tell(inspectCell(text, view, cell));
  else if (view.phase === "map") {
    ui.print(
      text.say("plain.hint.inspect", { inspect: commandText(ui, "inspect") }),
      ...placeLines(ui, text, view).slice(1),
    );
  } else {
    if (view.duel) ui.tell(inspectEnemy(text, view.duel.enemy, view.duel));
    ui.print("", ...optionLines(ui, text, view, listedOptions(view), true));
  }
}

function showBag({ ui, text, view }: PlainMap): void {
  const potions = optionLines(ui, text, view, potionOptions(view), true);
  ui.print(bagText(text, view.hero), ...potions);
  if (potions.length === 0 && view.hero.bag.length > 0) ui.print(bagContents(text, view.hero));
}

/** Answers a line that costs no turn. True when the scene should be told again. */
export async function answerInfoCommand(plainMap: PlainMap, verb: Verb, rest: string): Promise<boolean> {
  const { ui, text, view } = plainMap;
  switch (verb) {
    case "look":
      if (rest !== "") inspect(plainMap, rest);
      else ui.print(...sceneLines(plainMap, null), ...(view.phase === "map" ? [positionText(text, view)] : []));
      break;
    case "inspect":
      inspect(plainMap, rest);
      break;
    case "map":
      showMap(plainMap);
      break;
    case "places":
      ui.print(...placeLines(ui, text, view));
      break;
    case "rows":
      ui.print(positionText(text, view), ...mapInWords(text, view));
      break;
    case "status":
      ui.tell(inspectHero(text, view));
      showBag(plainMap);
      break;
    case "build":
      for (const passage of buildPassages(text, view)) ui.tell(passage);
      break;
    case "bag":
      showBag(plainMap);
      break;
    case "bestiary":
      await showBestiary(ui);
      return true;
    case "settings":
      await settingsMenu(ui);
      return true;
    case "language":
      await changeLanguage(ui, rest);
      return true;
    default:
      showHelp(ui, view.mode);
  }
  return false;
}
