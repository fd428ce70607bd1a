import { classIds } from "../rpg/classes.ts";
import type { RpgContent } from "../rpg/content.ts";
import { readValue } from "./flag-values.ts";

/** `--class` may name a pack's class, so it is checked once the pack has been read. */
export function checkClassFlag(content: RpgContent, typed: string | undefined): void {
  if (typed !== undefined) readValue("--class", { type: "choice", choices: classIds(content) }, typed);
}
