import type { Text } from "../text.ts";
import { flightTime } from "../wings/records.ts";

export const playerName = (text: Text, name: string | null): string => name ?? text.say("hosting.nameless");

/** How long a game took: the tie-break between equal scores. */
export function gameLength(text: Text, steps: number, kind: "rpg" | "wings"): string {
  return kind === "rpg" ? text.say("hosting.board.turns", { turns: steps }) : flightTime(text, steps);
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

/** What marks the board of an earlier edition. null for any other. */
export function earlierBoardNote(
  text: Text,
  { earlier, edition }: { earlier: boolean; edition: number },
): string | null {
  return earlier ? text.say("editions.board.earlier", { edition }) : null;
}
