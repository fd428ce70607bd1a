import { numberedOptions, potionOptions } from "../../play/adventure/actions.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { phrases } from "../../text/rpg/line.ts";
import { optionWords } from "../../text/rpg/options.ts";
import type { Text } from "../../text/text.ts";
import type { Talk } from "./talk.ts";
import { spelt } from "./verbs.ts";

/** What to type for an option. Steps have none, since the surroundings tell of them. */
function typedFor(talk: Talk, view: RpgView, option: Option): string | null {
  const { command } = option;
  const number = numberedOptions(view).indexOf(option) + 1;
  switch (command.type) {
    case "move":
    case "travel":
    case "explore":
    case "fly":
      return null;
    case "cast":
      return spelt(talk, "cast", command.element);
    case "technique":
      return spelt(talk, "use", number);
    case "drink":
      return spelt(talk, "drink", potionOptions(view).indexOf(option) + 1);
    case "buy":
    case "choose":
      return spelt(talk, command.type, number);
    case "take-wing":
      return spelt(talk, "fly");
    default:
      return spelt(talk, command.type);
  }
}

/** "use 1 – Cleave (rests 3 turns): deal 22, take 8". With `full`, what it is rather than what it will do now. */
export function optionLines(talk: Talk, text: Text, view: RpgView, options: readonly Option[], full = false): string[] {
  return options.flatMap((each) => {
    const command = typedFor(talk, view, each);
    if (command === null) return [];
    const { label, cost, warning, about, effects, ...words } = optionWords(text, view, each);
    const isPlain = label.toLocaleLowerCase(text.lang) === command;
    const name = isPlain ? command : text.say("plain.option.command", { command, label });
    const priced =
      cost && (full || !each.refusal || each.command.type === "buy")
        ? text.say("plain.option.cost", { label: name, cost })
        : name;
    const whole = about && effects ? text.say("plain.option.full", { about, effects }) : about || effects;
    // A ware that is too dear today is still worth knowing about.
    const isWare = each.command.type === "buy" && each.refusal?.type !== "sold-out";
    const brief = full ? whole : isWare ? effects : words.brief;
    const note = warning || (full || isWare ? words.unavailable : "");
    const option = brief ? text.say("rpg.named", { name: priced, about: brief }) : priced;
    return note ? text.say("plain.option.warned", { option, warning: note }) : option;
  });
}

/** The options worth a line of their own just now. */
export function offered({ options, phase, hero }: RpgView): Option[] {
  return options.filter(({ command, refusal }) => {
    if (command.type === "drink") return phase === "duel";
    return command.type === "cast" ? hero.mana !== null : refusal?.type !== "not-learnt";
  });
}

/** A few things that could be typed now. */
export function examples(talk: Talk, view: RpgView): string {
  const typed = offered(view)
    .filter(({ refusal }) => refusal === null)
    .flatMap((option) => {
      const { command } = option;
      if (command.type === "move") return view.phase === "map" ? spelt(talk, command.direction) : [];
      return command.type === "explore" ? spelt(talk, "explore") : (typedFor(talk, view, option) ?? []);
    });
  return phrases(talk.text, [...typed, spelt(talk, "look")]);
}
