import { MAX_MAPS } from "../../../formats/limits.ts";
import { loginKeyOf, oldLoginKeyOf } from "../accounts/details.ts";
import { LIMITS } from "../limits.ts";
import type { MazeRecord } from "../shapes.ts";
import { table } from "./table.ts";

/** Entries that uploads can bring a bestiary or the maze records to. */
const MOST_KEYS = 10_000;

/** A count must leave room for play to go on adding to it. */
const higher = (mine: number, theirs: number): number => Math.max(mine, Math.min(theirs, MAX_MAPS));

function bestOf<Value>(
  mine: Record<string, Value>,
  theirs: Record<string, Value>,
  empty: Value,
  better: (one: Value, other: Value) => Value,
): Record<string, Value> {
  const both = new Map(Object.entries(mine));
  for (const [key, value] of Object.entries(theirs)) {
    if (both.has(key) || both.size < MOST_KEYS) both.set(key, better(both.get(key) ?? empty, value));
  }
  return Object.fromEntries(both);
}

function betterMazeRecord(one: MazeRecord, other: MazeRecord): MazeRecord {
  const times = [one.bestTicks, other.bestTicks].filter((ticks) => ticks !== null);
  return {
    stars: Math.max(one.stars, other.stars),
    bestScore: Math.max(one.bestScore, other.bestScore),
    bestTicks: times.length > 0 ? Math.min(...times) : null,
  };
}

export const account = table({
  since: 1,
  columns: { loginKey: "unique", role: "text", playedAt: "number" },
  talliedAs: "accounts",
  shape: (z) =>
    z
      .object({
        ...z.stored,
        login: z.line(LIMITS.login).min(1),
        /** The login in one letter case and Unicode form, which is what must be unique. */
        loginKey: z.string(),
        email: z.line(LIMITS.email),
        name: z.line(LIMITS.name),
        country: z.line(LIMITS.country),
        favoriteGames: z.array(z.line(LIMITS.favoriteGame)).max(LIMITS.favoriteGames),
        /** null for a guest. */
        passwordHash: z.string().max(500).nullable(),
        passwordSetAt: z.time.optional(),
        /** An imported account whose password is empty, or a guest made off a server. No server opens or expires it. */
        terminalOnly: z.boolean(),
        role: z.enum(["guest", "player", "host"]),
        mapsCompleted: z.amount,
        settings: z.settings,
        /** By enemy id. */
        bestiary: z.byKey(z.object({ met: z.amount, beaten: z.amount })),
        /** By maze id. */
        mazeRecords: z.byKey(z.mazeRecord),
        createdAt: z.time,
        playedAt: z.time,
      })
      .refine(({ login, loginKey }) => [loginKeyOf(login), oldLoginKeyOf(login)].includes(loginKey), {
        path: ["loginKey"],
      }),
  essentials: (record) => [
    ...[record.login, record.email, record.name, record.country, record.favoriteGames.length],
    ...[record.mapsCompleted, record.settings, record.bestiary, record.mazeRecords],
  ],
  // An account here keeps its login, its password, its role and whatever details it has.
  merge: (mine, theirs) => ({
    ...mine,
    name: mine.name || theirs.name,
    country: mine.country || theirs.country,
    favoriteGames: mine.favoriteGames.length > 0 ? mine.favoriteGames : theirs.favoriteGames,
    settings: { ...theirs.settings, ...mine.settings },
    mapsCompleted: higher(mine.mapsCompleted, theirs.mapsCompleted),
    bestiary: bestOf(mine.bestiary, theirs.bestiary, { met: 0, beaten: 0 }, (one, other) => ({
      met: higher(one.met, other.met),
      beaten: higher(one.beaten, other.beaten),
    })),
    mazeRecords: bestOf(
      mine.mazeRecords,
      theirs.mazeRecords,
      { stars: 0, bestScore: 0, bestTicks: null },
      betterMazeRecord,
    ),
  }),
});
