import { type Snapshot, UnreadableSnapshot } from "../kernel/game.ts";
import { Hashed, hashData } from "../kernel/hash.ts";
import { kitOf } from "./kit.ts";
import type { Library } from "./library.ts";
import { MAX_SIDE } from "./setup.ts";
import { show } from "./show.ts";
import { openWorld } from "./start.ts";
import { type Chart, type Course, cloneCourse, type RpgState } from "./state.ts";

const VERSION = 1;

interface Saved {
  chart: Chart;
  course: Course;
  flight: Snapshot | null;
  /** The hash of the rest. It finds damage in any field, which checking each one's shape would not. */
  seal: string;
}

/** Maps are mostly long runs of one letter, which are written as the letter and a count. */
function pack(cells: string): string {
  let packed = "";
  let copied = 0;
  for (let start = 0, end = 1; start < cells.length; start = end++) {
    while (end < cells.length && cells.charCodeAt(end) === cells.charCodeAt(start)) end++;
    if (end - start < 3) continue;
    packed += cells.slice(copied, start + 1) + (end - start);
    copied = end;
  }
  return packed + cells.slice(copied);
}

function unpack(packed: string, size: number): string {
  let room = size;
  const cells = packed.replace(/(\D)(\d+)/g, (_, letter: string, count: string) => {
    room -= Number(count);
    if (room < 0) throw new UnreadableSnapshot("damaged");
    return letter.repeat(Number(count));
  });
  if (cells.length !== size) throw new UnreadableSnapshot("damaged");
  return cells;
}

const flightOf = ({ flight, world }: RpgState): Snapshot | null => flight && world.library.wings.save(flight);

export function hashState(state: RpgState): string {
  const { world, course } = state;
  world.hashed ??= new Hashed(world.chart);
  return hashData([world.hashed, course, flightOf(state)]);
}

export function save(state: RpgState): Snapshot {
  const { world } = state;
  world.packed ??= { ...world.chart, layout: pack(world.chart.layout) };
  const course = cloneCourse(state.course);
  course.known = pack(course.known);
  const saved: Saved = { chart: world.packed, course, flight: flightOf(state), seal: hashState(state) };
  return { version: VERSION, state: saved };
}

function open(library: Library, saved: Saved): RpgState {
  const size = saved.chart.width * saved.chart.height;
  if (!(size <= MAX_SIDE * MAX_SIDE)) throw new UnreadableSnapshot("damaged");
  const world = openWorld(library, { ...saved.chart, layout: unpack(saved.chart.layout, size) });
  const course = { ...cloneCourse(saved.course), known: unpack(saved.course.known, size) };
  const flight = saved.flight && library.wings.restore(saved.flight);
  const state = { world, course, flight, kit: kitOf(library, world.mode, course.hero), menu: null };
  if (hashData([world.chart, course, saved.flight]) !== saved.seal) throw new UnreadableSnapshot("damaged");
  const { enemies, events } = library.content;
  const known = (id: string): boolean =>
    enemies.some((each) => each.id === id) || events.some((each) => each.id === id);
  if (!Object.values(world.chart.dealt).every(known)) throw new UnreadableSnapshot("damaged");
  // Fails here, not in the middle of play, if the content lacks anything else that the save names.
  show(state);
  return state;
}

export function restore(library: Library, snapshot: Snapshot): RpgState {
  if (snapshot?.version > VERSION) throw new UnreadableSnapshot("newer");
  try {
    if (snapshot.version === VERSION) return open(library, snapshot.state as Saved);
  } catch (error) {
    if (error instanceof UnreadableSnapshot) throw error;
  }
  throw new UnreadableSnapshot("damaged");
}
