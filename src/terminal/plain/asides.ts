import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import { potionOptions } from "../../play/adventure/actions.ts";
import { mapRows } from "../../rpg/cells.ts";
import type { ModeId } from "../../rpg/setup.ts";
import { inspectEnemy } from "../../text/rpg/enemy.ts";
import { helpPassages } from "../../text/rpg/help.ts";
import { bagText, inspectHero } from "../../text/rpg/hero.ts";
import { phrases } from "../../text/rpg/line.ts";
import { inspectCell, legend, mapInWords, positionText } from "../../text/rpg/map.ts";
import { offered, optionLines } from "./options.ts";
import { placeIn, type Table } from "./orders.ts";
import { showBestiary } from "./records.ts";
import { changeLanguage, settingsMenu } from "./settings.ts";
import { placeLines, plainly, sceneLines } from "./show.ts";
import type { Talk } from "./talk.ts";
import { shortForms, spelt, type Verb, verbIn, verbWords } from "./verbs.ts";

const HELP_TOPICS = ["move", "walk", "duel", "things", "fall", "look", "other"] as const;

export function showHelp(talk: Talk, mode?: ModeId): void {
  const { text } = talk;
  for (const { title, lines } of helpPassages(text, mode)) {
    talk.say("rpg.named", { name: title, about: plainly(lines).join(" ") });
  }
  const words = verbWords(talk);
  talk.print("", text.say("plain.help.title"), ...HELP_TOPICS.map((topic) => text.say(`plain.help.${topic}`, words)));
  talk.say("plain.help.short", { shorts: phrases(text, shortForms(talk)) });
}

function showMap({ talk, text, view }: Table): void {
  const rows = mapRows(view.map);
  const letters = new Set(rows.join(""));
  const key = legend(text, view).filter(({ letter }) => letters.has(letter));
  talk.print(
    ...rows.map((row) => [...row].join(" ")),
    phrases(
      text,
      key.map(({ letter, name }) => text.say("plain.legend", { letter, name })),
    ),
    positionText(text, view),
    ...placeLines(talk, text, view),
  );
}

function inspect(table: Table, typed: string): void {
  const { talk, text, view } = table;
  const direction = verbIn(talk, typed, DIRECTIONS);
  const cell = direction ? neighbour(view.map, view.map.at, direction) : placeIn(table, typed)?.cell;
  if (cell !== undefined && !view.duel) talk.tell(inspectCell(text, view, cell));
  else if (view.phase === "map") {
    talk.print(
      text.say("plain.hint.inspect", { inspect: spelt(talk, "inspect") }),
      ...placeLines(talk, text, view).slice(1),
    );
  } else {
    if (view.duel) talk.tell(inspectEnemy(text, view.duel.enemy, view.duel));
    talk.print("", ...optionLines(talk, text, view, offered(view), true));
  }
}

function showBag({ talk, text, view }: Table): void {
  talk.print(bagText(text, view.hero), ...optionLines(talk, text, view, potionOptions(view), true));
}

/** Answers a line that costs no turn. True when the scene should be told again. */
export async function answerAside(table: Table, verb: Verb, rest: string): Promise<boolean> {
  const { talk, text, view } = table;
  switch (verb) {
    case "look":
      if (rest !== "") inspect(table, rest);
      else talk.print(...sceneLines(table, null), ...(view.phase === "map" ? [positionText(text, view)] : []));
      break;
    case "inspect":
      inspect(table, rest);
      break;
    case "map":
      showMap(table);
      break;
    case "places":
      talk.print(...placeLines(talk, text, view));
      break;
    case "rows":
      talk.print(positionText(text, view), ...mapInWords(text, view));
      break;
    case "status":
      talk.tell(inspectHero(text, view));
      showBag(table);
      break;
    case "bag":
      showBag(table);
      break;
    case "bestiary":
      await showBestiary(talk);
      return true;
    case "settings":
      await settingsMenu(talk);
      return true;
    case "language":
      await changeLanguage(talk, rest);
      return true;
    default:
      showHelp(talk, view.mode);
  }
  return false;
}
