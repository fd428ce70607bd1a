import { classIds } from "../../../rpg/classes.ts";
import type { RpgContent } from "../../../rpg/content.ts";
import { type HeroClass, newCampaign, type RpgSetup } from "../../../rpg/setup.ts";
import { DAY_MS } from "./contests.ts";

/** One map with a loaned hero, so that nobody's own progress counts. */
export function loanedSetup(mode: "classic" | "campaign", heroClass: HeroClass, seed: string): RpgSetup {
  // Level 10 opens the mana pool, without which Classic has no spells.
  if (mode === "classic") return { mode, seed, hero: { name: null, class: heroClass, level: 10, experience: 0 } };
  const campaign = {
    ...newCampaign("normal"),
    map: 2,
    coins: 40,
    potions: ["health", "health"],
    oneMap: true as const,
  };
  return { mode, seed, hero: { name: null, class: heroClass, level: 4, experience: 0 }, campaign };
}

/** The classes take turns by the day, not by the seed, so that showing the hero gives nothing away. */
export function dailyMapSetup(content: RpgContent, day: string, seed: string): RpgSetup {
  const classes = classIds(content);
  const heroClass = classes[(Date.parse(day) / DAY_MS) % classes.length] as HeroClass;
  return loanedSetup("campaign", heroClass, seed);
}
