import { type AccountsFile, readAccounts } from "../../formats/accounts/read.ts";
import { looksLikeBackup } from "../../formats/backup/format.ts";
import { type Decoded, decode, HEAD_BYTES } from "../../formats/encoding.ts";
import { Findings } from "../../formats/findings.ts";
import { isWithinLimits } from "../../formats/json/bounds.ts";
import { parseTree } from "../../formats/json/tree.ts";
import { type FileKind, gridKind, jsonKind, looksLikeJson } from "../../formats/kind.ts";
import { MAX_FILE_BYTES, TOO_LARGE } from "../../formats/limits.ts";
import { readMap } from "../../formats/map.ts";
import { type MazeFile, readMaze } from "../../formats/maze.ts";
import type { Pack } from "../../formats/pack/pack.ts";
import { failed, type Reading } from "../../formats/problem.ts";
import { readStories, type Stories } from "../../formats/stories.ts";
import type { Replay } from "../../replay/format.ts";
import { LIMITS } from "../service/limits.ts";

/** What each kind of file gives. A backup can be of any size, so it has a reader of its own that goes piece by piece. */
export interface FileValues {
  accounts: AccountsFile & { source: Decoded };
  stories: Stories;
  map: { rows: string[] };
  maze: MazeFile;
  pack: Pack;
  replay: Replay;
  backup: "unread";
  unknown: never;
}

export type Opened = { [Kind in keyof FileValues]: { kind: Kind } & Reading<FileValues[Kind]> }[keyof FileValues];

const BACKUP: Opened = { kind: "backup", value: "unread", warnings: [], errors: [] };

async function openJson(source: Decoded, expected?: FileKind): Promise<Opened> {
  const findings = new Findings(source.text);
  const { root: start } = parseTree(new Findings(source.text.slice(0, HEAD_BYTES)));
  const isWithin = isWithinLimits(findings, start !== null && jsonKind(start) === "accounts");
  const { root, whole } = isWithin ? parseTree(findings) : { root: start, whole: false };
  const fallback = expected === "accounts" || expected === "stories" || expected === "pack" ? expected : "unknown";
  const kind = (root && jsonKind(root)) ?? fallback;
  if (kind === "backup") return BACKUP;
  if (!root || !whole) return { kind, ...findings.reading<never>(null) };
  switch (kind) {
    case "accounts":
      return { kind, ...findings.reading({ ...readAccounts(findings, root, LIMITS), source }) };
    case "stories":
      return { kind, ...findings.reading(readStories(findings, root)) };
    case "pack": {
      const { readPack } = await import("../../formats/pack/read.ts");
      return { kind, ...findings.reading(readPack(findings, root)) };
    }
    default:
      findings.fail(root.start, "files.kind.unknown-json");
      return { kind: "unknown", ...findings.reading<never>(null) };
  }
}

async function openText(source: Decoded, expected?: FileKind): Promise<Opened> {
  const { text } = source;
  if (text.trim() === "") return { kind: "unknown", ...failed({ code: "files.text.empty", line: 1, column: 1 }) };
  if (looksLikeJson(text)) return openJson(source, expected);
  const kind = gridKind(text.trimStart().slice(0, HEAD_BYTES)) ?? expected;
  if (kind === "maze") return { kind, ...readMaze(text) };
  if (kind === "map") return { kind, ...readMap(text) };
  // JSON behind a stray line, or with its first brace lost, is best explained as JSON.
  if (kind || /"\s*:/.test(text.slice(0, HEAD_BYTES))) return openJson(source, expected);
  return { kind: "unknown", ...failed({ code: "files.kind.unknown", line: 1, column: 1 }) };
}

/**
 * Every file is read through this. It decodes it, finds its kind from its content, and checks it. `expected` settles only
 * what the content leaves open, such as an empty list. Never throws, whatever the bytes.
 */
export async function openFile(bytes: Uint8Array, expected?: FileKind): Promise<Opened> {
  if (looksLikeBackup(bytes)) return BACKUP;
  if (bytes.length > MAX_FILE_BYTES) return { kind: "unknown", ...failed(TOO_LARGE) };
  if (bytes[0] === 0x1f && (await import("../../replay/unpack.ts")).isReplay(bytes)) {
    return { kind: "replay", ...(await import("../../replay/read.ts")).readReplay(bytes) };
  }
  const decoded = decode(bytes);
  if (!decoded.value) return { kind: "unknown", ...failed(...decoded.errors) };
  const opened = await openText(decoded.value, expected);
  return { ...opened, warnings: opened.kind === "unknown" ? [] : [...decoded.warnings, ...opened.warnings] };
}
