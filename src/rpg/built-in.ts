import classes from "../../content/rpg/classes.json" with { type: "json" };
import enemies from "../../content/rpg/enemies.json" with { type: "json" };
import events from "../../content/rpg/events.json" with { type: "json" };
import lands from "../../content/rpg/lands.json" with { type: "json" };
import potions from "../../content/rpg/potions.json" with { type: "json" };
import relics from "../../content/rpg/relics.json" with { type: "json" };
import rules from "../../content/rpg/rules.json" with { type: "json" };
import spells from "../../content/rpg/spells.json" with { type: "json" };
import statuses from "../../content/rpg/statuses.json" with { type: "json" };
import stories from "../../content/rpg/stories.json" with { type: "json" };
import type { RpgContent } from "./content.ts";

const tables = { ...rules, classes, enemies, events, lands, potions, relics, spells, statuses, stories };

// JSON imports lose their literal types, so a test checks the tables instead.
export const rpgContent = tables as unknown as RpgContent;
