import { inUse } from "../../../rpg/content-index.ts";
import { type Line, line, type Passage } from "../../../text/rpg/line.ts";
import { featName, thingName } from "../../../text/runs/names.ts";
import { relicRules, techniqueRules } from "../../../text/runs/rules.ts";
import type { Text } from "../../../text/text.ts";
import type { Collection } from "../../service/runs/shapes.ts";
import { BIRDS, type Settings } from "../../service/settings.ts";
import { featLines, nextFeatPassage } from "./aftermath.ts";
import { lockOn } from "./starting.ts";

export type SectionId = "feats" | "technique" | "relic" | "land" | "bird";

export interface CollectionEntry extends Passage {
  id: string;
  /** "open" is a feat that is not earned, or a thing that has not turned up yet. */
  state: "owned" | "open" | "locked";
  /** The state in a word or a count, so that it never rests on colour. */
  note: string;
  /** For an open bird that is not the player's yet: what to save to fly it. */
  choose?: { label: string; change: Partial<Settings> };
}

export interface CollectionSection {
  id: SectionId;
  title: string;
  /** "12 of 45". */
  count: string;
  entries: CollectionEntry[];
}

function featEntries(text: Text, { feats }: Collection): CollectionEntry[] {
  return feats.map((feat) => {
    const { id, count, goal } = feat;
    const isEarned = count >= goal;
    const progress = goal > 1 ? text.say("runs.collection.count", { count, goal }) : "";
    const note = isEarned ? text.say("runs.feat.earned") : progress;
    return { id, title: featName(text, id), lines: featLines(text, feat), state: isEarned ? "owned" : "open", note };
  });
}

/** One that has yet to turn up keeps its name hidden. A locked one is named, as something to aim for. */
function thingEntry(text: Text, collection: Collection, table: SectionId, id: string): CollectionEntry {
  const key = `${table}.${id}`;
  const title = thingName(text, key);
  const lock = lockOn(text, collection, key);
  const about = (): Line[] => {
    const rules = table === "relic" ? relicRules(text, id) : table === "technique" ? techniqueRules(text, id) : "";
    return [line(text.content(`${key}.about`), "story"), ...(rules ? [line(rules)] : [])];
  };
  if (lock)
    return { id, title, lines: [...about(), line(lock, "notable")], state: "locked", note: text.say("runs.locked") };
  if (collection.found.includes(key)) return { id, title, lines: about(), state: "owned", note: "" };
  const lines = [line(text.say("runs.collection.unfound.about"), "quiet")];
  return { id, title: text.say("runs.collection.unfound"), lines, state: "open", note: "" };
}

function birdEntry(text: Text, collection: Collection, settings: Settings, id: Settings["bird"]): CollectionEntry {
  const lock = lockOn(text, collection, `bird.${id}`);
  const lines: Line[] = [lock ? line(lock, "notable") : line(text.say("runs.bird.about"))];
  const common = { id, title: thingName(text, `bird.${id}`), lines };
  if (lock) return { ...common, state: "locked", note: text.say("runs.locked") };
  if (settings.bird === id) return { ...common, state: "owned", note: text.say("runs.bird.chosen") };
  return { ...common, state: "owned", note: "", choose: { label: text.say("runs.bird.choose"), change: { bird: id } } };
}

const ORDER: CollectionEntry["state"][] = ["owned", "locked", "open"];

export function collectionView(
  text: Text,
  collection: Collection,
  settings: Settings,
): { title: string; next: Passage | null; sections: CollectionSection[] } {
  const { classes, relics, lands } = text.rpg;
  const things = (table: SectionId, entries: readonly { id: string; retired?: true }[]): CollectionEntry[] =>
    [...new Set(inUse(entries).map(({ id }) => id))]
      .map((id) => thingEntry(text, collection, table, id))
      .sort((one, other) => ORDER.indexOf(one.state) - ORDER.indexOf(other.state));
  const lists: [SectionId, CollectionEntry[]][] = [
    ["feats", featEntries(text, collection)],
    [
      "technique",
      things(
        "technique",
        classes.flatMap(({ techniques }) => techniques),
      ),
    ],
    ["relic", things("relic", relics)],
    ["land", things("land", lands)],
    ["bird", BIRDS.map((id) => birdEntry(text, collection, settings, id))],
  ];
  const sections = lists.map(([id, entries]) => {
    const count = entries.filter(({ state }) => state === "owned").length;
    const title = text.say("runs.collection.section", { section: id });
    return { id, title, entries, count: text.say("runs.collection.count", { count, goal: entries.length }) };
  });
  return { title: text.say("runs.collection"), next: nextFeatPassage(text, collection.next), sections };
}
