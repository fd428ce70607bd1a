import type { RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { aeriePassage, relicPassage } from "./aerie.ts";
import { pickPassage } from "./build/offers.ts";
import { recapLines, summaryWords } from "./ending.ts";
import { type Line, line, type Passage } from "./line.ts";
import { aboutOf, nameOf, placeName } from "./names.ts";

import { landRuleLines, routePassage } from "./routes.ts";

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
    case "route":
      return routePassage(text, view);
    case "technique":
      return pickPassage(text, view);
    case "relic":
      return relicPassage(text, view);
    case "aerie":
    case "flight":
      return aeriePassage(text, view);
    default:
      return {
        title: placeName(text, view),
        lines: [
          ...(view.opening ? [line(text.content(view.opening), "story")] : story),
          ...(view.steps === 0 && view.scouted ? [line(text.say("aerie.scouted.here"), "good")] : []),
          // The first map has its hints to show, and has told the rule with its opening.
          ...(view.steps === 0 && (view.opening || view.journey?.map !== 1)
            ? landRuleLines(text, view.journey?.land)
            : []),
        ],
      };
  }
}
