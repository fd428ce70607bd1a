import { rpgContent } from "../../rpg/built-in.ts";
import { rpgWords } from "../../rpg/words.ts";
import { wingsWords } from "../../wings/words.ts";
import type { Pack } from "./pack.ts";

/** The texts that stand in a pack's own entries, by key. */
export function packWords(pack: Pack): Record<string, string> {
  const { enemies = [], potions = [], relics = [], events = [], stories = [], mazes = [] } = pack;
  const { classes = [], techniques = [], lands = [], routes, eliteTraits } = pack;
  const { modes, tuning } = rpgContent;
  const bare = { modes, tuning, spells: [], statuses: [], difficulties: [], hints: {} as never };
  const loose = techniques.flatMap(({ id, name, about }) => [
    [`technique.${id}.name`, name],
    [`technique.${id}.about`, about],
  ]);
  return {
    ...rpgWords({ ...bare, enemies, potions, relics, events, stories, classes, lands, routes, eliteTraits }),
    ...Object.fromEntries(loose),
    ...wingsWords({ mazes }),
  };
}
