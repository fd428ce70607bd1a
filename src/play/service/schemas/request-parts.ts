// What a method's `request` is built from. Sizes are bounded loosely: the service holds the real limits, and explains
// them better.
import type { ZodRawShape } from "zod";
import { RPG_COMMANDS } from "../../../rpg/commands.ts";
import { WINGS_COMMANDS } from "../../../wings/commands.ts";
import { LIMITS } from "../limits.ts";
import { FLIGHT_SPEEDS } from "../settings.ts";
import { commandShape } from "./commands.ts";
import { settingsFields } from "./settings.ts";
import * as z from "./zod.ts";

export { count, id } from "./commands.ts";
export * from "./zod.ts";

export const text = z.string().max(4 * LIMITS.seed);
/** Of a map or a maze. */
export const rows = z.array(z.string().max(2000)).max(2000);
/** The service looks it up in the content. */
export const heroClass = z.string().max(64);
export const mode = z.enum(["classic", "campaign"]);
export const pace = z.literal(["step", ...FLIGHT_SPEEDS]);
export const rpgCommand = commandShape(RPG_COMMANDS);
export const wingsCommand = commandShape(WINGS_COMMANDS);
export const settings = z.strictObject(settingsFields).partial();

/** Checked before the items, since each bad item costs time to describe. */
const shortList = z.custom<unknown>((list) => !Array.isArray(list) || list.length <= 2000);

export const accountDetails = z
  .strictObject({ login: text, email: text, name: text, country: text, favoriteGames: shortList.pipe(z.array(text)) })
  .partial();

/** One member of a union that is told apart by `type`. */
export const tagged = <Type extends string, Shape extends ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ type: z.literal(type), ...shape });
