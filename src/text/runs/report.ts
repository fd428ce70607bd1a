import type { Moment, RunReport } from "../../rpg/runs/report.ts";
import { phrases } from "../rpg/line.ts";
import { nameOf } from "../rpg/names.ts";
import type { Text } from "../text.ts";
import { runnerName } from "./names.ts";

export interface ReportWords {
  title: string;
  /** Who ran, how it ended and the score. */
  headline: string;
  figures: string;
  /** The route, the techniques, the relics and the deciding moment. */
  rows: { label: string; value: string }[];
  moment: string | null;
  seed: string | null;
}

function momentText(text: Text, { won, enemy: id, map, rounds, health, finisher }: Moment): string {
  const values = { enemy: nameOf(text, "enemy", id), map, rounds, health: health / 100 };
  const moment = text.say(won ? "runs.moment.won" : "runs.moment.lost", values);
  return finisher ? text.say("runs.moment.finisher", { moment, finisher: text.content(`${finisher}.name`) }) : moment;
}

export function reportWords(text: Text, report: RunReport): ReportWords {
  const { score, level, rounds, route, seed } = report;
  const won = String(report.won);
  const duels = route.reduce((sum, map) => sum + map.duels, 0);
  const listed = (table: "technique" | "relic" | "land", ids: readonly string[]): string =>
    phrases(
      text,
      ids.map((id) => nameOf(text, table, id)),
    ) || text.say("runs.report.none");
  const moment = report.moment && momentText(text, report.moment);
  return {
    title: text.say("runs.report.title", { won }),
    headline: text.say("runs.report.headline", { who: runnerName(text, report), won, score }),
    figures: text.say("runs.report.figures", { level, duels, rounds }),
    rows: [
      { label: text.say("runs.report.route"), value: listed("land", [...new Set(route.map(({ land }) => land))]) },
      { label: text.say("rpg.label.techniques"), value: listed("technique", report.techniques) },
      { label: text.say("rpg.label.relics"), value: listed("relic", report.relics) },
      ...(moment ? [{ label: text.say("runs.moment"), value: moment }] : []),
    ],
    moment,
    seed: seed === null ? null : text.say("rpg.seed", { seed }),
  };
}

/** The run as a few lines to paste into a message. `how` is the link or the command that starts the same run. */
export function reportLines(text: Text, report: RunReport, how: string | null): string[] {
  const { headline, figures, rows, seed } = reportWords(text, report);
  return [
    text.say("rpg.named", { name: text.say("common.title"), about: text.say("menu.run") }),
    headline,
    figures,
    ...rows.map(({ label, value }) => text.say("rpg.named", { name: label, about: value })),
    ...(seed ? [seed] : []),
    ...(how ? [text.say("runs.share.play", { how })] : []),
  ];
}

/** The command that starts the same run, safe to paste into a shell. null while the seed is secret. */
export function runCommand({ class: heroClass, ladder, seed }: RunReport): string | null {
  if (seed === null) return null;
  const quoted = /^\w[\w~.-]*$/.test(seed) ? seed : `'${seed.replaceAll("'", "'\\''")}'`;
  return `marcel play --mode run --guest --class ${heroClass}${ladder > 0 ? ` --ladder ${ladder}` : ""} --seed=${quoted}`;
}
