import type { Hero } from "../shapes.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

export const HERO_METHODS = {
  /** An empty name hides it. Only a guest's hero may start above level 1. With `packId`, the class may be that pack's. */
  createHero: {
    access: "signed-in",
    request: (z) =>
      z.strictObject({
        name: z.text,
        class: z.heroClass,
        hidden: z.boolean().optional(),
        level: z.count.optional(),
        packId: z.id.optional(),
      }),
    result: returns<Hero>(),
  },
  editHero: {
    access: "signed-in",
    repeatable: true,
    request: (z) => z.strictObject({ heroId: z.id, name: z.text.optional(), hidden: z.boolean().optional() }),
    result: returns<Hero>(),
  },
  deleteHero: { access: "signed-in", request: (z) => z.strictObject({ heroId: z.id }), result: returns<null>() },
} satisfies MethodTable;

export type HeroesService = ServiceOf<typeof HERO_METHODS>;
