import classes from "../../content/edition-1/rpg/classes.json" with { type: "json" };
import enemies from "../../content/edition-1/rpg/enemies.json" with { type: "json" };
import events from "../../content/edition-1/rpg/events.json" with { type: "json" };
import lands from "../../content/edition-1/rpg/lands.json" with { type: "json" };
import potions from "../../content/edition-1/rpg/potions.json" with { type: "json" };
import relics from "../../content/edition-1/rpg/relics.json" with { type: "json" };
import rules from "../../content/edition-1/rpg/rules.json" with { type: "json" };
import spells from "../../content/edition-1/rpg/spells.json" with { type: "json" };
import statuses from "../../content/edition-1/rpg/statuses.json" with { type: "json" };
import stories from "../../content/edition-1/rpg/stories.json" with { type: "json" };
import flight from "../../content/edition-1/wings/tuning.json" with { type: "json" };
import translated from "../../content/edition-1/words.json" with { type: "json" };
import { rpgContent } from "../rpg/built-in.ts";
import type { RpgContent } from "../rpg/content.ts";
import { firstWings, wingsContent } from "../wings/built-in.ts";
import { wordsThatDiffer } from "./words.ts";

const tables = { ...rules, classes, enemies, events, lands, potions, relics, spells, statuses, stories };

const content = { rpg: { edition: 1, ...tables, flight } as unknown as RpgContent, wings: firstWings };

export const edition = {
  number: 1,
  ...content,
  words: wordsThatDiffer(content, { rpg: rpgContent, wings: wingsContent }, translated),
};
