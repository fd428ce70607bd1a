import * as z from "zod";
import { MAX_MAPS } from "../../../formats/accounts/read.ts";
import { readMazeRows } from "../../../formats/maze.ts";
import { whole } from "../../../formats/pack/effects.ts";
import { checkedPack } from "../../../formats/pack/read.ts";
import { checkMap, checkSetup, DIFFICULTIES, HERO_CLASSES, MAX_EXPERIENCE, MAX_LEVEL } from "../../../rpg/setup.ts";
import { printable } from "../../../text/printable.ts";
import type { WingsSetup } from "../../../wings/setup.ts";
import { loginKeyOf } from "../../accounts/details.ts";
import { ACTIONS } from "../../keymap.ts";
import { LIMITS } from "../../limits.ts";
import type { Records } from "../../records.ts";
import { FLIGHT_SPEEDS, PALETTES } from "../../settings.ts";
import type { KeptTable } from "./tables.ts";

/** Limits count code points, which take up to two units each. */
const text = (most: number): z.ZodString => z.string().max(most * 2);
const line = (most: number): z.ZodString => text(most).refine((value) => printable(value) === value);
const key = line(200);
const id = key.min(1);
const amount = whole(0, Number.MAX_SAFE_INTEGER);
const time = z.number().min(-8e15).max(8e15);
const stored = { id, revision: amount };
const owned = { ...stored, accountId: id };
const few = <Value extends z.ZodType>(value: Value): z.ZodRecord<z.ZodString, Value> =>
  z.record(key, value).refine((record) => Object.keys(record).length <= 10_000);

const settings = z
  .object({
    lang: key.nullable(),
    keys: z.partialRecord(z.enum(ACTIONS), z.array(text(40)).max(10)),
    palette: z.enum(PALETTES),
    flightSpeed: z.literal(FLIGHT_SPEEDS),
    ...{ reducedMotion: z.boolean(), stepMode: z.boolean(), ascii: z.boolean(), sound: z.boolean() },
  })
  .partial();
const mazeRecord = z.object({ stars: whole(0, 3), bestScore: amount, bestTicks: amount.nullable() });

const account = z
  .object({
    ...stored,
    login: line(LIMITS.login).min(1),
    loginKey: z.string(),
    email: line(LIMITS.email),
    name: line(LIMITS.name),
    country: line(LIMITS.country),
    favoriteGames: z.array(line(LIMITS.favoriteGame)).max(LIMITS.favoriteGames),
    passwordHash: z.string().max(500).nullable(),
    terminalOnly: z.boolean(),
    role: z.enum(["guest", "player", "host"]),
    mapsCompleted: whole(0, MAX_MAPS * 2),
    settings,
    bestiary: few(z.object({ met: amount, beaten: amount })),
    mazeRecords: few(mazeRecord),
    createdAt: time,
    playedAt: time,
  })
  .refine(({ login, loginKey }) => loginKey === loginKeyOf(login), { path: ["loginKey"] });

const standing = { class: z.enum(HERO_CLASSES), level: whole(1, MAX_LEVEL), experience: whole(0, MAX_EXPERIENCE) };
const heroName = line(LIMITS.name).nullable();
const heroSetup = z.object({ name: heroName, ...standing });
const seed = text(LIMITS.seed);
const boon = whole(-1_000_000, 1_000_000);
const progress = z.object({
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
  boons: z.object({ health: boon, power: boon }),
});

const hero = z.object({
  ...owned,
  ...standing,
  name: line(LIMITS.name),
  hidden: z.boolean(),
  campaign: z.object({ progress, seed: seed.nullable(), packId: id.nullable() }).nullable(),
  createdAt: time,
  playedAt: time,
});

const mode = z.enum(["classic", "campaign", "tour"]);
const rows = z.array(z.string().max(1000)).max(1000);
export const rpgSetup = z
  .object({
    mode,
    seed,
    hero: heroSetup,
    size: z.object({ width: amount, height: amount }).optional(),
    map: rows.optional(),
    campaign: progress.optional(),
  })
  .refine((setup) => checkSetup(setup) === null);
const wingsSetup = z.object({
  seed,
  maze: z.custom<WingsSetup["maze"]>((maze) => typeof (maze as { type?: unknown })?.type === "string"),
});
const pace = z.literal(["step", ...FLIGHT_SPEEDS]);
const purpose = z.enum(["own", "tour", "daily", "challenge", "rematch"]);

const played = {
  ...owned,
  slot: id,
  purpose,
  board: key.nullable(),
  packId: id.nullable(),
  status: z.enum(["playing", "won", "lost"]),
  turn: amount,
  // A damaged save or log costs its own game or replay, never the whole backup.
  snapshot: z.unknown(),
  log: z.unknown(),
  replayId: id.nullable(),
  playedAt: time,
};
const game = z.discriminatedUnion("kind", [
  z.object({
    ...played,
    kind: z.literal("rpg"),
    heroId: id.nullable(),
    setup: rpgSetup,
    seedChosen: z.boolean(),
    tag: key.optional(),
    renamed: z.object({ name: heroName }).optional(),
  }),
  z.object({
    ...played,
    kind: z.literal("wings"),
    setup: wingsSetup,
    pace,
    recordKey: key.optional(),
    earlierRecord: mazeRecord.nullable(),
  }),
]);

const result = { won: z.boolean(), score: z.int(), steps: amount };
const history = z.object({
  ...owned,
  finishedAt: time,
  ranked: z.boolean(),
  entry: z.object({
    ...result,
    purpose,
    game: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("rpg"), mode, hero: heroSetup }),
      z.object({ kind: z.literal("wings"), mazeId: key.nullable(), pace }),
    ]),
  }),
});

const counts = z.record(key, amount);
const mapRows = rows.refine((each) => checkMap(each) === null);
const shelved = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("stories"), packId: id, counts }),
  z.object({
    kind: z.literal("pack"),
    ...{ packId: id, counts, about: text(500) },
    maps: z.array(z.object({ id, name: text(60), rows: mapRows })),
  }),
  z.object({ kind: z.literal("map"), rows: mapRows }),
  z.object({ kind: z.literal("maze"), rows: rows.refine((each) => readMazeRows(each).value !== null) }),
]);

const SHAPES = {
  account,
  hero,
  game,
  history,
  replay: z.object({ ...owned, file: z.string() }),
  note: z.object({ ...stored, value: z.unknown() }),
  pack: z.object({ ...stored, accountId: key, pack: z.unknown().transform(checkedPack).refine(Boolean) }),
  shelf: z.object({ ...stored, accountId: key, name: line(60), addedAt: time, content: shelved }),
  origin: z.object({
    ...owned,
    ...{ fingerprint: key, email: line(LIMITS.email), name: line(LIMITS.name), passwordHash: z.string().nullable() },
    heroes: z.array(z.object({ heroId: id, name: line(LIMITS.name), ...standing })),
  }),
  score: z.object({ ...owned, ...result, contest: id, board: id, merit: z.number(), finishedAt: time, replayId: id }),
  attempt: z.object({ ...owned, startedAt: time, score: z.int().nullable() }),
  challenge: z.object({
    ...stored,
    title: text(1000),
    createdAt: time,
    game: z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("rpg"), setup: rpgSetup }),
      z.object({ kind: z.literal("wings"), setup: wingsSetup }),
    ]),
  }),
  secret: z.object({ ...stored, value: z.string() }),
};

/** Stops compiling when a record may hold something that its shape would refuse, and so spoil a backup. */
type Fitting = {
  [T in KeptTable]: Records[T] extends z.input<(typeof SHAPES)[T]> ? z.ZodType : never;
};

/** What each record of a backup must be like. Parsing also drops any field that is not named here. */
export const RECORD_SHAPES: Fitting = SHAPES;
