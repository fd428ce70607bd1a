import * as z from "zod";
import { DIRECTIONS } from "../../kernel/grid.ts";
import { MAX_LEVEL, MAX_SIDE } from "../../rpg/setup.ts";
import { TEMPERAMENTS, TUNING_LIMITS } from "../../wings/content.ts";
import { MAX_EAGLES, MAX_MAZE_SIDE } from "../../wings/units.ts";
import { FILE_LIMITS } from "../limits.ts";
import * as campaign from "./campaign-schema.ts";
import { effects, element, id, perk, rarity, whole } from "./effects.ts";
import { about, builds, entry, name, told } from "./entry.ts";
import { PACK_LIMITS } from "./limits.ts";
import { FIRST_PACK_VERSION, PACK_VERSION, type Pack } from "./pack.ts";

const elements = z.array(element).max(3).default([]);
const land = id.optional();

const special = z
  .strictObject({
    id,
    name,
    cost: whole(0, 100).default(20).describe("Mana at level 1, where an enemy has 100."),
    effects,
  })
  .meta({ id: "special" });
const specials = z.tuple([special, special, special]).describe("Exactly three special attacks.");

const phase = z.strictObject({
  below: whole(1, 99).describe("Starts once health is under this percent."),
  text: told,
  effects: effects.default([]),
  specials,
  immune: elements,
  weak: elements,
});

const enemy = z.strictObject({
  ...entry,
  land: land.describe("Where it lives. With no land, it is met on every campaign map."),
  health: whole(10, 1000).default(100).describe("Percent of an ordinary enemy's."),
  power: whole(10, 1000).default(100).describe("Percent of an ordinary enemy's."),
  immune: elements,
  weak: elements,
  trait: z.strictObject({ name, about, ...perk }).optional(),
  specials,
  phases: z.array(phase).max(5).optional().describe("Only a boss has phases."),
});

const potion = z.strictObject({ ...entry, price: whole(1, 1000), weight: whole(1, 100), effects: effects.min(1) });

const flightChange = z.strictObject(
  Object.fromEntries(Object.keys(TUNING_LIMITS).map((name) => [name, whole(-60, 60).optional()])),
);

const relic = z.strictObject({
  ...entry,
  ...perk,
  rarity: rarity
    .optional()
    .describe(
      '"common" if absent. Bosses offer "boss" relics, won flights a "feather", and a "curse" is never offered.',
    ),
  flight: flightChange.optional().describe("Added to the tuning of the flights of aeries."),
  drawback: z
    .strictObject({ ...perk, forbids: z.literal("guard").optional() })
    .optional()
    .describe("A shop can lift it."),
  builds,
  class: id.optional().describe("Offered only to this class."),
  level: whole(1, MAX_LEVEL).optional().describe("Offered only from this level."),
  starting: z.literal(true).optional().describe("Carried from the first map of a campaign, and never offered."),
});

const choice = z.strictObject({
  id,
  label: z.string().min(1).max(100),
  result: told,
  effects: effects.default([]),
  risk: z
    .strictObject({ chance: whole(1, 99), result: told, effects: effects.default([]) })
    .optional()
    .describe("With this percent chance, these follow instead."),
});

const after = z
  .string()
  .max(121)
  .describe('Comes only after this choice in the same campaign, written as "event.choice".');

const event = z.strictObject({ ...entry, land, after: after.optional(), choices: z.array(choice).min(1).max(4) });

const story = z.strictObject({ id, kind: z.enum(["empty", "enemy", "shop", "finish"]), land, text: told });

/** Rows may be all blanks, and a map's may have a space after each letter. */
const rows = (side: number): z.ZodArray<z.ZodString> =>
  z
    .array(z.string().max(side * 2))
    .min(1)
    .max(side);

const map = z.strictObject({ id, name, rows: rows(MAX_SIDE).describe("Rows of the letters P, N, S, E and F.") });

const tile = whole(0, MAX_MAZE_SIDE - 1);
const span = whole(1, MAX_MAZE_SIDE);
const tuning = Object.entries(TUNING_LIMITS).map(([key, [least, most]]) => [key, whole(least, most).optional()]);

const maze = z.strictObject({
  id,
  name,
  about,
  rows: rows(MAX_MAZE_SIDE).describe("As in a .lay file."),
  tuning: z.strictObject(Object.fromEntries(tuning)).optional(),
  eagles: z.array(z.enum(TEMPERAMENTS)).max(MAX_EAGLES).optional().describe("For each eagle, in reading order."),
  winds: z
    .array(z.strictObject({ direction: z.enum(DIRECTIONS), column: tile, row: tile, width: span, height: span }))
    .max(100)
    .optional(),
  par: z.strictObject({ seconds: whole(1, 7200), score: whole(0, 10_000_000) }).optional(),
});

export const PACK = z
  .strictObject({
    pack: whole(FIRST_PACK_VERSION, PACK_VERSION).default(FIRST_PACK_VERSION).describe("The version of this format."),
    name: z.string().max(60).default(""),
    about: about.unwrap().optional(),
    enemies: z.array(enemy).max(PACK_LIMITS.entries).optional(),
    potions: z.array(potion).max(PACK_LIMITS.entries).optional(),
    relics: z.array(relic).max(PACK_LIMITS.entries).optional(),
    events: z.array(event).max(PACK_LIMITS.entries).optional(),
    stories: z.array(story).max(FILE_LIMITS.stories).optional(),
    maps: z.array(map).max(PACK_LIMITS.entries).optional(),
    mazes: z.array(maze).max(PACK_LIMITS.entries).optional(),
    classes: z.array(campaign.heroClass).max(PACK_LIMITS.classes).optional(),
    techniques: z.array(campaign.technique).max(PACK_LIMITS.techniques).optional(),
    lands: z.array(campaign.land).max(PACK_LIMITS.lands).optional(),
    routes: z.array(campaign.route).max(PACK_LIMITS.routes).optional(),
    eliteTraits: z.array(campaign.eliteTrait).max(PACK_LIMITS.eliteTraits).optional(),
    onlyOwnStories: z.boolean().optional().describe("Each kind of cell that the pack has stories for tells no others."),
    translations: z
      .record(z.string().regex(/^[a-z]{2,3}$/), z.record(z.string().max(200), z.string().max(FILE_LIMITS.story)))
      .optional()
      .describe('By language, then by the key of a text, such as "enemy.moth-knight.name".'),
  })
  .meta({ title: "Wings of Marcel content pack" }) satisfies z.ZodType<Pack>;

/** The published JSON Schema, for editors. */
export function packJsonSchema(): string {
  const editable = PACK.extend({ $schema: z.string().optional() }).meta(PACK.meta() ?? {});
  return `${JSON.stringify(z.toJSONSchema(editable, { io: "input", target: "draft-7" }), null, 2)}\n`;
}
