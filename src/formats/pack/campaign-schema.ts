import * as z from "zod";
import { STATUSES } from "../../rpg/effects.ts";
import { MAX_LEVEL } from "../../rpg/setup.ts";
import { effects, element, id, perk, whole } from "./effects.ts";
import { about, builds, entry, name, told } from "./entry.ts";
import { PACK_LIMITS } from "./limits.ts";

const hue = whole(0, 359).optional().describe("Its colour, on the colour wheel.");

const ownTechnique = z.strictObject({
  ...entry,
  level: whole(1, MAX_LEVEL).default(1).describe("Offered only from this level."),
  starting: z.literal(true).optional().describe("Known from the first map, and never offered."),
  builds,
  spends: z
    .strictObject({ status: z.enum(STATUSES), amount: whole(1, 100) })
    .optional()
    .describe("Charges that it needs, and uses up."),
  cooldown: whole(1, 20).default(3).describe("Turns to wait after using it."),
  effects: effects.min(1),
});

export const technique = ownTechnique.extend({ class: id.describe("The class that can learn it.") });

const attribute = whole(1, 30);

export const heroClass = z.strictObject({
  ...entry,
  hue,
  immune: element,
  main: z.enum(["strength", "dexterity", "charisma"]),
  health: whole(20, 1000).default(100).describe("At level 1, as are mana and power."),
  mana: whole(20, 1000).default(80),
  power: whole(1, 200).default(15),
  attributes: z.strictObject({ strength: attribute, dexterity: attribute, charisma: attribute }),
  carry: whole(1, 100).default(15).describe("The weight of potions that the bag holds."),
  gift: z.strictObject({ name, about, ...perk }),
  builds: z.array(z.strictObject({ id, name, about })).max(PACK_LIMITS.builds).optional(),
  techniques: z.array(ownTechnique).min(1).max(PACK_LIMITS.techniquesOfClass),
});

const stage = z.strictObject({
  width: whole(7, 21).default(11),
  height: whole(5, 15).default(7),
  level: whole(1, 1000).describe("Enemies have this level, or the hero's if that is higher."),
  menace: whole(10, 2000).describe("Percent of their usual health and power."),
  experience: whole(10, 1000).default(100).describe("Percent of their usual experience."),
  reach: whole(1, 100).optional().describe("A hero below this level learns faster here."),
  enemies: whole(0, 12).default(3),
  shops: whole(0, 4).default(2),
  events: whole(0, 4).default(1),
  wells: whole(0, 4).default(1),
  treasures: whole(0, 4).default(1).describe("Each behind an enemy."),
  shrines: whole(0, 4).default(0).describe("Each behind an elite."),
  aeries: whole(0, 4).default(0),
  boss: z.literal(true).optional().describe("The land's boss guards the finish."),
});

const rule = z.strictObject({
  name,
  about,
  sight: whole(1, 5).optional().describe("How many cells the hero sees each way."),
  rest: whole(0, 500).optional().describe("Percent of the usual healing from new ground."),
  fogReturns: z.literal(true).optional().describe("After each win, fog covers ground that was seen and not walked."),
  retread: whole(1, 100).optional().describe("Health lost for each step on ground already walked."),
  tide: whole(1, 100).optional().describe("Wells restore this percent, and fill again after each win."),
  alarm: whole(1, 100).optional().describe("Might that enemies start with, for each one beaten on the map."),
  backing: whole(1, 100).optional().describe("Might of the finish's guard, for each other enemy still standing."),
});

export const land = z.strictObject({
  ...entry,
  hue,
  opening: told,
  closing: told,
  boss: id.optional().describe("An enemy with phases. Only the endless land has none."),
  otherBosses: z.array(id).max(PACK_LIMITS.otherBosses).optional(),
  act: whole(0, 100).optional().describe("Lands with one number are the choices for an act. With none, it comes last."),
  rule: rule.optional(),
  stages: z.array(stage).min(1).max(PACK_LIMITS.stages).describe("Its maps, in order."),
});

const more = whole(-12, 2).optional();

export const route = z.strictObject({
  ...entry,
  cells: z
    .strictObject({
      enemies: more,
      shops: more,
      events: more,
      wells: more,
      treasures: more,
      shrines: more,
      aeries: more,
    })
    .default({})
    .describe("Added to the next map's counts, or taken from them."),
  menace: whole(10, 500).optional().describe("Percent of the enemies' usual health and power."),
  gift: effects.optional().describe("Given to the hero at the start of the map."),
});

export const eliteTrait = z.strictObject({ ...entry, ...perk });
