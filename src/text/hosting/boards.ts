import { TICKS_PER_SECOND } from "../../wings/units.ts";
import type { Text } from "../text.ts";

export const playerName = (text: Text, name: string | null): string => name ?? text.say("hosting.nameless");

/** How long a game took: the tie-break between equal scores. */
export function gameLength(text: Text, steps: number, kind: "rpg" | "wings"): string {
  if (kind === "rpg") return text.say("hosting.board.turns", { turns: steps });
  return text.say("hosting.board.seconds", { seconds: Math.round((steps * 10) / TICKS_PER_SECOND) / 10 });
}

/** One row of a leaderboard as a line. */
export function standingLine(
  text: Text,
  { place, name, score, steps }: { place: number | null; name: string | null; score: number; steps: number },
  kind: "rpg" | "wings",
): string {
  const values = { name: playerName(text, name), score, length: gameLength(text, steps, kind) };
  return place === null
    ? text.say("hosting.board.line-unplaced", values)
    : text.say("hosting.board.line", { ...values, place });
}
