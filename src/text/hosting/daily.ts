import type { Text } from "../text.ts";

export const withOpenGameWarning = (text: Text, status: string, { endsOpenGame }: { endsOpenGame?: true }): string =>
  endsOpenGame ? `${status} ${text.say("hosting.daily.ends-open-game")}` : status;

/** One line on where a player stands with a daily, and what the next game counts for. */
export function dailyStatus(
  text: Text,
  daily: { state: string; ranked: boolean; score: number | null; finishBy?: number; endsOpenGame?: true },
): string {
  const { state, ranked, score, finishBy } = daily;
  if (finishBy) return text.say("desk.daily.carried-over", { time: text.date(finishBy) });
  if (state === "playing") return text.say(ranked ? "hosting.daily.playing-ranked" : "hosting.daily.playing-practice");
  if (score !== null) return text.say("hosting.daily.scored", { score });
  return withOpenGameWarning(text, text.say(ranked ? "hosting.daily.fresh" : "hosting.daily.practice"), daily);
}
