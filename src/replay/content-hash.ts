import { hashData } from "../kernel/hash.ts";
import { wingsContent } from "../wings/built-in.ts";
import type { Kind } from "./format.ts";

/** Fields that are only read or looked at, so that mending a typo leaves every replay verifiable. */
const TEXTS = new Set(["name", "about", "text", "label", "result", "opening", "closing", "hints", "icon"]);

const hashes = new WeakMap<object, string>();

export function contentHash(kind: Kind, content: object): string {
  let hash = hashes.get(content);
  if (hash === undefined) {
    // The aerie flies by the built-in tuning of Wings Quest, in a maze of its own.
    const played = kind === "rpg" ? [content, { ...wingsContent, mazes: [] }] : content;
    hash = hashData(JSON.parse(JSON.stringify(played, (key, value) => (TEXTS.has(key) ? undefined : value))));
    hashes.set(content, hash);
  }
  return hash;
}
