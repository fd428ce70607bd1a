import { DIRECTIONS } from "../../kernel/grid.ts";
import { numberedOptions, potionOptions } from "../../play/adventure/actions.ts";
import { tourStep } from "../../play/adventure/tour.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { ELEMENTS } from "../../rpg/effects.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { phrases } from "../../text/rpg/line.ts";
import { cellLabel } from "../../text/rpg/map.ts";
import { cellName, nameOf } from "../../text/rpg/names.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { cellsAlong, type Place, places } from "../../text/rpg/places.ts";
import { refusalText } from "../../text/rpg/refusals.ts";
import type { Text } from "../../text/text.ts";
import { examples, optionLines } from "./options.ts";
import { placeLines } from "./show.ts";
import { beginsWord, folded, numberIn, pickByName } from "./spelling.ts";
import type { Talk } from "./talk.ts";
import { spelt, VERBS, type Verb, verbIn } from "./verbs.ts";

/** A map in play, with the words of its pack. */
export interface Table {
  talk: Talk;
  text: Text;
  view: RpgView;
  /** In place of the land's name. */
  title: string | null;
}

/** What a line asks for. Only a command costs a turn. */
export type Order =
  | { type: "command"; command: RpgCommand; toured?: true }
  | { type: "aside"; verb: Verb; rest: string }
  | { type: "hint"; lines: string[] };

const hint = (...lines: string[]): Order => ({ type: "hint", lines });
const play = (command: RpgCommand): Order => ({ type: "command", command });

function notUnderstood({ talk, text, view }: Table): Order {
  return hint(text.say("plain.hint.unknown", { examples: examples(talk, view), help: spelt(talk, "help") }));
}

function optionIn({ text, view }: Table, typed: string, options: readonly Option[]): Option | null {
  const number = numberIn(typed);
  if (number !== null) return options[number - 1] ?? null;
  return pickByName(typed, options, (option) => {
    const { command, id } = option;
    const name =
      command.type === "drink" ? nameOf(text, "potion", command.potion) : optionWords(text, view, option).label;
    return [name, id ?? name];
  });
}

function fromList(table: Table, verb: Verb, typed: string, options: readonly Option[], whenNone: string): Order {
  const { talk, text, view } = table;
  if (options.length === 0) return hint(whenNone);
  const option = optionIn(table, typed, options);
  if (option) return play(option.command);
  return hint(text.say("plain.hint.which", { command: spelt(talk, verb) }), ...optionLines(talk, text, view, options));
}

/** A place by its number, or the nearest of that name. */
export function placeIn({ text, view }: Table, typed: string): Place | null {
  const known = places(text, view);
  const number = numberIn(typed);
  if (number !== null) return known[number - 1] ?? null;
  const namesOf = ({ cell, kind }: Place): string[] => [cellName(text, kind), cellLabel(text, view, cell), kind];
  const word = folded(typed);
  return known.find((place) => word !== "" && namesOf(place).some((name) => beginsWord(word, folded(name)))) ?? null;
}

function going(table: Table, rest: string): Order {
  const { talk, text, view } = table;
  const way = verbIn(talk, rest, DIRECTIONS);
  if (way) return play({ type: "move", direction: way });
  const place = placeIn(table, rest);
  if (!place) return hint(...(rest ? [text.say("plain.hint.no-such-place")] : []), ...placeLines(talk, text, view));
  const [direction] = place.route ?? [];
  if (place.kind !== "unknown" || !direction) return play({ type: "travel", cell: place.cell });
  // Nobody travels into fog, so the walk ends at its edge.
  const cell = cellsAlong(view.map, place.route ?? []).at(-2) ?? view.map.at;
  return play(cell === view.map.at ? { type: "move", direction } : { type: "travel", cell });
}

function casting(table: Table, rest: string): Order {
  const { talk, text, view } = table;
  const spells = view.options.filter(({ command }) => command.type === "cast");
  const element = verbIn(talk, rest, ELEMENTS);
  const command = element ? ({ type: "cast", element } as const) : optionIn(table, rest, spells)?.command;
  if (command) return play(command);
  const each = ELEMENTS.map((known) => spelt(talk, "cast", known));
  return hint(text.say("plain.hint.element", { examples: phrases(text, each) }));
}

/** In Bengali "go" follows the direction. */
const endsInGo = ({ talk }: Table, rest: string): boolean =>
  verbIn(talk, rest.split(" ").at(-1) ?? "", ["go"]) === "go";

function orderFor(table: Table, verb: Verb, rest: string): Order {
  const { text, view } = table;
  const only = (type: RpgCommand["type"]): Option[] => view.options.filter(({ command }) => command.type === type);
  const notNow = refusalText(text, view.duel ? { type: "not-in-mode" } : { type: "not-now", phase: view.phase });
  switch (verb) {
    case "north":
    case "south":
    case "east":
    case "west":
      return rest === "" || endsInGo(table, rest) ? play({ type: "move", direction: verb }) : notUnderstood(table);
    case "fire":
    case "ice":
    case "earth":
      return play({ type: "cast", element: verb });
    case "explore":
    case "attack":
    case "guard":
    case "flee":
    case "leave":
    case "revive":
    case "decline":
    case "surrender":
      return rest === "" ? play({ type: verb }) : notUnderstood(table);
    case "fly":
      return play({ type: "take-wing" });
    case "go":
      return going(table, rest);
    case "cast":
      return casting(table, rest);
    case "use":
      return fromList(table, verb, rest, only("technique"), notNow);
    case "drink":
      return fromList(
        table,
        verb,
        rest,
        potionOptions(view),
        view.hero.bag.length > 0 ? notNow : text.say("rpg.bag.empty"),
      );
    case "buy":
      return fromList(table, verb, rest, only("buy"), text.say("plain.hint.no-shop"));
    case "choose":
      return fromList(
        table,
        verb,
        rest,
        numberedOptions(view),
        refusalText(text, { type: "no-such-choice", count: 0 }),
      );
    case "next": {
      const step = tourStep(view);
      return step ? { type: "command", command: step.command, toured: true } : notUnderstood(table);
    }
    default:
      return { type: "aside", verb, rest };
  }
}

/** Reads a line such as "north", "cast fire", "2" or "cleave". */
export function readOrder(table: Table, line: string): Order {
  const { talk, text, view } = table;
  const words = talk.trimmed(folded(line).split(" "));
  if (line.trim() === "") return orderFor(table, "next", "");
  const numbered = numberedOptions(view);
  // An event's choice may begin with a command's word, as "Throw coins in" does.
  const quoted = numbered.find((each) => folded(optionWords(text, view, each).label) === folded(line));
  if (quoted) return play(quoted.command);
  const first = verbIn(talk, words[0] ?? "", VERBS);
  if (first) return orderFor(table, first, talk.trimmed(words.slice(1)).join(" "));
  const isNumber = numberIn(line) !== null;
  const option = optionIn(table, line, isNumber ? numbered : [...numbered, ...potionOptions(view)]);
  if (option) return play(option.command);
  if (isNumber && numbered.length > 0)
    return hint(refusalText(text, { type: "no-such-choice", count: numbered.length }));
  // In Bengali the verb comes last.
  const last = verbIn(talk, words.at(-1) ?? "", ["go", "cast", "use", "drink", "buy", "choose", "inspect"]);
  return last ? orderFor(table, last, talk.trimmed(words.slice(0, -1)).join(" ")) : notUnderstood(table);
}
