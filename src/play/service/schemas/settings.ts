import { SETTINGS } from "../settings.ts";
import * as z from "./zod.ts";

type Fields = { [Name in keyof typeof SETTINGS]: ReturnType<(typeof SETTINGS)[Name]["shape"]> };

/** The shape of each setting. */
export const settingsFields = Object.fromEntries(
  Object.entries(SETTINGS).map(([name, { shape }]) => [name, shape(z)]),
) as Fields;
