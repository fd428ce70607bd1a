import flight from "../../content/edition-1/wings/tuning.json" with { type: "json" };
import aerie from "../../content/edition-2/rpg/aerie.json" with { type: "json" };
import classes from "../../content/edition-2/rpg/classes.json" with { type: "json" };
import eliteTraits from "../../content/edition-2/rpg/elite-traits.json" with { type: "json" };
import enemies from "../../content/edition-2/rpg/enemies.json" with { type: "json" };
import events from "../../content/edition-2/rpg/events.json" with { type: "json" };
import feathers from "../../content/edition-2/rpg/feathers.json" with { type: "json" };
import feats from "../../content/edition-2/rpg/feats.json" with { type: "json" };
import fights from "../../content/edition-2/rpg/fights.json" with { type: "json" };
import lands from "../../content/edition-2/rpg/lands.json" with { type: "json" };
import potions from "../../content/edition-2/rpg/potions.json" with { type: "json" };
import relics from "../../content/edition-2/rpg/relics.json" with { type: "json" };
import routes from "../../content/edition-2/rpg/routes.json" with { type: "json" };
import rules from "../../content/edition-2/rpg/rules.json" with { type: "json" };
import runs from "../../content/edition-2/rpg/runs.json" with { type: "json" };
import spells from "../../content/edition-2/rpg/spells.json" with { type: "json" };
import statuses from "../../content/edition-2/rpg/statuses.json" with { type: "json" };
import stories from "../../content/edition-2/rpg/stories.json" with { type: "json" };
import type { RpgContent } from "./content.ts";
import { withRunMode } from "./runs/variants.ts";

const tables = {
  ...rules,
  classes,
  enemies,
  events,
  lands,
  potions,
  relics: [...relics, ...feathers],
  spells,
  statuses,
  stories,
  routes,
  eliteTraits,
  fights,
  aerie,
};

// JSON imports lose their literal types, so a test checks the tables instead.
export const rpgContent = withRunMode({ edition: 2, ...tables, ...runs, feats, flight } as unknown as RpgContent);
