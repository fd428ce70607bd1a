import type { Recap, Summary } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { harmSelector } from "./events.ts";
import { type Line, line, type Passage } from "./line.ts";
import { moveName, nameOf } from "./names.ts";

/** How the hero fell. */
export function recapLines(text: Text, recap: Recap): Line[] {
  const { level, rounds, enemyHealth: health, enemyMaxHealth: maxHealth } = recap;
  const enemy = nameOf(text, "enemy", recap.enemy);
  const wounds = recap.wounds.map(({ round, move, by, amount }) => {
    const cause =
      by === "hit" ? moveName(text, recap.enemy, move) : text.say("rpg.recap.cause", { by: harmSelector(by) });
    return line(text.say("rpg.recap.wound", { round, cause, amount }));
  });
  const potions = [...new Set(recap.unused)].map((id) => nameOf(text, "potion", id));
  return [
    line(text.say("rpg.recap.foe", { enemy, level, rounds, health, maxHealth }), "bad"),
    ...wounds,
    ...(potions.length > 0 ? [line(text.say("rpg.recap.unused", { potions: text.list(potions) }), "notable")] : []),
  ];
}

export interface SummaryWords extends Passage {
  /** The figures, for a table. */
  rows: { label: string; value: string }[];
}

export function summaryWords(text: Text, summary: Summary, recap: Recap | null): SummaryWords {
  const { won, ending, closing, level, levelsGained: gained } = summary;
  const endsRun = summary.run && (ending || !won);
  const outcome = ending ? "ending" : won ? "won" : "lost";
  return {
    title: endsRun ? text.say("runs.report.title", { won: String(won) }) : text.say("rpg.summary.title", { outcome }),
    lines: [
      ...(closing ? [line(text.content(closing), "story")] : []),
      ...(ending && !endsRun ? [line(text.say("rpg.summary.endless"), "notable")] : []),
      ...(recap && !won ? recapLines(text, recap) : []),
      ...(won || endsRun ? [] : [line(text.say("rpg.summary.kept"))]),
    ],
    rows: [
      { label: text.say("rpg.summary.experience"), value: text.number(summary.experienceGained) },
      {
        label: text.say("rpg.label.level"),
        value: gained > 0 ? text.say("rpg.summary.level-gained", { level, gained }) : text.number(level),
      },
      { label: text.say("rpg.summary.enemies"), value: text.number(summary.enemiesBeaten) },
      { label: text.say("rpg.label.coins"), value: text.number(summary.coins) },
      { label: text.say("rpg.summary.steps"), value: text.number(summary.steps) },
      { label: text.say(summary.run ? "runs.map-score" : "rpg.summary.score"), value: text.number(summary.score) },
    ],
  };
}
