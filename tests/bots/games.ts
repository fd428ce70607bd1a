import { modeRulesFor } from "../../src/bots/mode.ts";
import { type BuiltInBot, type SimMode, type SimPlan, STEP_LIMITS } from "../../src/bots/plan.ts";
import { playGame } from "../../src/bots/play-game.ts";
import { rulebookOf } from "../../src/play/files/rulebook.ts";
import { recordParts } from "../../src/replay/record.ts";
import { rulesOf } from "../../src/replay/rules.ts";
import { CLASSIC_CLASSES } from "../../src/rpg/setup.ts";

export const book = rulebookOf(null);

export const kindOf = (mode: SimMode) => (mode === "wings" ? "wings" : "rpg");

export function planFor(mode: SimMode, fields: Partial<SimPlan> = {}): SimPlan {
  return {
    mode,
    seed: "test",
    games: 1,
    maxSteps: STEP_LIMITS[mode],
    classes: CLASSIC_CLASSES,
    levels: [1],
    difficulty: "normal",
    size: null,
    mazes: book.wingsContent.mazes.map(({ id }) => ({ label: id, choice: { type: "built-in", id } })),
    ...fields,
  };
}

/** One game of a plan, with its commands. */
export function play(plan: SimPlan, bot: BuiltInBot, index = 0) {
  const rules = modeRulesFor(plan, book);
  const loaded = { bot: rules.bot(bot), untrusted: false };
  return playGame({ plan, rules, loaded, logged: true, onStep() {} }, index);
}

export function record(mode: SimMode, parts: any[], words: any = null) {
  return recordParts({ ...rulesOf(book, kindOf(mode)), words }, parts);
}
