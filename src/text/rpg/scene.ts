import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { recapLines, summaryWords } from "./ending.ts";
import { type Line, line, type Passage } from "./line.ts";
import { aboutOf, nameOf, placeName } from "./names.ts";

/** The teaching advice for this moment, if there is any. */
export function hintText(text: Text, { hint }: RpgView): string | null {
  return hint && text.content(`hint.${hint}`);
}

/** The heading and the prose of whatever the hero faces. The choices are in `view.options`. */
export function scenePassage(text: Text, view: RpgView): Passage {
  const { hero, duel, event, recap, summary } = view;
  const story: Line[] = view.story ? [line(text.content(view.story), "story")] : [];
  if (summary) return summaryWords(text, summary, recap);
  if (view.phase === "fallen")
    return { title: text.say("rpg.scene.fallen"), lines: recap ? recapLines(text, recap) : [] };
  if (duel) return { title: text.say("rpg.scene.duel", { round: duel.round }), lines: story };
  if (event)
    return { title: nameOf(text, "event", event.id), lines: [line(aboutOf(text, "event", event.id), "story")] };
  switch (view.phase) {
    case "shop": {
      const purse = text.say("rpg.scene.shop.purse", { coins: hero.coins, spare: hero.maxWeight - hero.weight });
      return { title: text.say("rpg.scene.shop"), lines: [...story, line(purse)] };
    }
    case "relic":
      return { title: text.say("rpg.scene.relic"), lines: [line(text.say("rpg.scene.relic.about"))] };
    case "aerie":
    case "flight":
      return { title: text.say("rpg.scene.aerie"), lines: [line(text.say("rpg.scene.aerie.about"))] };
    default:
      return {
        title: placeName(text, view),
        lines: view.opening ? [line(text.content(view.opening), "story")] : story,
      };
  }
}
