import type { Annotation } from "../kernel/annotation.ts";
import { hashText } from "../kernel/hash.ts";
import type { RpgCommand } from "../rpg/commands.ts";
import type { RpgEvent } from "../rpg/events.ts";
import type { RpgSetup } from "../rpg/setup.ts";
import type { RpgView } from "../rpg/view.ts";
import type { WingsCommand } from "../wings/commands.ts";
import type { WingsEvent } from "../wings/events.ts";
import type { WingsSetup } from "../wings/setup.ts";
import type { WingsView } from "../wings/view.ts";
import type { Delta } from "./delta.ts";

// A replay file is gzipped JSON lines: a header, the frames, then a seal over all of those.

export const FORMAT = "marcel-replay";
export const VERSION = 1;
export const REPLAY_EXTENSION = ".replay";

export const REPLAY_LIMITS = {
  fileBytes: 8_000_000,
  /** Once unpacked. Two hours of flight take about half of this. */
  textBytes: 48_000_000,
  lineLength: 4_000_000,
  frames: 300_000,
  /** Objects and lists in a whole file. Each costs far more memory than its text. */
  nested: 3_000_000,
} as const;

/** About a tile of flight. The player glides from one frame to the next. */
export const TICKS_PER_FRAME = 8;

export function countNested(line: string): number {
  let count = 0;
  for (const opening of "{[") for (let at = line.indexOf(opening); at >= 0; at = line.indexOf(opening, at + 1)) count++;
  return count;
}

/** A whole view is stored this often, so a seek applies fewer deltas than this. */
export const KEY_FRAME_EVERY = 256;

export interface Kinds {
  rpg: { setup: RpgSetup; command: RpgCommand; event: RpgEvent; view: RpgView };
  wings: { setup: WingsSetup; command: WingsCommand; event: WingsEvent; view: WingsView };
}
export type Kind = keyof Kinds;

/** A pack's texts, by language and key. */
export type ReplayWords = Readonly<Record<string, Readonly<Record<string, string>>>>;

export interface Header<K extends Kind = Kind> {
  format: typeof FORMAT;
  version: number;
  kind: K;
  /** The edition, which is the game's `rulesVersion`. */
  rules: number;
  /** From `contentHash`. */
  content: string;
  /** Only those that the frames show. */
  words: ReplayWords | null;
  /** Set for a flight that would be too large at `TICKS_PER_FRAME`. */
  ticksPerFrame?: number;
  /** Why the game stops short, when its bot failed. */
  failure?: string;
}

/**
 * One thing shown. A frame with a `setup` opens a part, which is one map or one flight, and a frame with a `command`
 * is a step. A frame with neither shows a moment on the way through the next step's flight.
 */
export interface Frame<K extends Kind = Kind> {
  setup?: Kinds[K]["setup"];
  command?: Kinds[K]["command"];
  /** What a bot said about the step that begins with this frame. */
  annotation?: Annotation;
  /** From `stateCheck`, after the set-up or the command. */
  check?: string;
  /** Flown since the frame before. Absent on foot. */
  ticks?: number;
  events?: Kinds[K]["event"][];
  /** A key frame has the whole view. Any other has a delta, or nothing when the view stayed the same. */
  view?: Kinds[K]["view"];
  delta?: Delta;
}

export interface ReplayOf<K extends Kind> extends Header<K> {
  frames: Frame<K>[];
}
export type Replay = ReplayOf<"rpg"> | ReplayOf<"wings">;

/** Half of a state's hash is enough to tell which step differs. */
export const stateCheck = (hash: string): string => hash.slice(0, 8);

/** The last line of a file. It shows an edit, but anyone can work it out: only verifying proves a game. */
export const sealOf = (lines: string): string => `{"seal":${hashText(lines, VERSION) >>> 0}}\n`;
