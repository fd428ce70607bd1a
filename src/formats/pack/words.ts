import { rpgContent } from "../../rpg/built-in.ts";
import { rpgWords } from "../../rpg/words.ts";
import { wingsWords } from "../../wings/words.ts";
import type { Pack } from "./pack.ts";

/** The texts that stand in a pack's own entries, by key. */
export function packWords(pack: Pack): Record<string, string> {
  const { enemies = [], potions = [], relics = [], events = [], stories = [], mazes = [] } = pack;
  const bare = { classes: [], spells: [], statuses: [], difficulties: [], lands: [], hints: {} as never };
  return {
    ...rpgWords({ ...rpgContent, ...bare, enemies, potions, relics, events, stories }),
    ...wingsWords({ mazes }),
  };
}
