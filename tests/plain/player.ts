import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { marcel, startMarcel, tempDir } from "../support/marcel.ts";

export type Game = ReturnType<typeof startMarcel>;

const figure = (line: string, word: string) => Number(new RegExp(`\\b${word} (\\d+)`).exec(line)?.[1] ?? 0);

function duelMove(heard: string): string {
  const [, health, most] = /You: Health (\d+) of (\d+)/.exec(heard)!.map(Number);
  const isLow = health! < most! * 0.35;
  const worth = (line: string) =>
    (line.includes("wins the duel") ? 1000 : 0) -
    (line.includes("end of you") ? 500 : 0) +
    (line.startsWith("drink") ? (isLow ? figure(line, "heal") : -100) : 0) +
    figure(line, "deal") +
    figure(line, "Poison") * 3 -
    figure(line, "take") * 0.8;
  const lines = heard.split("\n").filter((line) => /^(attack|guard|use \d|cast \w+|drink \d).*: /.test(line));
  const usable = lines.filter((line) => !/Ready in|Needs \d|No techniques|Learnt at|no use|restore nothing/.test(line));
  return /^(attack|guard|\w+ \w+)/.exec(usable.sort((a, b) => worth(b) - worth(a))[0]!)![0];
}

function placeToGo(list: string): string {
  const open = list.split("\n").filter((line) => /^\d+\. /.test(line) && !/behind|beyond the fog/.test(line));
  const unwanted = /Shop|Aerie|Finish|elite/;
  const place =
    open.find((line) => line.includes("Nearest fog")) ??
    open.find((line) => !unwanted.test(line)) ??
    open.find((line) => line.includes("Finish")) ??
    open.at(-1)!;
  return `go ${Number.parseInt(place, 10)}`;
}

/** What someone who only hears the game would type next. It never reads the grid. */
async function nextLine(game: Game, heard: string): Promise<string> {
  if (heard.includes("(yes or no)")) return "yes";
  if (/^revive/m.test(heard)) return "revive";
  if (heard.includes("You: Health")) return duelMove(heard);
  const potion = /^(buy \d) – Health potion.*weighs \d+$/m.exec(heard);
  const choice = /^(choose \d) – (?!.*Costs \d)/m.exec(heard);
  return potion?.[1] ?? choice?.[1] ?? (/^leave/m.test(heard) ? "leave" : placeToGo(await game.say("places")));
}

/** Plays until `until` is heard, and gives all that was said. */
export async function playUntil(game: Game, opening: string, until = /^Map (complete|lost)$/m): Promise<string> {
  let [heard, transcript] = [opening, opening];
  for (let turns = 0; !until.test(heard); turns++) {
    if (turns > 1500) throw new Error(`The map never ends:\n${transcript.slice(-2000)}`);
    const line = await nextLine(game, heard);
    heard = await game.say(line);
    transcript += `${line}${heard}`;
  }
  return transcript;
}

/** A guest's game, and its opening words. */
export async function guestGame(flags: string[], setting?: Parameters<typeof startMarcel>[1]) {
  const game = startMarcel(["play", "--guest", ...flags], setting);
  return { game, opening: await game.hear() };
}

/** How many turns a resumed map says it has had. */
export const turnsIn = (output: string) => Number(/after turn ([\d,]+)/.exec(output)?.[1]?.replace(",", "") ?? 0);

export function fileWith(name: string, content: string) {
  const path = join(tempDir(), name);
  writeFileSync(path, content);
  return path;
}

export const accountsIn = async (dataDir: string) =>
  JSON.parse((await marcel(["accounts", "--json"], { dataDir })).stdout);
