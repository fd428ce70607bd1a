import { hashData } from "../kernel/hash.ts";
import type { RpgContent } from "../rpg/content.ts";
import { aerieContent } from "../rpg/content-index.ts";
import type { Kind } from "./format.ts";

/** Fields that are only read or looked at, so that mending a typo leaves every replay verifiable. */
const TEXTS = new Set(["name", "about", "text", "label", "result", "opening", "closing", "hints", "icon", "image"]);

const hashes = new WeakMap<object, string>();

export function contentHash(kind: Kind, content: object): string {
  let hash = hashes.get(content);
  if (hash === undefined) {
    const own = { ...content, edition: undefined, flight: undefined };
    const played = kind === "rpg" ? [own, aerieContent(content as RpgContent)] : own;
    hash = hashData(JSON.parse(JSON.stringify(played, (key, value) => (TEXTS.has(key) ? undefined : value))));
    hashes.set(content, hash);
  }
  return hash;
}
