import type { Frame } from "../../replay/format.ts";
import type { PlayerOf, ReplayPlayer } from "../../replay/player.ts";
import { mapRows } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import { BIRD, EAGLE } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import { printable } from "../printable.ts";
import { summaryWords } from "../rpg/ending.ts";
import { eventLines } from "../rpg/events.ts";
import { vitalsText } from "../rpg/hero.ts";
import { heroLabel, placeName } from "../rpg/names.ts";
import type { Text } from "../text.ts";
import { flightStatus } from "../wings/around.ts";
import { sayFlightEvents } from "../wings/events.ts";
import { flightTime, flightTitle } from "../wings/records.ts";

const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

function mapEnding(text: Text, { map, summary, recap }: RpgView): string[] {
  if (!summary) return [];
  const { title, lines, rows } = summaryWords(text, summary, recap);
  const figures = rows.map((row) => text.say("bots.transcript.figure", row));
  return ["", title, ...indented([...lines.map((line) => line.text), ...figures, ...mapRows(map)]), ""];
}

function mapLines(text: Text, { view, step }: PlayerOf<"rpg">, { setup, events = [] }: Frame<"rpg">): string[] {
  if (setup) {
    const [place, hero] = [placeName(text, view), heroLabel(text, view.hero)];
    return [text.say("bots.transcript.map", { place, hero, seed: setup.seed }), vitalsText(text, view.hero)];
  }
  const told = eventLines(text, events).map((line) => line.text);
  if (events.some(({ type }) => type === "duel-won")) told.push(vitalsText(text, view.hero));
  const [first, ...rest] = told;
  return first === undefined ? [] : [`${text.number(step)}. ${first}`, ...indented(rest), ...mapEnding(text, view)];
}

function mazeRows({ rows, bird, eagles }: WingsView): string[] {
  const tiles = rows.map((row) => [...row]);
  for (const flier of [...eagles, bird]) tiles[flier.row]?.splice(flier.column, 1, flier === bird ? BIRD : EAGLE);
  return indented(tiles.map((row) => row.join("")));
}

function flightLines(text: Text, { view, position, last }: PlayerOf<"wings">, frame: Frame<"wings">): string[] {
  const { setup, events = [] } = frame;
  const maze = flightTitle(text, view, "own");
  const opening = setup ? [text.say("bots.transcript.flight", { maze, seed: setup.seed }), ...mazeRows(view)] : [];
  const time = flightTime(text, view.tick);
  const told = sayFlightEvents(text, events).map((line) =>
    text.say("bots.transcript.figure", { label: time, value: line }),
  );
  return [...opening, ...told, ...(position === last ? [...mazeRows(view), flightStatus(text, view)] : [])];
}

/** Null for a frame that can't be told, since anyone may have written the file. */
function frameLines(text: Text, player: ReplayPlayer): string[] | null {
  if (player.damaged) return null;
  try {
    return player.kind === "rpg"
      ? mapLines(text, player, player.replay.frames[player.position] ?? {})
      : flightLines(text, player, player.replay.frames[player.position] ?? {});
  } catch {
    return null;
  }
}

/** Tells a whole replay a line at a time, up to any damage. Gives whether it reached the end. */
export function tellReplay(text: Text, player: ReplayPlayer, tell: (line: string) => void): boolean {
  for (let position = 0; position <= player.last; position++) {
    player.seek(position);
    const lines = frameLines(text, player);
    if (!lines) return false;
    for (const line of lines) tell(printable(line));
  }
  if (player.view.status === "playing") tell(text.say("bots.transcript.unfinished"));
  return true;
}
