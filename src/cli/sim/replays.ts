import type { LoggedPart } from "../../bots/game-log.ts";
import type { SimMode } from "../../bots/plan.ts";
import type { Rulebook } from "../../play/files/rulebook.ts";
import type { Kind } from "../../replay/format.ts";
import type { Part } from "../../replay/record.ts";
import { rulesOf } from "../../replay/rules.ts";

/** A game's replay, or null for one too long to have one. `failure` says why the bot did not finish it. */
export async function replayOf(
  book: Rulebook,
  mode: SimMode,
  parts: readonly LoggedPart[],
  failure?: string,
): Promise<Uint8Array | null> {
  const { recordParts } = await import("../../replay/record.ts");
  const rules = rulesOf(book, mode === "wings" ? "wings" : "rpg");
  return recordParts<Kind>({ ...rules, words: book.words, failure }, parts as readonly Part<Kind>[]).file;
}
