import type { EnemyKind } from "../../rpg/content.ts";
import type { Text } from "../text.ts";
import { enemyTraits } from "./enemy.ts";
import { type Line, line, type Passage } from "./line.ts";
import { aboutOf, moveName, nameOf } from "./names.ts";

type Tally = { met: number; beaten: number };

export interface BestiaryEntry extends Passage {
  kind: EnemyKind;
  /** An entry that is not met yet gives nothing away. */
  met: boolean;
}

function lore(text: Text, kind: EnemyKind): Line[] {
  const specials = text.list(kind.specials.map(({ id }) => moveName(text, kind.id, id)));
  return [
    ...enemyTraits(text, { ...kind, hasTrait: kind.trait !== undefined }),
    line(text.say("rpg.bestiary.specials", { specials })),
  ];
}

function entryFor(text: Text, kind: EnemyKind, tally: Tally | undefined): BestiaryEntry {
  // Classic's enemies belong to no land of the campaign.
  const land = text.rpg.lands.find(({ id }) => id === kind.land);
  const home = land ? [line(text.say("rpg.bestiary.land", { land: nameOf(text, "land", land.id) }), "quiet")] : [];
  if (!tally) return { kind, met: false, title: text.say("rpg.bestiary.unknown"), lines: home };
  return {
    kind,
    met: true,
    title: nameOf(text, "enemy", kind.id),
    lines: [
      line(aboutOf(text, "enemy", kind.id), "story"),
      ...home,
      line(text.say("rpg.bestiary.tally", tally)),
      ...(tally.beaten > 0 ? lore(text, kind) : [line(text.say("rpg.bestiary.locked"), "quiet")]),
    ],
  };
}

/** Every built-in enemy, filled in as far as the account has met and beaten it. */
export function bestiaryWords(
  text: Text,
  bestiary: Readonly<Record<string, Tally>>,
): { progress: string; entries: BestiaryEntry[] } {
  const entries = text.rpg.enemies.map((kind) => entryFor(text, kind, bestiary[kind.id]));
  const met = entries.filter((entry) => entry.met).length;
  return { progress: text.say("rpg.bestiary.progress", { met, total: entries.length }), entries };
}
