import { type Snapshot, UnreadableSnapshot } from "../kernel/game.ts";
import { Hashed, hashData } from "../kernel/hash.ts";
import { type Migration, migratedState, versionAfter } from "../kernel/migrate.ts";
import type { ContentIndex } from "./content-index.ts";
import { statsOf } from "./hero-stats.ts";
import { addEdition } from "./migrations/2-edition.ts";
import { MAX_SIDE } from "./setup.ts";
import { show } from "./show.ts";
import { openWorld } from "./start.ts";
import { cloneMapState, type GeneratedMap, type MapState, type RpgState } from "./state.ts";

const MIGRATIONS: Migration[] = [addEdition];

interface Saved {
  edition: number;
  generated: GeneratedMap;
  map: MapState;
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

const flightOf = ({ flight, world }: RpgState): Snapshot | null => flight && world.contentIndex.wings.save(flight);

/** Replays hold these hashes, so a field that a state gains stays absent until the content uses it. */
export function hashState(state: RpgState): string {
  const { world, map } = state;
  world.hashed ??= new Hashed(world.generated);
  return hashData([world.hashed, map, flightOf(state)]);
}

export function save(state: RpgState): Snapshot {
  const { world } = state;
  world.packed ??= { ...world.generated, layout: pack(world.generated.layout) };
  const map = cloneMapState(state.map);
  map.known = pack(map.known);
  const saved: Saved = {
    edition: world.contentIndex.edition,
    generated: world.packed,
    map,
    flight: flightOf(state),
    seal: hashState(state),
  };
  return { version: versionAfter(MIGRATIONS), state: saved };
}

function open(contentIndex: ContentIndex, saved: Saved): RpgState {
  const size = saved.generated.width * saved.generated.height;
  if (!(size <= MAX_SIDE * MAX_SIDE)) throw new UnreadableSnapshot("damaged");
  const world = openWorld(contentIndex, { ...saved.generated, layout: unpack(saved.generated.layout, size) });
  const map = { ...cloneMapState(saved.map), known: unpack(saved.map.known, size) };
  const flight = saved.flight && contentIndex.wings.restore(saved.flight);
  const state = { world, map, flight, stats: statsOf(world.contentIndex, world.mode, map.hero), menu: null };
  if (hashData([world.generated, map, saved.flight]) !== saved.seal) throw new UnreadableSnapshot("damaged");
  const { enemies, events } = contentIndex.content;
  const known = (id: string): boolean =>
    enemies.some((each) => each.id === id) || events.some((each) => each.id === id);
  if (!Object.values(world.generated.dealt).every(known)) throw new UnreadableSnapshot("damaged");
  // Fails here, not in the middle of play, if the content lacks anything else that the save names.
  show(state);
  return state;
}

/** The edition whose content it takes to restore this snapshot. Throws `UnreadableSnapshot`. */
export function editionOfSnapshot(snapshot: Snapshot): number {
  const edition = (migratedState(snapshot, MIGRATIONS) as Saved | null)?.edition;
  if (!Number.isInteger(edition)) throw new UnreadableSnapshot("damaged");
  return edition as number;
}

export function restore(contentIndex: ContentIndex, snapshot: Snapshot): RpgState {
  const edition = editionOfSnapshot(snapshot);
  if (edition > contentIndex.edition) throw new UnreadableSnapshot("newer");
  try {
    // In a later edition's content it would open as another game.
    if (edition === contentIndex.edition) return open(contentIndex, migratedState(snapshot, MIGRATIONS) as Saved);
  } catch (error) {
    if (error instanceof UnreadableSnapshot) throw error;
  }
  throw new UnreadableSnapshot("damaged");
}
