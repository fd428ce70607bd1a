import { byId } from "../../../rpg/content-index.ts";
import type { StatusId } from "../../../rpg/effects.ts";
import { variantOf } from "../../../rpg/runs/variants.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { Text } from "../../text.ts";
import { effectsText } from "../effects.ts";
import { type Line, line, type Passage } from "../line.ts";
import { aboutOf, nameOf } from "../names.ts";
import { keywordMeaning, type Part, partsOf, rankedName, type ShownHero, shownHero, techniqueCost } from "./parts.ts";
import { drawbackText, perkText, sentence } from "./perks.ts";

export interface SheetRow {
  picture: { table: "technique" | "relic" | "status"; id: string } | null;
  name: string;
  /** A cost or a rarity. */
  tag: string;
  rules: string;
  /** What gives a keyword, and what gains from it. */
  note: string;
}

export interface BuildSheet {
  title: string;
  /** The class's builds, and how far the hero has gone towards each. */
  builds: { name: string; about: string; count: string; parts: number }[];
  sections: { title: string; rows: SheetRow[] }[];
}

const row = (picture: SheetRow["picture"], name: string, rules: string, tag = "", note = ""): SheetRow => ({
  picture,
  name,
  tag,
  rules,
  note,
});

function techniqueRows(text: Text, view: RpgView, shown: ShownHero | null): SheetRow[] {
  if (!shown) {
    return view.hero.techniques.map((id) =>
      row({ table: "technique", id }, nameOf(text, "technique", id), aboutOf(text, "technique", id)),
    );
  }
  const rows = shown.stats.techniques.map(({ technique, effects }, index) => {
    const { id } = technique;
    const name = rankedName(text, id, shown.hero.techniques?.[index]?.rank);
    return row(
      { table: "technique", id },
      name,
      sentence(text, effectsText(text, effects)),
      techniqueCost(text, technique),
    );
  });
  const free = (view.hero.build?.slots ?? 0) - rows.length;
  if (free <= 0) return rows;
  const picks = byId(variantOf(text.rpg, view.mode, view.journey).modes, view.mode).build?.picks ?? 0;
  return [...rows, row(null, text.say("builds.free", { free }), text.say("builds.free.about", { picks }))];
}

export function relicRows(text: Text, view: RpgView, shown = shownHero(text, view)): SheetRow[] {
  return view.hero.relics.map((id) => {
    const name = nameOf(text, "relic", id);
    if (!shown) return row({ table: "relic", id }, name, aboutOf(text, "relic", id));
    const relic = byId(text.rpg.relics, id);
    const drawback = shown.hero.lifted?.includes(id) ? "" : drawbackText(text, shown.stats, relic);
    const rules = `${perkText(text, shown.stats, relic)} ${drawback}`.trim();
    return row({ table: "relic", id }, name, rules, text.say(`builds.rarity.${relic.rarity ?? "common"}`));
  });
}

function keywordRow(text: Text, parts: readonly Part[], id: StatusId): SheetRow {
  const names = (side: "gives" | "uses"): string => {
    const found = parts.filter((part) => part[side].includes(id)).map(({ name }) => name);
    return found.length > 0 ? text.say(`builds.${side}`, { names: text.list(found) }) : "";
  };
  const note = [names("gives") || text.say("builds.no-source"), names("uses")].join(" ").trim();
  return row({ table: "status", id }, nameOf(text, "status", id), keywordMeaning(text, id), "", note);
}

/** The hero's techniques and relics, and what feeds what. */
export function buildSheet(text: Text, view: RpgView): BuildSheet {
  const shown = shownHero(text, view);
  const parts = shown ? partsOf(text, shown, view.hero.mana !== null) : [];
  const key = `class.${view.hero.class}.gift`;
  const gift = shown ? perkText(text, shown.stats, shown.stats.kind.gift) : text.content(`${key}.about`);
  const keywords = [...new Set(parts.flatMap(({ statuses }) => statuses))];
  const sections = [
    { title: text.say("rpg.label.techniques"), rows: techniqueRows(text, view, shown) },
    { title: text.say("builds.gift"), rows: view.journey ? [row(null, text.content(`${key}.name`), gift)] : [] },
    { title: text.say("rpg.label.relics"), rows: relicRows(text, view, shown) },
    { title: text.say("builds.keywords"), rows: keywords.map((id) => keywordRow(text, parts, id)) },
  ];
  const builds = (shown?.stats.kind.builds ?? []).map(({ id }) => {
    const count = parts.filter((part) => part.builds?.includes(id)).length;
    const [name, about] = [text.content(`build.${id}.name`), text.content(`build.${id}.about`)];
    return { name, about, count: text.say("builds.parts", { count }), parts: count };
  });
  return {
    title: text.say("builds.title"),
    builds: builds.sort((one, other) => other.parts - one.parts),
    sections: sections.filter(({ rows }) => rows.length > 0),
  };
}

/** The sheet as text alone. */
export function buildPassages(text: Text, view: RpgView): Passage[] {
  const { builds, sections } = buildSheet(text, view);
  const named = (name: string, tag: string, about: string): Line =>
    line(text.say("rpg.named", { name: tag ? text.say("builds.tagged", { name, tag }) : name, about }));
  const passages = sections.map(({ title, rows }) => ({
    title,
    lines: rows.flatMap(({ name, tag, rules, note }) => [
      named(name, tag, rules),
      ...(note ? [line(note, "good")] : []),
    ]),
  }));
  if (builds.length > 0) {
    passages.push({
      title: text.say("builds.ways"),
      lines: builds.map(({ name, count, about }) => named(name, count, about)),
    });
  }
  return passages.length > 0 ? passages : [{ title: text.say("builds.title"), lines: [line(text.say("builds.none"))] }];
}
