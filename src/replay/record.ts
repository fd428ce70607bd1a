import { gzipSync, strToU8 } from "fflate";
import type { Annotation } from "../kernel/annotation.ts";
import { MAX_RUN_TICKS } from "../wings/commands.ts";
import { MAX_EAGLES } from "../wings/units.ts";
import { contentHash } from "./content-hash.ts";
import { diff } from "./delta.ts";
import {
  countNested,
  FORMAT,
  type Frame,
  type Header,
  KEY_FRAME_EVERY,
  type Kind,
  type Kinds,
  REPLAY_LIMITS,
  type ReplayWords,
  sealOf,
  TICKS_PER_FRAME,
  VERSION,
} from "./format.ts";
import { ADAPTERS } from "./kinds.ts";
import type { Rules } from "./rules.ts";
import { playScenes, type Scene, sceneOf } from "./scenes.ts";
import { wordGatherer } from "./shown-words.ts";

/** One map or one flight. Commands that the game refuses are left out of the replay. */
export interface Part<K extends Kind> {
  setup: Kinds[K]["setup"];
  commands: readonly Kinds[K]["command"][];
  /** What a bot said about each command. */
  annotations?: readonly (Annotation | null)[];
}

interface Source<K extends Kind> extends Rules<K> {
  kind: K;
  words: ReplayWords | null;
  failure?: string;
  gzip?(text: string): Uint8Array;
}

const portableGzip = (text: string): Uint8Array => gzipSync(strToU8(text), { level: 3, mtime: 0 });

export interface Recorded {
  /** null for a game that is past `REPLAY_LIMITS`, whose file nothing would open. */
  file: Uint8Array | null;
  /** Of the final state. */
  hash: string;
}

/** Two hours of a bird and four eagles, frame by frame. */
const MOST_FLIER_FRAMES = 270_000;

/** A longer or a more crowded flight gets fewer frames a second. */
function ticksPerFrameOf<K extends Kind>({ kind, game }: Source<K>, parts: readonly Part<K>[]): number {
  let flierTicks = 0;
  for (const { setup, commands } of kind === "wings" ? parts : []) {
    const ticks = commands.reduce(
      (sum, command) =>
        sum + (command?.type === "run" && command.ticks <= MAX_RUN_TICKS ? Math.max(0, command.ticks) : 0),
      0,
    );
    // Few flights are long enough to be worth counting the eagles of.
    if (ticks * (MAX_EAGLES + 1) <= MOST_FLIER_FRAMES * TICKS_PER_FRAME) continue;
    flierTicks += ticks * (1 + (ADAPTERS[kind].flight(game.view(game.create(setup)))?.eagles.length ?? 0));
  }
  return Math.min(MAX_RUN_TICKS, Math.max(TICKS_PER_FRAME, Math.ceil(flierTicks / MOST_FLIER_FRAMES) || 0));
}

interface FrameWriter<K extends Kind> {
  lines: string[];
  isPastLimits: boolean;
  /** Adds a line for a scene. */
  write(frame: Frame<K>, scene: Scene<K>): void;
}

function frameWriter<K extends Kind>(kind: K, see?: (shown: unknown) => void): FrameWriter<K> {
  const { flight } = ADAPTERS[kind];
  let last: Kinds[K]["view"] | undefined;
  let [sinceKey, length] = [0, 0];
  const writer: FrameWriter<K> = {
    lines: [],
    isPastLimits: false,
    write(frame, { view, events, check }) {
      const [from, to] = [last && flight(last), flight(view)];
      frame.check = check;
      if (from && to && !frame.setup) frame.ticks = to.tick - from.tick;
      if (events.length > 0) frame.events = events;
      if (frame.setup || ++sinceKey === KEY_FRAME_EVERY) {
        frame.view = view;
        sinceKey = 0;
      } else frame.delta = diff(last, view);
      // Nothing new is named in the course of one maze.
      see?.(from && to && !frame.setup ? events : [view, events]);
      last = view;
      const line = JSON.stringify(frame);
      length += line.length;
      writer.isPastLimits ||= writer.lines.push(line) > REPLAY_LIMITS.frames || length > REPLAY_LIMITS.textBytes;
    },
  };
  return writer;
}

function recordPart<K extends Kind>(
  { kind, game }: Source<K>,
  { setup, commands, annotations }: Part<K>,
  writer: FrameWriter<K>,
  ticksPerFrame: number,
): string {
  const state = game.create(setup);
  writer.write({ setup }, sceneOf(kind, game, state, []));
  for (const [step, command] of commands.entries()) {
    if (writer.isPastLimits) {
      game.apply(state, command);
      continue;
    }
    let annotation = annotations?.[step] ?? undefined;
    for (const scene of playScenes(kind, game, state, command, ticksPerFrame)) {
      writer.write(scene.check ? { command, annotation } : { annotation }, scene);
      annotation = undefined;
    }
  }
  return game.hash(state);
}

/** Measuring takes a while, and a text of this length is within every limit whatever it holds. */
const SURELY_SMALL = 2_000_000;

function isReadable(lines: string[], text: string): boolean {
  if (text.length <= SURELY_SMALL) return true;
  const { lineLength, nested, textBytes } = REPLAY_LIMITS;
  return (
    lines.every(({ length }) => length <= lineLength) &&
    countNested(text) <= nested &&
    strToU8(text).length <= textBytes
  );
}

/** Plays the parts again, and writes down what each step showed. The same game always gives the same text. */
export function recordParts<K extends Kind>(source: Source<K>, parts: readonly Part<K>[]): Recorded {
  const { kind, game, content, words, gzip = portableGzip } = source;
  const ticksPerFrame = ticksPerFrameOf(source, parts);
  const gatherer = words && wordGatherer(words);
  const writer = frameWriter(kind, gatherer?.see);
  let hash = "";
  for (const part of parts) hash = recordPart(source, part, writer, ticksPerFrame);
  if (writer.isPastLimits) return { file: null, hash };

  const header: Header = {
    format: FORMAT,
    version: VERSION,
    kind,
    rules: game.rulesVersion,
    content: contentHash(kind, content),
    words: gatherer?.gathered() ?? null,
    ticksPerFrame: ticksPerFrame === TICKS_PER_FRAME ? undefined : ticksPerFrame,
    failure: source.failure,
  };
  const lines = [JSON.stringify(header), ...writer.lines];
  const unsealed = `${lines.join("\n")}\n`;
  const text = unsealed + sealOf(unsealed);
  const file = isReadable(lines, text) ? gzip(text) : null;
  return { file: file && file.length <= REPLAY_LIMITS.fileBytes ? file : null, hash };
}

export function recordReplay(game: (Source<"rpg"> & Part<"rpg">) | (Source<"wings"> & Part<"wings">)): Recorded {
  return recordParts<Kind>(game, [game]);
}
