import { type Keywords, keywordsOf } from "../../../rpg/build/keywords.ts";
import type { Mode, Technique } from "../../../rpg/content.ts";
import { byId } from "../../../rpg/content-index.ts";
import type { StatusId } from "../../../rpg/effects.ts";
import type { Hero } from "../../../rpg/hero.ts";
import { buildStats, type HeroStats } from "../../../rpg/hero-stats.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { Text } from "../../text.ts";
import { phrases } from "../line.ts";
import { aboutOf, nameOf, statusLabel } from "../names.ts";

/** The hero of a view, worked out again from the content. */
export interface ShownHero {
  hero: Hero;
  mode: Mode;
  stats: HeroStats;
}

/** `null` in a mode with no builds, and in a replay of a pack that is not at hand. */
export function shownHero({ rpg }: Text, view: RpgView): ShownHero | null {
  const { build, class: heroClass, level, relics } = view.hero;
  const mode = rpg.modes.find(({ id }) => id === view.mode);
  const known = rpg.classes.find(({ id }) => id === heroClass)?.techniques;
  const hasAll = (table: readonly { id: string }[], ids: string[]): boolean =>
    ids.every((id) => table.some((entry) => entry.id === id));
  if (!build || !mode?.build || !known) return null;
  const offers = view.options.flatMap(({ offer }) => offer ?? []);
  const techniques = [
    ...view.hero.techniques,
    ...offers.flatMap((offer) => ("technique" in offer ? offer.technique : [])),
  ];
  const named = [...relics, ...offers.flatMap((offer) => ("relic" in offer ? offer.relic : []))];
  if (!hasAll(known, techniques) || !hasAll(rpg.relics, named)) return null;
  const hero: Hero = { name: null, class: heroClass, level, experience: 0, coins: 0, potions: [], relics, ...build };
  return { hero, mode, stats: buildStats(rpg, mode, hero) };
}

/** One thing that a build is made of. */
export interface Part extends Keywords {
  id: string;
  name: string;
  builds?: string[];
}

export function partsOf(text: Text, { hero, stats }: ShownHero, hasPool: boolean): Part[] {
  const part = (
    table: "technique" | "spell" | "relic",
    entry: { id: string; builds?: string[] } & Parameters<typeof keywordsOf>[0],
  ): Part => ({
    id: entry.id,
    name: nameOf(text, table, entry.id),
    builds: entry.builds,
    ...keywordsOf(entry),
  });
  return [
    { id: "", name: text.content(`class.${hero.class}.gift.name`), ...keywordsOf(stats.kind.gift) },
    ...stats.techniques.map(({ technique }) => part("technique", technique)),
    ...(hasPool ? stats.spells.map(({ spell }) => part("spell", spell)) : []),
    ...hero.relics.map((id) => part("relic", byId(text.rpg.relics, id))),
  ];
}

/** "Cleave +2". */
export function rankedName(text: Text, id: string, rank = 0): string {
  const name = nameOf(text, "technique", id);
  return rank > 0 ? text.say("builds.ranked", { name, rank }) : name;
}

/** "Seed ×2, rests 1 turn". */
export function techniqueCost(text: Text, { cooldown, spends }: Pick<Technique, "cooldown" | "spends">): string {
  const parts = [
    spends && statusLabel(text, { id: spends.status, amount: spends.amount }),
    cooldown > 0 && text.say("rpg.cost.cooldown", { turns: cooldown }),
  ];
  return phrases(
    text,
    parts.filter((part) => typeof part === "string"),
  );
}

/** What a status does, and its limit where that is a plain number. */
export function keywordMeaning(text: Text, id: StatusId): string {
  const { most, unit } = text.rpg.statuses.find((status) => status.id === id) ?? {};
  const about = aboutOf(text, "status", id);
  return most && unit ? text.say("builds.limit", { about, unit, most }) : about;
}
