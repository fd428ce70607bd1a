import { DIRECTIONS } from "../../../kernel/grid.ts";
import type { RpgCommand } from "../../../rpg/commands.ts";
import type { Option, RpgView } from "../../../rpg/view.ts";
import { nameOf } from "../../../text/rpg/names.ts";
import { optionWords } from "../../../text/rpg/options.ts";
import type { Text } from "../../../text/text.ts";
import type { OpenMap } from "../../service/shapes.ts";
import { type Action, CHOICES, type Scene } from "../keymap.ts";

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

/** Changes whenever the player faces something new, such as one offer straight after another. */
export function sceneKey({ phase, duel, options }: RpgView): string {
  const offers = phase === "shop" ? [] : options.filter(({ command }) => command.type === "choose");
  return [phase, duel?.enemy.cell, ...offers.map(({ id }) => id)].join();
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
export function confirmationFor(
  text: Text,
  { view, startingRelics }: Pick<OpenMap, "view" | "startingRelics">,
  command: RpgCommand,
): string | null {
  if (command.type === "surrender" || command.type === "decline") {
    if (view.mode === "run") return text.say("runs.surrender.confirm");
    const question = text.say("rpg.confirm.surrender");
    const found = view.hero.relics.filter((id) => startingRelics?.includes(id) === false);
    const relics = text.list(found.map((id) => nameOf(text, "relic", id)));
    return found.length > 0 ? `${question} ${text.say("rpg.confirm.surrender.relics", { relics })}` : question;
  }
  const option = view.options.find((each) => sameCommand(each.command, command));
  const warning = option && !option.refusal && optionWords(text, view, option).warning;
  return warning ? text.say("rpg.confirm", { warning }) : null;
}
