import * as z from "zod";
import { ACTIONS, type Effect, ELEMENTS, RARITIES, STATS, STATUSES, TRIGGERS } from "../../rpg/effects.ts";

export const whole = (least: number, most: number): z.ZodNumber => z.int().min(least).max(most);

export const id = z
  .string()
  .max(60)
  .regex(/^[a-z0-9][a-z0-9_-]*$/)
  .describe("Permanent. An entry with the id of a built-in one replaces it.");

export const element = z.enum(ELEMENTS);
const status = z.enum(STATUSES);
const side = z.enum(["self", "foe"]).describe('"self" is the owner of the effect, and "foe" the other side.');
const flag = z.literal(true).optional();

const condition = z
  .strictObject({
    selfBelow: whole(1, 100).optional().describe("The owner's health is under this percent."),
    foeBelow: whole(1, 100).optional().describe("The other side's health is under this percent."),
    selfHas: status.optional(),
    foeHas: status.optional(),
    atLeast: whole(1, 1000).optional().describe("How much of that status it takes."),
    foeAilments: whole(1, 10).optional().describe("The other side has at least this many different ailments."),
    untilRound: whole(1, 100).optional(),
    fromRound: whole(1, 100).optional(),
    after: z.enum(ACTIONS).optional().describe("What the hero did on the turn before."),
    rank: z.literal("strong").optional().describe("The enemy is an elite or a boss."),
    action: z.enum(ACTIONS).optional().describe("What the fighter whose turn it is does."),
    element: element.optional().describe("The element of that move."),
    intent: z.enum(["attack", "special", "harmless"]).optional().describe("The enemy's shown move."),
    repeated: flag.describe("The hero does the same kind of thing as on the turn before."),
    every: whole(1, 100).optional().describe("The round is a multiple of this."),
    not: flag.describe("Turns the whole condition around."),
  })
  .meta({ id: "condition", description: "Holds when every field given holds." });

function kind<Type extends string, Shape extends z.ZodRawShape>(
  type: Type,
  about: string,
  shape: Shape,
): z.ZodObject<{ type: z.ZodLiteral<Type>; if: z.ZodOptional<typeof condition> } & Shape, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), if: condition.optional(), ...shape }).describe(about) as never;
}

const measure = z.enum([...STATUSES, "wounds"]).optional();
const scaling = {
  per: status.optional().describe("The amount counts once for each charge of this status on the owner."),
  of: measure.describe("The amount is a percent of this status on the owner, or of their missing health."),
  ofFoe: measure.describe("The same, on the other side."),
};

export const rarity = z.enum(RARITIES);

const effect: z.ZodType<Effect> = z
  .discriminatedUnion("type", [
    kind("damage", "Strikes for a percent of the owner's power.", {
      amount: whole(1, 1000),
      hits: whole(1, 10).optional(),
      element: element.optional(),
      pierce: flag.describe("Ignores shield and armour."),
      drain: whole(1, 100).optional().describe("Percent of the health taken that the owner gains."),
      ...scaling,
    }),
    kind("status", "A status in points is a percent of the owner's power.", {
      status,
      amount: whole(1, 1000),
      on: side,
      pierce: flag.describe("A burn that ignores immunity."),
      ...scaling,
    }),
    kind("spend", "Takes charges or turns off one of the owner's statuses.", { status, amount: whole(1, 100) }),
    kind("clear", "Ends some statuses.", { statuses: z.array(status).min(1).max(STATUSES.length), on: side }),
    kind("heal", "Restores a percent of the owner's health.", { amount: whole(1, 100), ...scaling }),
    kind("hurt", "Takes health outright.", { amount: whole(1, 1000), on: side, ...scaling }),
    kind("mana", "Restores a percent of the pool, or drains it.", { amount: whole(-100, 100), on: side }),
    kind("refresh", "Takes turns off the hero's cooldowns, or adds some.", {
      amount: whole(-10, 10),
      all: flag.describe("Adds turns to the techniques that are ready, too."),
    }),
    kind("coins", "Gives the hero coins, or takes some.", { amount: whole(-1000, 1000) }),
    kind("experience", "Gives experience.", { amount: whole(1, 1000) }),
    kind("potion", "Gives a potion, by its id.", { potion: id }),
    kind("relic", "Offers one of three relics, or gives the one named.", {
      rarity: rarity.optional(),
      relic: id.optional(),
    }),
    kind("lose-relic", "Takes the newest relic that has no drawback.", {}),
    kind("lift", "Lifts the newest drawback or curse.", {}),
    kind("technique", "Offers techniques to learn or improve.", {}),
    kind("improve", "Offers to improve one of the hero's techniques.", {}),
    kind("reveal", "Uncovers the whole map.", {}),
    kind("boon", "Percent more, or less, for the rest of the campaign.", {
      stat: z.enum(["health", "power"]),
      amount: whole(-50, 50),
    }),
  ])
  .meta({ id: "effect" });

export const effects = z.array(effect).max(8);

const hook = z
  .strictObject({
    on: z.enum(TRIGGERS),
    if: condition.optional(),
    once: flag.describe("At most once in each duel."),
    effects,
  })
  .meta({ id: "hook", description: "Effects that a trigger sets off." });

const modifier = z
  .strictObject({ stat: z.enum(STATS), percent: whole(-90, 500), status: status.optional(), if: condition.optional() })
  .meta({ id: "modifier", description: "Percent more of something, or less when negative." });

/** What a trait or a relic does. */
export const perk = { hooks: z.array(hook).max(8).optional(), modifiers: z.array(modifier).max(8).optional() };
