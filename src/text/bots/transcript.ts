import type { Annotation } from "../../kernel/annotation.ts";
import { columnOf, rowOf } from "../../kernel/grid.ts";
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

const MARKS_TOLD = 12;

/** What the bot said as it chose its next step. */
function annotationLines(text: Text, player: ReplayPlayer, { note, marks = [] }: Annotation): string[] {
  const size = player.kind === "wings" ? player.view.maze : (player.view.flight?.view.maze ?? player.view.map);
  const cells = marks
    .slice(0, MARKS_TOLD)
    .map(({ cell, label }) => `(${columnOf(size, cell)}, ${rowOf(size, cell)})${label ? ` ${label}` : ""}`);
  const told = { cells: cells.join(", "), more: marks.length - cells.length };
  return indented([
    ...(note ? [text.say("kit.transcript.note", { note })] : []),
    ...(marks.length > 0 ? [text.say("kit.transcript.marks", told)] : []),
  ]);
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
    const said = player.replay.frames[position + 1]?.annotation;
    if (said) lines.push(...annotationLines(text, player, said));
    for (const line of lines) tell(printable(line));
  }
  const { failure } = player.replay;
  if (failure !== undefined) tell(text.say("kit.transcript.failure", { failure }));
  else if (player.view.status === "playing") tell(text.say("bots.transcript.unfinished"));
  return true;
}
