import { DIRECTIONS } from "../../kernel/grid.ts";
import { DIVE_SPEED } from "../../wings/eagles.ts";
import { type MazeGraph, wayFrom } from "../../wings/maze-graph.ts";
import { searchOf } from "../../wings/search.ts";
import { reverseOf } from "../../wings/state.ts";
import { TICKS_PER_SECOND, TILE } from "../../wings/units.ts";
import type { EagleView, WingsView } from "../../wings/view.ts";
import { pastMiddle } from "./look-ahead.ts";

export const ticksPerTile = (pace: number): number => (60 * TICKS_PER_SECOND) / pace;

function markEagle(graph: MazeGraph, eagle: EagleView, threat: Float32Array, from: number, until: number): void {
  const mark = (cell: number, ticks: number): void => {
    threat[cell] = Math.min(threat[cell] as number, Math.max(ticks, from));
  };
  const heading = DIRECTIONS.indexOf(eagle.heading);
  const perTile = ticksPerTile(eagle.pace);
  const past = pastMiddle(eagle) / TILE;
  let start = eagle.cell;
  let behind = eagle.mode === "nesting" ? -1 : wayFrom(graph, start, reverseOf(heading));
  let ticks = eagle.waits - past * perTile;
  mark(start, 0);
  if (eagle.line.length > 0) {
    for (const cell of eagle.line) {
      if (cell !== start) [behind, start, ticks] = [start, cell, ticks + TILE / DIVE_SPEED];
      mark(cell, ticks - perTile);
    }
  } else if (past > 0) {
    // Past the middle of its tile, it has made its choice.
    [behind, start, ticks] = [start, wayFrom(graph, start, heading), ticks + perTile];
  }
  // One that never leaves its perch is walled in.
  if (start < 0 || (eagle.mode === "nesting" && eagle.waits === 0)) return;
  searchOf(graph).run(start, behind, (cell, steps) => {
    const arrival = ticks + steps * perTile;
    if (arrival > until) return "found";
    mark(cell, arrival);
    return "enter";
  });
}

/** Fills `threat` with the soonest tick from now at which an eagle could do harm in each cell, up to `until`. */
export function markThreat(view: WingsView, graph: MazeGraph, threat: Float32Array, until: number): void {
  threat.fill(Number.POSITIVE_INFINITY);
  const lifted = view.power?.ticksLeft ?? 0;
  if (lifted > until) return;
  for (const eagle of view.eagles) if (eagle.mode !== "homing") markEagle(graph, eagle, threat, lifted, until);
}
