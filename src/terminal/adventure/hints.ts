import type { Action } from "../../play/presenters/keymap.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Ui } from "../ui.ts";
import { type Hint, keyOf, moveKeys } from "../widgets/hints.ts";

/** The keys for the strip at the bottom. Those of a duel or a shop stand beside their choices. */
export function hintsFor(ui: Ui, view: RpgView): Hint[] {
  const { say } = ui.text;
  const hint = (action: Action): Hint => [keyOf(ui, action), say(`menu.action.${action}`)];
  const tour = view.deeds ? [hint("tour")] : [];
  const always = [
    hint("bag"),
    ...(view.hero.build ? [hint("build")] : []),
    hint("inspect"),
    hint("menu"),
    hint("help"),
  ];
  if (view.phase === "duel") return [...tour, ...always];
  if (view.phase !== "map")
    return [...tour, ["↑↓", say("terminal.hint.select")], ["Enter", say("terminal.hint.choose")], ...always];
  const walks = view.journey ? [hint("explore"), hint("travel")] : view.deeds ? [] : [hint("travel")];
  return [...tour, [moveKeys(ui), say("terminal.hint.move")], ...walks, ...always];
}
