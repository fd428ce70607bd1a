import * as z from "zod";
import { DIRECTIONS } from "../kernel/grid.ts";
import type { Play } from "../play/api.ts";
import { FILES_REQUESTS } from "../play/files/requests.ts";
import { ACTIONS } from "../play/keymap.ts";
import { LIMITS } from "../play/limits.ts";
import { Refused } from "../play/refused.ts";
import type { Method } from "../play/remote/protocol.ts";
import { FLIGHT_SPEEDS, PALETTES } from "../play/settings.ts";
import { MAX_FLIGHT_BATCH } from "../rpg/commands.ts";
import { ELEMENTS } from "../rpg/effects.ts";
import { DIFFICULTIES, HERO_CLASSES } from "../rpg/setup.ts";

// These check shapes, and bound sizes loosely: play/ holds the real limits, and explains them better.
const text = z.string().max(4 * LIMITS.seed);
const id = z.string().regex(/^\P{Cc}{1,200}$/u);
const count = z.int().min(0);
const rows = z.array(z.string().max(2000)).max(2000);
const direction = z.enum(DIRECTIONS);
const heroClass = z.enum(HERO_CLASSES);
const mode = z.enum(["classic", "campaign"]);
const pace = z.literal(["step", ...FLIGHT_SPEEDS]);
const tagged = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });

const wingsCommand = z.discriminatedUnion("type", [
  tagged("steer", { direction }),
  tagged("run", { ticks: count }),
  tagged("step", { direction }),
  tagged("wait", {}),
]);

const rpgCommand = z.discriminatedUnion("type", [
  tagged("move", { direction }),
  tagged("travel", { cell: z.int() }),
  tagged("cast", { element: z.enum(ELEMENTS) }),
  tagged("technique", { technique: id }),
  tagged("drink", { potion: id }),
  tagged("buy", { slot: z.int() }),
  tagged("choose", { index: z.int() }),
  tagged("fly", { moves: z.array(wingsCommand).max(MAX_FLIGHT_BATCH) }),
  z.strictObject({
    type: z.literal(["explore", "attack", "guard", "flee", "leave", "take-wing", "revive", "decline", "surrender"]),
  }),
]);

const details = z
  .strictObject({ login: text, email: text, name: text, country: text, favoriteGames: z.array(text).max(2000) })
  .partial();

const settings = z.strictObject({
  lang: z.string().max(35).nullable(),
  keys: z.partialRecord(z.enum(ACTIONS), z.array(z.string().max(32)).max(8)),
  palette: z.enum(PALETTES),
  reducedMotion: z.boolean(),
  flightSpeed: z.literal(FLIGHT_SPEEDS),
  stepMode: z.boolean(),
  ascii: z.boolean(),
  sound: z.boolean(),
  watchable: z.boolean(),
});

const ofGame = z.strictObject({ gameId: id });

/** null marks a method that takes nothing. */
const REQUESTS: { [Name in Method]: z.ZodType<Parameters<Play[Name]>[0]> | null } = {
  welcome: null,
  profile: null,
  signIn: z.strictObject({ login: text, password: text }),
  register: details.extend({ login: text, password: text }),
  playAsGuest: null,
  signOut: null,
  editAccount: details,
  changePassword: z.strictObject({ current: text, next: text }),
  deleteAccount: z.strictObject({ password: text }),
  settings: null,
  saveSettings: settings.partial(),
  createHero: z.strictObject({ name: text, class: heroClass, hidden: z.boolean().optional(), level: count.optional() }),
  editHero: z.strictObject({ heroId: id, name: text.optional(), hidden: z.boolean().optional() }),
  deleteHero: z.strictObject({ heroId: id }),

  startMap: z.strictObject({
    heroId: id,
    mode,
    seed: text.optional(),
    size: z.strictObject({ width: count, height: count }).optional(),
    map: rows.optional(),
    difficulty: z.enum(DIFFICULTIES).optional(),
    restart: z.boolean().optional(),
    packId: id.optional(),
    tag: z.string().max(64).optional(),
    replace: z.boolean().optional(),
  }),
  startTour: z.strictObject({ class: heroClass, seed: text.optional() }),
  startRematch: z.strictObject({ setup: z.unknown() }),
  openMap: ofGame,
  send: z.strictObject({ gameId: id, turn: count, command: rpgCommand }),

  mazes: z.strictObject({ packId: id.optional() }),
  startFlight: z.strictObject({
    maze: z.discriminatedUnion("type", [tagged("built-in", { id }), tagged("rows", { rows }), tagged("endless", {})]),
    pace,
    seed: text.optional(),
    packId: id.optional(),
    resume: z.boolean().optional(),
  }),
  openFlight: ofGame,
  saveFlight: z.strictObject({ gameId: id, turn: count, commands: z.array(wingsCommand).max(LIMITS.flightTicks) }),

  history: null,
  replay: z.strictObject({ replayId: id }),

  dailies: null,
  startDailyMap: null,
  startDailyFlight: z.strictObject({ pace }),
  challenges: null,
  startChallengeMap: z.strictObject({ challengeId: id }),
  startChallengeFlight: z.strictObject({ challengeId: id, pace }),
  leaderboard: z.strictObject({
    subject: z.discriminatedUnion("type", [
      tagged("daily", { game: z.enum(["rpg", "wings"]), day: z.iso.date().optional() }),
      tagged("maze", { id }),
      tagged("challenge", { id }),
    ]),
    pace: pace.optional(),
  }),
  scoreReplay: z.strictObject({ scoreId: id }),
  liveGames: null,
  watchMap: ofGame,

  createAccounts: z.strictObject({ names: z.array(text).max(10_000) }),
  resetPassword: z.strictObject({ accountId: id }),
  setChallenge: z.strictObject({
    title: text,
    seed: text.optional(),
    game: z.discriminatedUnion("kind", [
      z.strictObject({ kind: z.literal("rpg"), mode, class: heroClass }),
      z.strictObject({ kind: z.literal("wings"), mazeId: id.optional(), rows: rows.optional() }),
    ]),
  }),
  removeChallenge: z.strictObject({ challengeId: id }),
  removeScore: z.strictObject({ scoreId: id }),
  progress: z.strictObject({ after: text.regex(/^[^\0]*$/).optional() }),

  ...FILES_REQUESTS,
};

export const METHODS = Object.keys(REQUESTS) as Method[];

const SOCKET_MESSAGE = z.strictObject({
  id: count,
  call: z.enum(["send", "watch", "unwatch", "ping"]),
  request: z.unknown().optional(),
});

function checked<Value>(schema: z.ZodType<Value>, value: unknown): Value {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const field = ["request", ...(issue?.path ?? [])].join(".");
  throw new Refused("invalid", "hosting.request.bad-field", {
    field: field.slice(0, 200),
    problem: issue?.message.slice(0, 200) ?? "",
  });
}

/** The request as its method takes it. A method that takes none is sent `{}`. */
export function checkRequest<Name extends Method>(method: Name, body: unknown): Parameters<Play[Name]>[0] {
  const schema = REQUESTS[method];
  if (schema) return checked(schema, body);
  checked(z.strictObject({}).optional(), body);
  return undefined;
}

export function checkSocketMessage(json: string): z.infer<typeof SOCKET_MESSAGE> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    throw new Refused("invalid", "hosting.request.not-json");
  }
  return checked(SOCKET_MESSAGE, value);
}
