import type { Chart } from "./chart.ts";
import type { Heading } from "./state.ts";

/** What to do with a cell that a search has come to. */
type Judge = (cell: number, steps: number, from: number) => "enter" | "avoid" | "found";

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

  constructor({ width, height, ways }: Chart) {
    this.ways = ways;
    this.order = new Int32Array(width * height);
    this.steps = new Int32Array(width * height);
    this.before = new Int32Array(width * height);
    this.seenIn = new Int32Array(width * height);
  }

  /** Spreads from `start`, never through `behind`, and gives the first cell found or -1. `start` is judged too. */
  run(start: number, behind: number, judge: Judge): number {
    const { order, steps, seenIn, ways } = this;
    const round = ++this.round;
    if (behind >= 0) seenIn[behind] = round;
    this.count = 0;
    if (this.reach(start, -1, 0, judge)) return start;
    for (let at = 0; at < this.count; at++) {
      const cell = order[at] as number;
      const far = (steps[cell] as number) + 1;
      for (let heading = 0; heading < 4; heading++) {
        const next = ways[cell * 4 + heading] as number;
        if (next >= 0 && seenIn[next] !== round && this.reach(next, cell, far, judge)) return next;
      }
    }
    return -1;
  }

  private reach(cell: number, from: number, far: number, judge: Judge): boolean {
    this.seenIn[cell] = this.round;
    const verdict = judge(cell, far, from);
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
    return this.ways.subarray(start * 4, start * 4 + 4).indexOf(cell);
  }
}

const searches = new WeakMap<Chart, Search>();

/** The one search of a maze. What it found holds until it is next run. */
export function searchOf(chart: Chart): Search {
  const search = searches.get(chart) ?? new Search(chart);
  searches.set(chart, search);
  return search;
}
