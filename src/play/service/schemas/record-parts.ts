// What a table's `shape` is built from.

import type { input, output, ZodNumber, ZodRecord, ZodString, ZodType } from "zod";
import { readMazeRows } from "../../../formats/maze.ts";
import { MAX_LADDER } from "../../../rpg/runs/rules.ts";
import type { CampaignProgress, RpgSetup } from "../../../rpg/setup.ts";
import { checkMap, checkSetup, DIFFICULTIES, MAX_EXPERIENCE, MAX_LEVEL } from "../../../rpg/setup.ts";
import { printable } from "../../../text/printable.ts";
import type { WingsSetup } from "../../../wings/setup.ts";
import { LIMITS } from "../limits.ts";
import { FLIGHT_SPEEDS } from "../settings.ts";
import type { Purpose } from "../shapes.ts";
import { settingsFields } from "./settings.ts";
import * as z from "./zod.ts";

export * from "./zod.ts";

type AllRequired<Value> = Value extends object
  ? { [Name in keyof Value]-?: AllRequired<Exclude<Value[Name], undefined>> }
  : Value;

type Mirror<Value, Shape> = [Value, AllRequired<output<Shape>>] extends [input<Shape>, AllRequired<Value>]
  ? Shape
  : "This shape would refuse or drop a field of its type";

/** For a type that is declared elsewhere. Stops compiling when the type gains a field or a value that `shape` lacks. */
export const mirrors =
  <Value>() =>
  <Shape extends ZodType>(shape: Shape & Mirror<Value, Shape>): ZodType<Value, Value> =>
    shape as never;

/** For a value that is checked where it is used. */
export const unchecked = <Value>(): ZodType<Value> => z.unknown() as ZodType<Value>;

export const whole = (least: number, most: number): ZodNumber => z.int().min(least).max(most);
/** Limits count code points, which take up to two units each. */
export const text = (most: number): ZodString => z.string().max(most * 2);
export const line = (most: number): ZodString => text(most).refine((value) => printable(value) === value);
export const key = line(200);
export const id = key.min(1);
export const amount = whole(0, Number.MAX_SAFE_INTEGER);
/** Milliseconds since 1970. */
export const time = z.number().min(-8e15).max(8e15);
export const byKey = <Value extends ZodType>(value: Value): ZodRecord<ZodString, Value> => z.record(key, value);

/** The fields of every record. */
export const stored = { id, revision: amount };
/** The fields of every record that belongs to an account. */
export const owned = { ...stored, accountId: id };
/** Left out by release 1.0.0, which had only edition 1. */
export const inEdition = { edition: whole(1, 1_000_000).optional() };

export const namesEdition = z.object(inEdition);

export const settings = z.object(settingsFields).partial();
export const mazeRecord = z.object({ stars: whole(0, 3), bestScore: amount, bestTicks: amount.nullable() });
export const result = { won: z.boolean(), score: z.int(), steps: amount };
export const pace = z.literal(["step", ...FLIGHT_SPEEDS]);
export const purpose = mirrors<Purpose>()(z.enum(["own", "tour", "daily", "weekly", "challenge", "rematch"]));
export const seed = text(LIMITS.seed);

const rows = z.array(z.string().max(1000)).max(1000);
export const mapRows = rows.refine((each) => checkMap(each) === null);
export const mazeRows = rows.refine((each) => readMazeRows(each).value !== null);

export const classAndLevel = { class: id, level: whole(1, MAX_LEVEL), experience: whole(0, MAX_EXPERIENCE) };
export const heroName = line(LIMITS.name).nullable();
export const heroSetup = z.object({ name: heroName, ...classAndLevel });

const boon = whole(-1_000_000, 1_000_000);
export const campaignProgress = mirrors<CampaignProgress>()(
  z.object({
    difficulty: z.enum(DIFFICULTIES),
    map: whole(1, 100_000),
    retries: whole(0, 1_000_000),
    coins: whole(0, 1_000_000_000),
    potions: z.array(id).max(1000),
    relics: z
      .array(id)
      .max(2000)
      .refine((ids) => new Set(ids).size === ids.length),
    recent: z.array(id).max(100).optional(),
    lands: z.array(id).max(100).optional(),
    route: id.optional(),
    boss: id.optional(),
    seen: z.array(id).max(5000).optional(),
    memories: z.array(id).max(1000).optional(),
    scouted: z.literal(true).optional(),
    oneMap: z.literal(true).optional(),
    locked: z.array(id).max(1000).optional(),
    techniques: z
      .array(z.object({ id, rank: whole(0, 100) }))
      .max(9)
      .optional(),
    lifted: z.array(id).max(2000).optional(),
    ladder: whole(0, MAX_LADDER).optional(),
    help: whole(0, 100).optional(),
    boons: z.object({ health: boon, power: boon }),
  }),
);

export const mode = z.enum(["classic", "campaign", "run", "tour"]);

export const rpgSetup = mirrors<RpgSetup>()(
  z.object({
    mode,
    seed,
    hero: heroSetup,
    size: z.object({ width: amount, height: amount }).optional(),
    map: rows.optional(),
    campaign: campaignProgress.optional(),
  }),
).refine((setup) => checkSetup(setup) === null);

const mazeChoice = z.custom<WingsSetup["maze"]>((maze) => typeof (maze as { type?: unknown })?.type === "string");
export const wingsSetup = mirrors<WingsSetup>()(z.object({ seed, maze: mazeChoice }));
