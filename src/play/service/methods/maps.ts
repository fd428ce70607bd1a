import { DIFFICULTIES } from "../../../rpg/setup.ts";
import type { OpenMap, Turn } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const MAP_METHODS = {
  /** Starts a Classic map, or the next map of the hero's campaign (the same one again after a loss). */
  startMap: {
    access: "signed-in",
    work: "varies",
    request: (z) =>
      z.strictObject({
        heroId: z.id,
        mode: z.mode,
        seed: z.text.optional(),
        size: z.strictObject({ width: z.count, height: z.count }).optional(),
        /** Rows of letters. */
        map: z.rows.optional(),
        /** These two are for a campaign that is yet to begin. */
        difficulty: z.enum(DIFFICULTIES).optional(),
        ladder: z.int().optional(),
        /** After a lost campaign map: true takes one more level of help, and false goes without any. */
        help: z.boolean().optional(),
        /** Begin the campaign again from its first map. */
        restart: z.boolean().optional(),
        packId: z.id.optional(),
        /** Kept with the map, so that a front end can tell whether the open one is the one that it was asked for. */
        tag: z.string().max(64).optional(),
        /** Give up the hero's open map. Without this, a hero who has one is refused. */
        replace: z.boolean().optional(),
      }),
    result: returns<OpenMap>(),
  },
  /** The guided tour, with a loaned hero. */
  startTour: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ class: z.heroClass, seed: z.text.optional() }),
    result: returns<OpenMap>(),
  },
  /** A map that a friend has played, with a loan of their hero. `setup` comes from a link, and the service checks it. */
  startRematch: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ setup: z.unknown() }),
    result: returns<OpenMap>(),
  },
  /** An ended map still opens, on its summary, until the hero starts another. */
  openMap: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ gameId: z.id }),
    result: returns<OpenMap>(),
  },
  /** Gives up a hero's open map, if there is one. A damaged one is set aside. */
  giveUpMap: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ heroId: z.id }),
    result: returns<null>(),
  },
  /** Plays one command, and has saved it when it answers. `turn` is the one that the player saw. */
  send: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ gameId: z.id, turn: z.count, command: z.rpgCommand }),
    result: returns<Turn>(),
  },
} satisfies MethodTable;

export type MapsService = ServiceOf<typeof MAP_METHODS>;
