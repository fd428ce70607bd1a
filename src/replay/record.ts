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
  VERSION,
} from "./format.ts";
import { WAYS } from "./kinds.ts";
import type { Rules } from "./rules.ts";
import { playScenes, type Scene, sceneOf } from "./scenes.ts";

/** One map or one flight. Commands that the game refuses are left out of the replay. */
export interface Part<K extends Kind> {
  setup: Kinds[K]["setup"];
  commands: readonly Kinds[K]["command"][];
}

interface Source<K extends Kind> extends Rules<K> {
  kind: K;
  words: ReplayWords | null;
  gzip?(text: string): Uint8Array;
}

const portableGzip = (text: string): Uint8Array => gzipSync(strToU8(text), { level: 3, mtime: 0 });

export interface Recorded {
  file: Uint8Array;
  /** Of the final state. */
  hash: string;
}

type Show<K extends Kind> = (frame: Frame<K>, scene: Scene<K>) => void;

/** Adds a line for each scene that it is shown. */
function frameWriter<K extends Kind>(kind: K, lines: string[]): Show<K> {
  const { flight } = WAYS[kind];
  let last: Kinds[K]["view"] | undefined;
  let sinceKey = 0;
  return (frame, { view, events, check }) => {
    const [from, to] = [last && flight(last), flight(view)];
    frame.check = check;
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

function recordPart<K extends Kind>({ kind, game }: Source<K>, { setup, commands }: Part<K>, show: Show<K>): string {
  const state = game.create(setup);
  show({ setup }, sceneOf(kind, game, state, []));
  for (const command of commands) {
    for (const scene of playScenes(kind, game, state, command)) show(scene.check ? { command } : {}, scene);
  }
  return game.hash(state);
}

/** Plays the parts again, and writes down what each step showed. The same game always gives the same text. */
export function recordParts<K extends Kind>(source: Source<K>, parts: readonly Part<K>[]): Recorded {
  const { kind, game, content, words, gzip = portableGzip } = source;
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
  return { file: gzip(text + sealOf(text)), hash };
}

export function recordReplay(game: (Source<"rpg"> & Part<"rpg">) | (Source<"wings"> & Part<"wings">)): Recorded {
  return recordParts<Kind>(game, [game]);
}
