import * as z from "zod/mini";
import { ANNOTATION_LIMITS, MARK_COLOURS } from "../kernel/annotation.ts";
import { MAX_SIDE } from "../rpg/setup.ts";
import { MAX_EAGLES, MAX_MAZE_SIDE, TILE } from "../wings/units.ts";
import { FORMAT, type Kind, TICKS_PER_FRAME } from "./format.ts";

// What a viewer relies on, in a file that anyone may have written. Other fields pass, since views gain them.

const text = z.string().check(z.maxLength(10_000));
const within = (least: number, most: number): z.ZodMiniType => z.int().check(z.gte(least), z.lte(most));
const amount = within(-1e12, 1e12);
/** The length comes first, since each bad item costs memory to describe. */
const list = (item: z.ZodMiniType, most = 1000): z.ZodMiniType =>
  z.pipe(
    z.custom<unknown[]>((value) => Array.isArray(value) && value.length <= most),
    z.array(item),
  );
const fields = (type: z.ZodMiniType, names: string): Record<string, z.ZodMiniType> =>
  Object.fromEntries(names.split(" ").map((name) => [name, type]));
const tagged = z.object({ type: text });

export function fits(shape: z.ZodMiniType, value: unknown): boolean {
  try {
    return shape.safeParse(value).success;
  } catch {
    // Zod overflows the stack when there are very many faults to list.
    return false;
  }
}

export const HEADER = z.object({
  format: z.literal(FORMAT),
  version: within(1, 1e9),
  kind: z.enum(["rpg", "wings"]),
  rules: amount,
  ticksPerFrame: z.optional(within(TICKS_PER_FRAME, 3600)),
  content: text,
  words: z.nullable(z.record(z.string(), z.record(z.string(), z.string()))),
  failure: z.optional(text),
});

const mark = z.object({
  cell: within(0, Number.MAX_SAFE_INTEGER),
  colour: z.optional(z.enum(MARK_COLOURS)),
  label: z.optional(z.string().check(z.maxLength(2 * ANNOTATION_LIMITS.label))),
});

export const FRAME = z.object({
  setup: z.optional(z.object({ seed: z.string() })),
  command: z.optional(tagged),
  annotation: z.optional(z.object({ note: z.optional(text), marks: z.optional(list(mark, ANNOTATION_LIMITS.marks)) })),
  check: z.optional(text),
  ticks: z.optional(within(0, 3600)),
  events: z.optional(list(tagged, 4 * MAX_SIDE * MAX_SIDE)),
});

const status = z.enum(["playing", "won", "lost"]);
const mazeSide = within(0, MAX_MAZE_SIDE);
const mazeRows = list(z.string().check(z.maxLength(2 * MAX_MAZE_SIDE)), MAX_MAZE_SIDE);
const flier = {
  ...fields(within(-TILE, (MAX_MAZE_SIDE + 1) * TILE), "x y"),
  ...fields(amount, "cell column row"),
  heading: z.enum(["north", "east", "south", "west"]),
};

const FLIGHT = z.object({
  status,
  ...fields(amount, "tick score"),
  ...fields(within(0, 1e9), "seeds seedsLeft seedsDropped"),
  stars: within(0, 3),
  cleared: z.nullable(amount),
  maze: z.object({
    ...fields(mazeSide, "width height"),
    id: z.nullable(text),
    layout: mazeRows,
    winds: list(z.object(fields(mazeSide, "column row width height"))),
    par: z.object(fields(amount, "seconds score")),
  }),
  rows: mazeRows,
  power: z.nullable(z.object(fields(amount, "ticks ticksLeft"))),
  bird: z.object(flier),
  eagles: list(z.object({ ...flier, temperament: text, mode: text, line: list(amount) }), MAX_EAGLES),
});

const effects = list(tagged);
const statuses = list(z.object({ id: text, amount }));
const fighter = { ...fields(amount, "level health maxHealth power"), statuses };
const enemy = z.object({
  ...fighter,
  ...fields(list(text), "immune weak"),
  id: text,
  moves: list(z.object({ effects })),
});

const offer = z.union([
  z.object({ type: z.enum(["learn", "improve"]), technique: text, rank: within(0, 100) }),
  z.object({ type: z.enum(["relic", "lift"]), relic: text }),
]);

const MAP = z.object({
  status,
  ...fields(text, "mode phase"),
  map: z.object({
    ...fields(within(1, MAX_SIDE), "width height"),
    cells: z.string().check(z.maxLength(MAX_SIDE * MAX_SIDE)),
    at: within(0, MAX_SIDE * MAX_SIDE),
  }),
  enemies: list(enemy),
  story: z.nullable(text),
  journey: z.nullable(
    z.object({ land: text, ...fields(amount, "act stage map"), stages: z.nullable(within(0, 1000)) }),
  ),
  hero: z.object({
    ...fighter,
    ...fields(text, "name class"),
    ...fields(amount, "experience coins"),
    ...fields(list(text), "relics techniques"),
    build: z.optional(
      z.object({
        slots: within(0, 100),
        techniques: list(z.object({ id: text, rank: within(0, 100) })),
        lifted: z.optional(list(text)),
        boons: z.object(fields(amount, "health power")),
      }),
    ),
    bag: list(z.object({ id: text, count: amount, effects })),
  }),
  options: list(z.object({ command: tagged, effects, offer: z.optional(offer) })),
  duel: z.nullable(z.object({ enemy, intent: z.nullable(z.object({ effects })) })),
  shop: z.nullable(list(z.object({ id: text, price: amount, effects }))),
  event: z.nullable(z.object({ id: text, choices: list(z.object({ id: text, effects })) })),
  relics: z.nullable(list(text)),
  flight: z.nullable(z.object({ view: FLIGHT })),
  recap: z.nullable(z.object({ enemy: text, wounds: list(z.object({ amount })), unused: list(text) })),
  summary: z.nullable(z.object({ won: z.boolean() })),
});

export const VIEWS: Record<Kind, z.ZodMiniType> = { rpg: MAP, wings: FLIGHT };
