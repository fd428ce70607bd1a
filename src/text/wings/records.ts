import { ENDLESS_STARS } from "../../wings/summary.ts";
import { TICKS_PER_SECOND } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import { featNews } from "../runs/names.ts";
import type { Text } from "../text.ts";
import { eagleHabit, eagleName } from "./events.ts";

/** A player's best in one maze. */
interface Best {
  stars: number;
  bestScore: number;
  bestTicks: number | null;
}

/** What earns one star. */
export interface Goal {
  label: string;
  met: boolean;
}

export const MOST_STARS = 3;

/** Rounded up, so that a time shown within the par is within it. */
export const flightTime = (text: Text, ticks: number): string =>
  text.say("wings.time", { seconds: Math.ceil((ticks * 10) / TICKS_PER_SECOND) / 10 });

export const paceName = (text: Text, pace: "step" | number): string =>
  pace === "step" ? text.say("wings.pace.step") : text.say("wings.pace.speed", { share: pace / 100 });

/** `id` is a maze's, or "endless". */
export const mazeName = (text: Text, id: string): string =>
  id === "endless" ? text.say("wings.endless.name") : text.content(`maze.${id}.name`);
export const mazeAbout = (text: Text, id: string): string =>
  id === "endless" ? text.say("wings.endless.about") : text.content(`maze.${id}.about`);

export function flightTitle(text: Text, { maze, cleared }: WingsView, purpose: string): string {
  if (cleared !== null) return text.say("wings.title.endless", { n: cleared + 1 });
  if (maze.id !== null) return mazeName(text, maze.id);
  if (purpose === "daily" || purpose === "challenge") return text.say(`wings.title.${purpose}`);
  return text.say("wings.title.own");
}

export function recordLines(text: Text, record: Best | null): string[] {
  if (!record) return [text.say("wings.record.none")];
  const score = text.say("wings.record.score", { score: record.bestScore });
  if (record.bestTicks === null) return [score];
  return [score, text.say("wings.record.time", { time: flightTime(text, record.bestTicks) })];
}

export function goalsOf(text: Text, { status, tick, score, cleared, maze: { par } }: WingsView): Goal[] {
  if (cleared !== null) {
    return ENDLESS_STARS.map((n) => ({ label: text.say("wings.goal.mazes", { n }), met: cleared >= n }));
  }
  const won = status === "won";
  return [
    { label: text.say("wings.goal.seeds"), met: won },
    { label: text.say("wings.goal.time", { n: par.seconds }), met: won && tick <= par.seconds * TICKS_PER_SECOND },
    { label: text.say("wings.goal.score", { n: par.score }), met: won && score >= par.score },
  ];
}

/** How a flight ended. `lines` tell what there is to learn from it, and the records that it broke. */
export function flightResult(
  text: Text,
  view: WingsView,
  earlier: Best | null,
  feats: readonly string[] = [],
): { title: string; lines: string[] } {
  const { status, cause, score, tick, seedsDropped } = view;
  const lines: string[] = [];
  if (cause) {
    const eagle = eagleName(text, cause);
    lines.push(text.say("wings.event.lost", { eagle, n: seedsDropped }));
    lines.push(text.say("wings.eagle.named", { eagle, habit: eagleHabit(text, cause) }));
  }
  if (earlier && score > earlier.bestScore) lines.push(text.say("wings.result.best-score"));
  if (status === "won" && tick < (earlier?.bestTicks ?? 0)) lines.push(text.say("wings.result.best-time"));
  return {
    title: text.say(status === "won" ? "wings.result.won" : "wings.result.lost"),
    lines: [...lines, ...featNews(text, feats)],
  };
}

export const flightRulesText = (text: Text): string[] => [
  text.say("wings.help.aim"),
  text.say("wings.help.feather"),
  text.say("wings.help.turns"),
];
