import { heroAfter } from "../../../rpg/build/changes.ts";
import { feeds, type Keywords, keywordsOf } from "../../../rpg/build/keywords.ts";
import type { Offer } from "../../../rpg/build/offer.ts";
import type { Relic } from "../../../rpg/content.ts";
import { byId } from "../../../rpg/content-index.ts";
import type { StatusId } from "../../../rpg/effects.ts";
import { buildStats, type HeroStats } from "../../../rpg/hero-stats.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { Text } from "../../text.ts";
import { effectsText } from "../effects.ts";
import { line, type Passage, phrases } from "../line.ts";
import { aboutOf, nameOf } from "../names.ts";
import { partsOf, rankedName, type ShownHero, shownHero, techniqueCost } from "./parts.ts";
import { drawbackText, perkText, sentence } from "./perks.ts";

/** What an offer would do to this hero. Any but `label` may be empty. */
export interface OfferWords {
  label: string;
  /** A relic's rarity, or what a technique costs to use. */
  tag: string;
  /** With this hero's numbers. */
  rules: string;
  drawback: string;
  /** "Health from 130 to 112." */
  changes: string;
  /** "Works with Envenom and Viper fang." */
  partners: string;
  about: string;
  /** The statuses that it mentions. */
  keywords: StatusId[];
}

const MOST_PARTNERS = 3;

/** The entry whose picture stands for an offer. */
export function offerPicture(offer: Offer): { table: "technique" | "relic"; id: string } {
  if ("relic" in offer) return { table: "relic", id: offer.relic };
  return { table: "technique", id: (offer.type === "learn" && offer.replaces) || offer.technique };
}

function labelOf(text: Text, offer: Offer): string {
  switch (offer.type) {
    case "relic":
      return nameOf(text, "relic", offer.relic);
    case "lift":
      return text.say("builds.option.lift", { name: nameOf(text, "relic", offer.relic) });
    case "improve":
      return text.say("builds.option.improve", { name: nameOf(text, "technique", offer.technique), rank: offer.rank });
    case "learn":
      return offer.replaces
        ? text.say("builds.option.forget", { name: rankedName(text, offer.replaces, offer.rank) })
        : text.say("builds.option.learn", { name: nameOf(text, "technique", offer.technique) });
  }
}

function changesOf(text: Text, before: HeroStats, after: HeroStats, hasPool: boolean): string {
  const measures = (["maxHealth", "power", "maxMana", "carry"] as const).filter(
    (each) => hasPool || each !== "maxMana",
  );
  const changed = measures
    .filter((each) => before[each] !== after[each])
    .map((each) => text.say("builds.change", { what: each, before: before[each], after: after[each] }));
  return changed.length > 0 ? sentence(text, phrases(text, changed)) : "";
}

const statusesOf = (relic: Relic): StatusId[] => [
  ...new Set([relic, relic.drawback ?? {}].flatMap((perk) => keywordsOf(perk).statuses)),
];

type Details = Pick<OfferWords, "tag" | "rules" | "changes"> & { drawback?: string; keywords: Keywords };

function techniqueIn(text: Text, { techniques }: HeroStats, id: string): Details {
  const { technique, effects } = techniques.find((each) => each.technique.id === id) as HeroStats["techniques"][number];
  const rules = sentence(text, effectsText(text, effects));
  return { tag: techniqueCost(text, technique), rules, changes: "", keywords: keywordsOf(technique) };
}

function detailsOf(text: Text, { hero, mode, stats }: ShownHero, offer: Offer, hasPool: boolean): Details {
  const after = buildStats(text.rpg, mode, heroAfter(text.rpg, hero, offer));
  if ("relic" in offer) {
    const relic = byId(text.rpg.relics, offer.relic);
    const changes = changesOf(text, stats, after, hasPool);
    if (offer.type === "lift") {
      const rules = text.say("builds.lifts", { rules: perkText(text, stats, relic.drawback ?? {}) });
      return { tag: "", rules, changes, keywords: keywordsOf({}) };
    }
    const tag = text.say(`builds.rarity.${relic.rarity ?? "common"}`);
    return {
      tag,
      rules: perkText(text, after, relic),
      drawback: drawbackText(text, after, relic),
      changes,
      keywords: { ...keywordsOf(relic), statuses: statusesOf(relic) },
    };
  }
  if (offer.type === "learn" && offer.replaces) {
    const lost = techniqueIn(text, stats, offer.replaces);
    return { ...lost, changes: text.say("builds.becomes", { name: rankedName(text, offer.technique, offer.rank) }) };
  }
  const taken = techniqueIn(text, after, offer.technique);
  if (offer.type === "learn") return taken;
  return { ...taken, changes: text.say("builds.was", { rules: techniqueIn(text, stats, offer.technique).rules }) };
}

export function offerWords(text: Text, view: RpgView, offer: Offer): OfferWords {
  const { table, id } = offerPicture(offer);
  const [label, about] = [labelOf(text, offer), aboutOf(text, table, id)];
  const shown = shownHero(text, view);
  if (!shown) return { label, about, tag: "", rules: "", drawback: "", changes: "", partners: "", keywords: [] };
  const hasPool = view.hero.mana !== null;
  const { keywords, ...details } = detailsOf(text, shown, offer, hasPool);
  const partners = partsOf(text, shown, hasPool)
    .filter((part) => part.id !== id && (feeds(part, keywords) || feeds(keywords, part)))
    .slice(0, MOST_PARTNERS)
    .map(({ name }) => name);
  return {
    label,
    about,
    drawback: "",
    ...details,
    partners: partners.length > 0 ? text.say("builds.partners", { names: text.list(partners) }) : "",
    keywords: keywords.statuses,
  };
}

/** The heading of the `technique` phase. */
export function pickPassage(text: Text, { pick, hero }: RpgView): Passage {
  if (pick?.learning) {
    const name = nameOf(text, "technique", pick.learning);
    return {
      title: text.say("builds.scene.replace", { name }),
      lines: [line(text.say("builds.scene.replace.about", { name }))],
    };
  }
  const free = (hero.build?.slots ?? 0) - hero.techniques.length;
  return pick?.learn.length
    ? { title: text.say("builds.scene.pick"), lines: [line(text.say("builds.scene.pick.about", { free }))] }
    : { title: text.say("builds.scene.improve"), lines: [line(text.say("builds.scene.improve.about"))] };
}

/** Each status that the offers on show mention, once. */
export function offeredKeywords(text: Text, view: RpgView): StatusId[] {
  return [...new Set(view.options.flatMap(({ offer }) => (offer ? offerWords(text, view, offer).keywords : [])))];
}
