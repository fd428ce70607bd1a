import { Keys } from "./json/fields.ts";
import type { JsonNode } from "./json/tree.ts";
import { looksLikeMap } from "./map.ts";
import { closest, plainWord } from "./spelling.ts";
import { CELL_KEYS } from "./stories.ts";

export type FileKind = "accounts" | "stories" | "map" | "maze" | "pack" | "backup" | "replay";

const TYPICAL_KEYS = new Keys({
  backup: [],
  pack: [
    "enemies",
    "potions",
    "relics",
    "events",
    "maps",
    "mazes",
    "translations",
    "onlyownstories",
    "classes",
    "techniques",
    "lands",
    "routes",
    "elitetraits",
  ],
  accounts: ["credentials", "characters", "heroes", "password", "email", "favoritegames", "mapscompleted"],
  stories: ["value"],
});

/** The kind of a JSON file, from its top-level keys or else from those of its first entries. */
export function jsonKind(node: JsonNode, depth = 0): FileKind | null {
  const fields = node.children.slice(0, 50);
  const kinds = new Set(fields.map(({ key }) => TYPICAL_KEYS.of(key)));
  const has = (key: string): boolean => fields.some((field) => plainWord(field.key) === key);
  if (depth === 0 && kinds.has("backup") && has("records")) return "backup";
  if (kinds.has("accounts")) return "accounts";
  if (depth === 0 && kinds.has("pack")) return "pack";
  if (has("stories") || (kinds.has("stories") && (depth > 0 || has("type")))) return "stories";
  if (fields.some(({ key, value }) => CELL_KEYS.of(key) || CELL_KEYS.of(String(value).slice(0, 20)))) return "stories";
  for (const field of depth < 2 ? fields : []) {
    const kind = (node.type === "list" || field.type === "list") && jsonKind(field, depth + 1);
    if (kind) return kind;
  }
  const [only] = depth === 0 && fields.length === 1 ? fields : [];
  return (closest(only?.key ?? "", ["accounts", "stories"]) as FileKind | undefined) ?? null;
}

/** Whether a text opens as JSON does, perhaps after comments. */
export function looksLikeJson(text: string): boolean {
  const start = text.trimStart();
  return /^(?:[{[]|\/\*)/.test(start) || (start.startsWith("//") && /^[ \t]*[{[]/m.test(start.slice(0, 100_000)));
}

/** Whether the start of a text looks like a maze or a Classic map. */
export function gridKind(head: string): "maze" | "map" | null {
  const marks = head.replace(/\s/g, "");
  if (marks.includes("%") && marks.replace(/[^%.oOPpGg1-4]/g, "").length > marks.length * 0.6) return "maze";
  if (looksLikeMap(head)) return "map";
  return /^[.oPG1-4]*P[.oPG1-4]*$/.test(marks) && marks.includes(".") ? "maze" : null;
}
