import { hashData } from "../kernel/hash.ts";
import type { Story, StoryKind } from "../rpg/content.ts";
import type { Findings } from "./findings.ts";
import { isObject, itemsOf, Keys, listIn, oneOf, readFields, shownText } from "./json/fields.ts";
import type { JsonNode } from "./json/tree.ts";
import { FILE_LIMITS } from "./limits.ts";
import { FIRST_PACK_VERSION, type Pack } from "./pack/pack.ts";

const CELL_TYPES = ["EMPTY", "ENEMY", "SHOP", "FINISH"] as const;
type CellType = (typeof CELL_TYPES)[number];

/** A `stories.json` of the original program, in file order. */
export type Stories = Record<CellType, string[]>;

const STORY_KEYS = new Keys({ type: ["kind", "celltype"], value: ["text", "story"] });
export const CELL_KEYS = new Keys({ EMPTY: [], ENEMY: [], SHOP: [], FINISH: [] });

export const noStories = (): Stories => ({ EMPTY: [], ENEMY: [], SHOP: [], FINISH: [] });

/** Each story's cell type and text, from a list of them or from an object with a list for each type. */
function* entriesOf(findings: Findings, list: JsonNode): Generator<[CellType | undefined, JsonNode | undefined]> {
  if (list.children.some((field) => CELL_KEYS.of(field.key))) {
    const lists = readFields(findings, [list], CELL_KEYS, { closed: true });
    for (const type of CELL_TYPES) for (const node of itemsOf(lists[type])) yield [type, node];
    return;
  }
  for (const node of itemsOf(list)) {
    if (!isObject(findings, node, "stories")) yield [undefined, undefined];
    else {
      const fields = readFields(findings, [node], STORY_KEYS, { required: ["type", "value"] });
      yield [oneOf(findings, fields.type, CELL_TYPES), fields.value];
    }
  }
}

export function readStories(findings: Findings, root: JsonNode): Stories {
  const stories = noStories();
  const list = listIn(findings, root, "stories");
  let count = 0;
  for (const [type, node] of entriesOf(findings, list)) {
    const most = FILE_LIMITS.stories;
    if (++count > most) findings.fail(list.start, "files.field.too-many", { key: "stories", most });
    if (count > most || findings.full) break;
    const text = shownText(findings, node, FILE_LIMITS.story, node?.key || type);
    if (type && text) stories[type].push(text);
    else if (node && !findings.failed) findings.warn(node.start, "files.stories.blank");
  }
  for (const type of findings.failed ? [] : CELL_TYPES) {
    if (stories[type].length === 0) findings.warn(list.start, "files.stories.none", { type });
  }
  return stories;
}

/** Stories reach a game as a pack. An id comes from the text, so that the same story is never there twice. */
export function storiesPack(stories: Stories): Pack {
  const entries = CELL_TYPES.flatMap((type) =>
    [...new Set(stories[type])].map(
      (text): Story => ({ id: `told-${hashData([type, text])}`, kind: type.toLowerCase() as StoryKind, text }),
    ),
  );
  return { pack: FIRST_PACK_VERSION, name: "stories", onlyOwnStories: true, stories: entries };
}
