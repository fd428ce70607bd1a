import { DIRECTIONS } from "../../kernel/grid.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { Option, RpgView } from "../../rpg/view.ts";
import { optionWords } from "../../text/rpg/options.ts";
import type { Text } from "../../text/text.ts";
import type { Action, Scene } from "../keymap.ts";

const CHOICES = ["choice1", "choice2", "choice3", "choice4"] as const;

/** Sent even when they are not on offer, so that the rules can say why not. */
const FIXED: Partial<Record<Action, RpgCommand>> = {
  ...Object.fromEntries(DIRECTIONS.map((direction) => [direction, { type: "move", direction }])),
  explore: { type: "explore" },
  attack: { type: "attack" },
  guard: { type: "guard" },
  flee: { type: "flee" },
  fire: { type: "cast", element: "fire" },
  ice: { type: "cast", element: "ice" },
  earth: { type: "cast", element: "earth" },
  leave: { type: "leave" },
};

export function sameCommand(one: RpgCommand, other: RpgCommand): boolean {
  const fields: Record<string, unknown> = other;
  return Object.entries(one).every(([field, value]) => fields[field] === value);
}

/** Which set of keys is in force. */
export function sceneOf({ phase }: RpgView): Scene {
  return phase === "map" || phase === "duel" || phase === "flight" ? phase : "choice";
}

/** The options that go by number: techniques, wares, relics, an event's choices. A Classic duel numbers its potions. */
export function numberedOptions({ options, duel, hero }: RpgView): Option[] {
  const numbered = ["technique", "buy", "choose", "take-wing", "revive", "decline"];
  if (duel && hero.techniques.length === 0) numbered.push("drink");
  return options.filter(({ command }) => numbered.includes(command.type));
}

/** One option for each kind of potion in the bag. */
export function potionOptions({ options }: RpgView): Option[] {
  return options.filter(({ command }) => command.type === "drink");
}

/** The action whose key picks this option, or null for a potion that is reached through the bag. */
export function actionOf(view: RpgView, option: Option): Action | null {
  const fixed = Object.entries(FIXED).find(([, command]) => sameCommand(command, option.command));
  return fixed ? (fixed[0] as Action) : (CHOICES[numberedOptions(view).indexOf(option)] ?? null);
}

/** What an action does now. null for one that is the front end's own (help, bag, …) or a number with no choice. */
export function commandFor(view: RpgView, action: Action): RpgCommand | null {
  return FIXED[action] ?? view.options.find((option) => actionOf(view, option) === action)?.command ?? null;
}

/** The question to ask before a command is sent, or null to send it at once. */
export function confirmationFor(text: Text, view: RpgView, command: RpgCommand): string | null {
  if (command.type === "surrender" || command.type === "decline") return text.say("rpg.confirm.surrender");
  const option = view.options.find((each) => sameCommand(each.command, command));
  if (!option?.warning || option.refusal) return null;
  return text.say("rpg.confirm", { warning: optionWords(text, view, option).warning });
}
