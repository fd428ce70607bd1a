import { gunzipSync, gzipSync } from "node:zlib";
import { sealOf } from "../../src/replay/format.ts";

export const textOf = (file: Uint8Array) => gunzipSync(file).toString();

export const sealed = (lines: string) => gzipSync(lines + sealOf(lines));

/** Edits a replay's header and frames, and seals it again as a careful cheat would. */
export function forge(file: Uint8Array, edit: (header: any, frames: any[]) => unknown): Uint8Array {
  const [header, ...frames] = textOf(file)
    .split("\n")
    .slice(0, -2)
    .map((line) => JSON.parse(line));
  edit(header, frames);
  return sealed([header, ...frames].map((line) => `${JSON.stringify(line)}\n`).join(""));
}
