import * as z from "zod";
import { FILE_LIMITS } from "../limits.ts";
import { id } from "./effects.ts";
import { PACK_LIMITS } from "./limits.ts";
import { iconNames } from "./pictures.ts";

export const name = z.string().min(1).max(60);
export const about = z.string().max(500).default("");
export const told = z.string().min(1).max(FILE_LIMITS.story);
export const builds = z.array(id).max(PACK_LIMITS.builds).optional().describe("The builds that it serves.");

const icon = z
  .string()
  .max(60)
  .meta({ id: "icon", description: "One of the icons that the game has.", examples: iconNames() });

/** The fields of every entry that has a picture. */
export const entry = {
  id,
  name,
  about,
  icon: icon.default(""),
  image: z.string().max(PACK_LIMITS.image).optional().describe('A small PNG, as "data:image/png;base64,…".'),
};
