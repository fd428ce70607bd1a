import { hashData } from "../../kernel/hash.ts";
import type { Text } from "../text.ts";

/** The colour of a class or a land that has no art of its own, from 0 to 359: its `hue`, or one picked by its id. */
export function hueOf({ rpg }: Text, table: "classes" | "lands", id: string): number {
  return rpg[table].find((entry) => entry.id === id)?.hue ?? Number.parseInt(hashData(id).slice(0, 6), 16) % 360;
}
