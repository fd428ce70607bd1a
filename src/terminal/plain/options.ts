import { numberedOptions, potionOptions } from "../../play/presenters/adventure/actions.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { phrases } from "../../text/rpg/line.ts";
import { optionWords } from "../../text/rpg/options.ts";
import type { Text } from "../../text/text.ts";
import type { LineUi } from "./line-ui.ts";
import { commandText } from "./verbs.ts";

/** What to type for an option. Moves have none, since the list of surroundings already names them. */
function typedFor(ui: LineUi, view: RpgView, option: Option): string | null {
  const { command } = option;
  const number = numberedOptions(view).indexOf(option) + 1;
  switch (command.type) {
    case "move":
    case "travel":
    case "explore":
    case "fly":
      return null;
    case "cast":
      return commandText(ui, "cast", command.element);
    case "technique":
      return commandText(ui, "use", number);
    case "drink":
      return commandText(ui, "drink", potionOptions(view).indexOf(option) + 1);
    case "buy":
    case "choose":
      return commandText(ui, view.shop ? "buy" : command.type, number);
    case "take-wing":
      return commandText(ui, "fly");
    default:
      return commandText(ui, command.type);
  }
}

/** "use 1 – Cleave (rests 3 turns): deal 22, take 8". With `full`, what it is rather than what it will do now. */
export function optionLines(ui: LineUi, text: Text, view: RpgView, options: readonly Option[], full = false): string[] {
  return options.flatMap((each) => {
    const command = typedFor(ui, view, each);
    if (command === null) return [];
    const { label, cost, warning, about, effects, ...words } = optionWords(text, view, each);
    const isSold = view.shop !== null && (each.command.type === "buy" || each.command.type === "choose");
    const isPlain = label.toLocaleLowerCase(text.lang) === command;
    const name = isPlain ? command : text.say("plain.option.command", { command, label });
    const priced =
      cost && (full || !each.refusal || isSold) ? text.say("plain.option.cost", { label: name, cost }) : name;
    const whole = about && effects ? text.say("plain.option.full", { about, effects }) : about || effects;
    // An item that the hero can't afford is still described.
    const isWare = isSold && each.refusal?.type !== "sold-out";
    const brief = full ? whole : isWare ? effects : words.brief;
    const note = warning || (full || isWare ? words.unavailable : "");
    const option = brief ? text.say("rpg.named", { name: priced, about: brief }) : priced;
    return note ? text.say("plain.option.warned", { option, warning: note }) : option;
  });
}

/** The options that get a line of their own in this phase. */
export function listedOptions({ options, phase, hero }: RpgView): Option[] {
  return options.filter(({ command, refusal }) => {
    if (command.type === "drink") return phase === "duel";
    return command.type === "cast" ? hero.mana !== null : refusal?.type !== "not-learnt";
  });
}

/** A few things that could be typed now. */
export function examples(ui: LineUi, view: RpgView): string {
  const typed = listedOptions(view)
    .filter(({ refusal }) => refusal === null)
    .flatMap((option) => {
      const { command } = option;
      if (command.type === "move") return view.phase === "map" ? commandText(ui, command.direction) : [];
      return command.type === "explore" ? commandText(ui, "explore") : (typedFor(ui, view, option) ?? []);
    });
  return phrases(ui.text, [...typed, commandText(ui, "look")]);
}
