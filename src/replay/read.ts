import { failed, type Problem, type Reading } from "../formats/problem.ts";
import {
  countNested,
  FORMAT,
  type Frame,
  type Header,
  KEY_FRAME_EVERY,
  type Kind,
  REPLAY_LIMITS,
  type Replay,
  type ReplayOf,
  sealOf,
  VERSION,
} from "./format.ts";
import { FRAME, fits, HEADER } from "./shapes.ts";
import { isReplay, unpack } from "./unpack.ts";
import { viewFinder } from "./views.ts";

const megabytes = (bytes: number): number => bytes / 1_000_000;
const badLine = (line: number): Problem => ({ code: "bots.replay.bad-line", values: { line } });

function parseLine(line: string | undefined): unknown {
  if (line === undefined || line.length > REPLAY_LIMITS.lineLength) return null;
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/** The frames, or the index of the first line that is not one. */
function parseFrames(lines: readonly string[]): Frame[] | number {
  const frames: Frame[] = [];
  let sinceKey = 0;
  let nested = 0;
  for (const [index, line] of lines.entries()) {
    nested += countNested(line);
    if (nested > REPLAY_LIMITS.nested) return index;
    const frame = parseLine(line) as Frame;
    if (!fits(FRAME, frame)) return index;
    sinceKey = frame.view ? 0 : sinceKey + 1;
    const opens = index === 0 || frame.setup;
    if (sinceKey >= KEY_FRAME_EVERY || (opens && (!frame.setup || !frame.view || frame.command))) return index;
    frames.push(frame);
  }
  // Every frame belongs to a set-up or a command, or verifying would pass it by.
  const last = frames.at(-1);
  return last?.setup || last?.command ? frames : Math.max(0, frames.length - 1);
}

function parseReplay(text: string): Replay | Problem {
  const header = parseLine(text.slice(0, text.indexOf("\n"))) as Header | null;
  if (header?.format === FORMAT && Number.isInteger(header.version) && header.version > VERSION) {
    return { code: "bots.replay.newer", values: { version: header.version, known: VERSION } };
  }
  const sealed = text.slice(0, text.lastIndexOf("\n", text.length - 2) + 1);
  if (text.slice(sealed.length) !== sealOf(sealed)) return { code: "bots.replay.edited" };
  if (!header || !fits(HEADER, header)) return badLine(1);

  const lines = sealed.split("\n", REPLAY_LIMITS.frames + 3).slice(1, -1);
  if (lines.length > REPLAY_LIMITS.frames) {
    return { code: "bots.replay.too-long", values: { most: REPLAY_LIMITS.frames } };
  }
  const frames = parseFrames(lines);
  if (typeof frames === "number") return badLine(frames + 2);
  const replay: ReplayOf<Kind> = { ...header, frames };
  // A player checks the other views as it comes to them.
  const viewAt = viewFinder(replay);
  const unreadable = [0, frames.length - 1].find((at) => !viewAt(at));
  return unreadable === undefined ? (replay as Replay) : badLine(unreadable + 2);
}

function openReplay(file: Uint8Array): Replay | Problem {
  const { fileBytes, textBytes } = REPLAY_LIMITS;
  if (file.length > fileBytes) return { code: "bots.replay.too-large", values: { most: megabytes(fileBytes) } };
  if (!isReplay(file)) return { code: "bots.replay.not-one" };
  const unpacked = unpack(file, textBytes);
  if (!unpacked) return { code: "bots.replay.unpacks-too-large", values: { most: megabytes(textBytes) } };
  if (!unpacked.whole) return { code: "bots.replay.broken", values: { bytes: file.length } };
  return parseReplay(unpacked.text);
}

/** Never throws, whatever the bytes. */
export function readReplay(file: Uint8Array): Reading<Replay> {
  const opened = openReplay(file);
  return "frames" in opened ? { value: opened, warnings: [], errors: [] } : failed(opened);
}
