import { byId } from "../../rpg/content-index.ts";
import { buildStats, type HeroStats } from "../../rpg/hero-stats.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import { techniqueCost } from "../rpg/build/parts.ts";
import { drawbackText, perkText, sentence } from "../rpg/build/perks.ts";
import { effectsText } from "../rpg/effects.ts";
import { nameOf } from "../rpg/names.ts";
import type { Text } from "../text.ts";

/** With no game in hand, amounts are given for a hero at the start of a run. */
function startingStats({ rpg }: Text, heroClass: HeroClass, techniques: string[] = []): HeroStats {
  const hero = {
    name: null,
    class: heroClass,
    level: rpg.run?.level ?? 1,
    experience: 0,
    coins: 0,
    potions: [],
    relics: [],
  };
  const build = { boons: { health: 0, power: 0 }, techniques: techniques.map((id) => ({ id, rank: 0 })) };
  return buildStats(rpg, byId(rpg.modes, "campaign"), { ...hero, ...build });
}

export function relicRules(text: Text, id: string): string {
  const relic = byId(text.rpg.relics, id);
  const stats = startingStats(text, relic.class ?? "warrior");
  return `${perkText(text, stats, relic)} ${drawbackText(text, stats, relic)}`.trim();
}

export function techniqueRules(text: Text, id: string): string {
  const owner = text.rpg.classes.find(({ techniques }) => techniques.some((each) => each.id === id));
  const [known] = owner ? startingStats(text, owner.id, [id]).techniques : [];
  if (!owner || !known) return "";
  const about = `${sentence(text, effectsText(text, known.effects))} ${sentence(text, techniqueCost(text, known.technique))}`;
  return text.say("rpg.named", { name: nameOf(text, "class", owner.id), about });
}
