import { type Kind, type Kinds, stateCheck, TICKS_PER_FRAME } from "./format.ts";
import { ADAPTERS } from "./kinds.ts";
import type { GameOf } from "./rules.ts";

/** What one frame shows. */
export interface Scene<K extends Kind> {
  view: Kinds[K]["view"];
  events: Kinds[K]["event"][];
  /** Absent on the way through a flight. */
  check?: string;
}

export function sceneOf<K extends Kind>(
  kind: K,
  game: GameOf<K>,
  state: unknown,
  events: Scene<K>["events"],
): Scene<K> {
  return { view: ADAPTERS[kind].shown(game.view(state)), events, check: stateCheck(game.hash(state)) };
}

/** Plays a command, and gives its scenes: one, several for a long stretch of flight, or none when it is refused. */
export function playScenes<K extends Kind>(
  kind: K,
  game: GameOf<K>,
  state: unknown,
  command: Kinds[K]["command"],
  ticksPerFrame = TICKS_PER_FRAME,
): Scene<K>[] {
  const copy = command?.type === "run" || command?.type === "fly" ? game.clone(state) : null;
  const outcome = game.apply(state, command);
  if (!outcome.ok) return [];
  const { slices, shown } = ADAPTERS[kind];
  const scenes: Scene<K>[] = [];
  const isOneFrame = copy === null || (command.type === "run" && command.ticks <= ticksPerFrame);
  for (const piece of isOneFrame ? [] : slices(command, ticksPerFrame)) {
    const flown = game.apply(copy, piece);
    if (!flown.ok) break;
    scenes.push({ view: shown(game.view(copy)), events: flown.events });
  }
  // The last moment comes from the game itself, not from its copy.
  scenes.pop();
  const earlierEvents = scenes.reduce((count, { events }) => count + events.length, 0);
  scenes.push(sceneOf(kind, game, state, outcome.events.slice(earlierEvents)));
  return scenes;
}
