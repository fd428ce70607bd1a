import { gzipSync, strToU8 } from "fflate";
import { contentHash } from "./content-hash.ts";
import { diff } from "./delta.ts";
import {
  FORMAT,
  type Frame,
  type Header,
  KEY_FRAME_EVERY,
  type Kind,
  type Kinds,
  type ReplayWords,
  sealOf,
  stateCheck,
  VERSION,
} from "./format.ts";
import { WAYS } from "./kinds.ts";
import type { GameOf, Rules } from "./rules.ts";

/** One map or one flight. Commands that the game refuses are left out of the replay. */
export interface Part<K extends Kind> {
  setup: Kinds[K]["setup"];
  commands: readonly Kinds[K]["command"][];
}

interface Source<K extends Kind> extends Rules<K> {
  kind: K;
  words: ReplayWords | null;
}

export interface Recorded {
  file: Uint8Array;
  /** Of the final state. */
  hash: string;
}

type Show<K extends Kind> = (frame: Frame<K>, view: Kinds[K]["view"], events: Kinds[K]["event"][]) => void;

/** Adds a line for each frame that it is shown. */
function frameWriter<K extends Kind>(kind: K, lines: string[]): Show<K> {
  const { shown, flight } = WAYS[kind];
  let last: Kinds[K]["view"] | undefined;
  let sinceKey = 0;
  return (frame, wholeView, events) => {
    const view = shown(wholeView);
    const [from, to] = [last && flight(last), flight(view)];
    if (from && to && !frame.setup) frame.ticks = to.tick - from.tick;
    if (events.length > 0) frame.events = events;
    if (frame.setup || ++sinceKey === KEY_FRAME_EVERY) {
      frame.view = view;
      sinceKey = 0;
    } else frame.delta = diff(last, view);
    last = view;
    lines.push(JSON.stringify(frame));
  };
}

/** Shows a long stretch of flight on a copy of the state, all but its last moment. Gives how many events it told. */
function showOnTheWay<K extends Kind>(
  game: GameOf<K>,
  copy: unknown,
  slices: Kinds[K]["command"][],
  show: Show<K>,
): number {
  let told = 0;
  let held: { view: Kinds[K]["view"]; events: Kinds[K]["event"][] } | undefined;
  for (const slice of slices) {
    const outcome = game.apply(copy, slice);
    if (!outcome.ok) break;
    if (held) {
      show({}, held.view, held.events);
      told += held.events.length;
    }
    held = { view: game.view(copy), events: outcome.events };
  }
  return told;
}

function recordPart<K extends Kind>({ kind, game }: Source<K>, { setup, commands }: Part<K>, show: Show<K>): string {
  const state = game.create(setup);
  let hash = game.hash(state);
  show({ setup, check: stateCheck(hash) }, game.view(state), []);
  for (const command of commands) {
    const before = command?.type === "run" || command?.type === "fly" ? game.clone(state) : null;
    const outcome = game.apply(state, command);
    if (!outcome.ok) continue;
    const slices = WAYS[kind].slices(command);
    const told = slices.length > 1 ? showOnTheWay(game, before, slices, show) : 0;
    hash = game.hash(state);
    show({ command, check: stateCheck(hash) }, game.view(state), outcome.events.slice(told));
  }
  return hash;
}

/** Plays the parts again, and writes down what each step showed. The same game always gives the same bytes. */
export function recordParts<K extends Kind>(source: Source<K>, parts: readonly Part<K>[]): Recorded {
  const { kind, game, content, words } = source;
  const header: Header = {
    format: FORMAT,
    version: VERSION,
    kind,
    rules: game.rulesVersion,
    content: contentHash(kind, content),
    words,
  };
  const lines = [JSON.stringify(header)];
  const show = frameWriter(kind, lines);
  let hash = "";
  for (const part of parts) hash = recordPart(source, part, show);
  const text = `${lines.join("\n")}\n`;
  return { file: gzipSync(strToU8(text + sealOf(text)), { level: 3, mtime: 0 }), hash };
}

export function recordReplay(game: (Source<"rpg"> & Part<"rpg">) | (Source<"wings"> & Part<"wings">)): Recorded {
  return recordParts<Kind>(game, [game]);
}
