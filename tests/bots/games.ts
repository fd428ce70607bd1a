import { arenaFor } from "../../src/bots/arena.ts";
import { playMatch } from "../../src/bots/match.ts";
import { type BuiltInBot, type Plan, type SimMode, STEP_LIMITS } from "../../src/bots/plan.ts";
import { rulebookOf } from "../../src/play/files/rulebook.ts";
import { recordParts } from "../../src/replay/record.ts";
import { rulesOf } from "../../src/replay/rules.ts";
import { HERO_CLASSES } from "../../src/rpg/setup.ts";

export const book = rulebookOf(null);

export const kindOf = (mode: SimMode) => (mode === "wings" ? "wings" : "rpg");

export function planFor(mode: SimMode, fields: Partial<Plan> = {}): Plan {
  return {
    mode,
    seed: "test",
    games: 1,
    maxSteps: STEP_LIMITS[mode],
    classes: HERO_CLASSES,
    levels: [1],
    difficulty: "normal",
    size: null,
    mazes: book.wingsContent.mazes.map(({ id }) => ({ label: id, choice: { type: "built-in", id } })),
    ...fields,
  };
}

/** One game of a plan, with its commands. */
export function play(plan: Plan, bot: BuiltInBot, index = 0) {
  const arena = arenaFor(plan, book);
  const contestant = { bot: arena.bot(bot), suspect: false };
  return playMatch({ plan, arena, contestant, logged: true, onStep() {} }, index);
}

export function record(mode: SimMode, parts: any[], words: any = null) {
  return recordParts({ ...rulesOf(book, kindOf(mode)), words }, parts);
}
