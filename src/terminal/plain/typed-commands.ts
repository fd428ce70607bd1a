import { DIRECTIONS } from "../../kernel/grid.ts";
import { numberedOptions, potionOptions } from "../../play/presenters/adventure/actions.ts";
import { tourStep } from "../../play/presenters/adventure/tour.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { ELEMENTS } from "../../rpg/effects.ts";
import type { Option } from "../../rpg/view.ts";
import { phrases } from "../../text/rpg/line.ts";
import { cellLabel } from "../../text/rpg/map.ts";
import { cellName, nameOf } from "../../text/rpg/names.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { cellsAlong, type Place, places } from "../../text/rpg/places.ts";
import { refusalText } from "../../text/rpg/refusals.ts";
import { examples, optionLines } from "./options.ts";
import { type PlainMap, placeLines } from "./show.ts";
import { beginsWord, normalized, numberIn, pickByName } from "./spelling.ts";
import { commandText, VERBS, type Verb, verbIn } from "./verbs.ts";

/** What a line asks for. Only a command costs a turn. */
export type TypedCommand =
  | { type: "command"; command: RpgCommand; toured?: true }
  | { type: "aside"; verb: Verb; rest: string }
  | { type: "hint"; lines: string[] };

const hint = (...lines: string[]): TypedCommand => ({ type: "hint", lines });
const play = (command: RpgCommand): TypedCommand => ({ type: "command", command });

function notUnderstood({ ui, text, view }: PlainMap): TypedCommand {
  return hint(text.say("plain.hint.unknown", { examples: examples(ui, view), help: commandText(ui, "help") }));
}

function optionIn({ text, view }: PlainMap, typed: string, options: readonly Option[]): Option | null {
  const number = numberIn(typed);
  if (number !== null) return options[number - 1] ?? null;
  return pickByName(typed, options, (option) => {
    const { command, id } = option;
    const name =
      command.type === "drink" ? nameOf(text, "potion", command.potion) : optionWords(text, view, option).label;
    return [name, id ?? name];
  });
}

function fromList(
  plainMap: PlainMap,
  verb: Verb,
  typed: string,
  options: readonly Option[],
  whenNone: string,
): TypedCommand {
  const { ui, text, view } = plainMap;
  if (options.length === 0) return hint(whenNone);
  const option = optionIn(plainMap, typed, options);
  if (option) return play(option.command);
  return hint(
    text.say("plain.hint.which", { command: commandText(ui, verb) }),
    ...optionLines(ui, text, view, options),
  );
}

/** A place by its number, or the nearest of that name. */
export function placeIn({ text, view }: PlainMap, typed: string): Place | null {
  const known = places(text, view);
  const number = numberIn(typed);
  if (number !== null) return known[number - 1] ?? null;
  const namesOf = ({ cell, kind }: Place): string[] => [cellName(text, kind), cellLabel(text, view, cell), kind];
  const word = normalized(typed);
  return (
    known.find((place) => word !== "" && namesOf(place).some((name) => beginsWord(word, normalized(name)))) ?? null
  );
}

function goCommand(plainMap: PlainMap, rest: string): TypedCommand {
  const { ui, text, view } = plainMap;
  const way = verbIn(ui, rest, DIRECTIONS);
  if (way) return play({ type: "move", direction: way });
  const place = placeIn(plainMap, rest);
  if (!place) return hint(...(rest ? [text.say("plain.hint.no-such-place")] : []), ...placeLines(ui, text, view));
  const [direction] = place.route ?? [];
  if (place.kind !== "unknown" || !direction) return play({ type: "travel", cell: place.cell });
  // The travel command refuses unseen cells, so the walk stops on the last seen one.
  const cell = cellsAlong(view.map, place.route ?? []).at(-2) ?? view.map.at;
  return play(cell === view.map.at ? { type: "move", direction } : { type: "travel", cell });
}

function castCommand(plainMap: PlainMap, rest: string): TypedCommand {
  const { ui, text, view } = plainMap;
  const spells = view.options.filter(({ command }) => command.type === "cast");
  const element = verbIn(ui, rest, ELEMENTS);
  const command = element ? ({ type: "cast", element } as const) : optionIn(plainMap, rest, spells)?.command;
  if (command) return play(command);
  const each = ELEMENTS.map((known) => commandText(ui, "cast", known));
  return hint(text.say("plain.hint.element", { examples: phrases(text, each) }));
}

/** In Bengali "go" follows the direction. */
const endsInGo = ({ ui }: PlainMap, rest: string): boolean => verbIn(ui, rest.split(" ").at(-1) ?? "", ["go"]) === "go";

function commandForVerb(plainMap: PlainMap, verb: Verb, rest: string): TypedCommand {
  const { text, view } = plainMap;
  const only = (type: RpgCommand["type"]): Option[] => view.options.filter(({ command }) => command.type === type);
  const notNow = refusalText(text, view.duel ? { type: "not-in-mode" } : { type: "not-now", phase: view.phase });
  switch (verb) {
    case "north":
    case "south":
    case "east":
    case "west":
      return rest === "" || endsInGo(plainMap, rest)
        ? play({ type: "move", direction: verb })
        : notUnderstood(plainMap);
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
      return rest === "" ? play({ type: verb }) : notUnderstood(plainMap);
    case "fly":
      return play({ type: "take-wing" });
    case "go":
      return goCommand(plainMap, rest);
    case "cast":
      return castCommand(plainMap, rest);
    case "use":
      return fromList(plainMap, verb, rest, only("technique"), notNow);
    case "drink":
      return fromList(
        plainMap,
        verb,
        rest,
        potionOptions(view),
        view.hero.bag.length > 0 ? notNow : text.say("rpg.bag.empty"),
      );
    case "buy":
      return fromList(plainMap, verb, rest, view.shop ? numberedOptions(view) : [], text.say("plain.hint.no-shop"));
    case "choose":
      return fromList(
        plainMap,
        verb,
        rest,
        numberedOptions(view),
        refusalText(text, { type: "no-such-choice", count: 0 }),
      );
    case "next": {
      const step = tourStep(view);
      return step ? { type: "command", command: step.command, toured: true } : notUnderstood(plainMap);
    }
    default:
      return { type: "aside", verb, rest };
  }
}

/** Reads a line such as "north", "cast fire", "2" or "cleave". */
export function readTypedCommand(plainMap: PlainMap, line: string): TypedCommand {
  const { ui, text, view } = plainMap;
  const words = ui.withoutFillers(normalized(line).split(" "));
  if (line.trim() === "") return commandForVerb(plainMap, "next", "");
  const numbered = numberedOptions(view);
  // An event's choice may begin with a command's word, as "Throw coins in" does.
  const quoted = numbered.find((each) => normalized(optionWords(text, view, each).label) === normalized(line));
  if (quoted) return play(quoted.command);
  const first = verbIn(ui, words[0] ?? "", VERBS);
  if (first) return commandForVerb(plainMap, first, ui.withoutFillers(words.slice(1)).join(" "));
  const isNumber = numberIn(line) !== null;
  const option = optionIn(plainMap, line, isNumber ? numbered : [...numbered, ...potionOptions(view)]);
  if (option) return play(option.command);
  if (isNumber && numbered.length > 0)
    return hint(refusalText(text, { type: "no-such-choice", count: numbered.length }));
  // In Bengali the verb comes last.
  const last = verbIn(ui, words.at(-1) ?? "", ["go", "cast", "use", "drink", "buy", "choose", "inspect"]);
  return last
    ? commandForVerb(plainMap, last, ui.withoutFillers(words.slice(0, -1)).join(" "))
    : notUnderstood(plainMap);
}
