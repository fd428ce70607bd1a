import type { MazeGraph } from "./maze-graph.ts";
import { type Heading, NO_HEADING } from "./state.ts";

/** What to do with a cell that a search has come to. */
type Visitor = (cell: number, steps: number, from: number) => "enter" | "avoid" | "found";

/** A breadth-first search through a maze. It keeps its buffers, so that a bot can run several for each tile. */
class Search {
  /** The cells entered, nearest first: the first `count` of these. */
  readonly order: Int32Array;
  count = 0;
  /** These two hold for the cells entered. */
  readonly steps: Int32Array;
  readonly before: Int32Array;
  private readonly ways: Int32Array;
  private readonly seenIn: Int32Array;
  private round = 0;

  constructor({ width, height, ways }: MazeGraph) {
    this.ways = ways;
    this.order = new Int32Array(width * height);
    this.steps = new Int32Array(width * height);
    this.before = new Int32Array(width * height);
    this.seenIn = new Int32Array(width * height);
  }

  /** Spreads from `start`, never through `behind`, and gives the first cell found or -1. `start` is visited too. */
  run(start: number, behind: number, visit: Visitor): number {
    const { order, steps, seenIn, ways } = this;
    const round = ++this.round;
    if (behind >= 0) seenIn[behind] = round;
    this.count = 0;
    if (this.reach(start, -1, 0, visit)) return start;
    for (let at = 0; at < this.count; at++) {
      const cell = order[at] as number;
      const far = (steps[cell] as number) + 1;
      for (let heading = 0; heading < 4; heading++) {
        const next = ways[cell * 4 + heading] as number;
        if (next >= 0 && seenIn[next] !== round && this.reach(next, cell, far, visit)) return next;
      }
    }
    return -1;
  }

  private reach(cell: number, from: number, far: number, visit: Visitor): boolean {
    this.seenIn[cell] = this.round;
    const verdict = visit(cell, far, from);
    if (verdict === "avoid") return false;
    this.steps[cell] = far;
    this.before[cell] = from;
    this.order[this.count++] = cell;
    return verdict === "found";
  }

  /** The heading in which the way to an entered cell leaves the start. */
  firstHeading(goal: number): Heading {
    let cell = goal;
    while ((this.steps[cell] as number) > 1) cell = this.before[cell] as number;
    const start = this.order[0] as number;
    for (let heading = 0; heading < 4; heading++) if (this.ways[start * 4 + heading] === cell) return heading;
    return NO_HEADING;
  }
}

const searches = new WeakMap<MazeGraph, Search>();

/** The search object that a maze's users share. Its results hold until it is next run. */
export function searchOf(graph: MazeGraph): Search {
  const search = searches.get(graph) ?? new Search(graph);
  searches.set(graph, search);
  return search;
}
