import { resolve } from "node:path";
import * as z from "zod";
import { SIM_MODES, type SimPlan } from "../../bots/plan.ts";
import { NEWEST_EDITION } from "../../editions/editions.ts";
import type { Size } from "../../kernel/grid.ts";
import type { Rulebook } from "../../play/files/rulebook.ts";
import { Refused } from "../../play/service/refused.ts";
import { MAX_LADDER } from "../../rpg/runs/rules.ts";
import { DIFFICULTIES, MAX_LEVEL } from "../../rpg/setup.ts";
import { type Context, WrongUsage } from "../context.ts";
import { readValue } from "../flag-values.ts";
import { MODES_OF_FLAG, mayBeMazeFile, planOf, type SimOptions } from "./options.ts";

export const EDITION_FIELD = z.int().min(1).max(NEWEST_EDITION).optional();

/** The flags of `marcel sim` that choose a game, as the fields of an assignment's task or of an `env` message. */
export const GAME_FIELDS = z.object({
  game: z.enum(SIM_MODES),
  maze: z.string().min(1).max(1000).optional(),
  class: z.string().min(1).max(60).optional(),
  level: z.int().min(1).max(MAX_LEVEL).optional(),
  size: z.string().min(1).max(40).optional(),
  difficulty: z.enum(DIFFICULTIES).optional(),
  ladder: z.int().min(0).max(MAX_LADDER).optional(),
  maxSteps: z.int().min(1).max(10_000_000).optional(),
});
export type GameFields = z.infer<typeof GAME_FIELDS>;

export interface WrongField {
  field: keyof GameFields;
  /** In the user's language. */
  cause: string;
}

function optionsOf({ maze, level, size, game: _, ...same }: GameFields, folder: string): SimOptions {
  const options: SimOptions = same;
  if (maze !== undefined)
    options.maze = [/[./\\]/.test(maze) || mayBeMazeFile(resolve(folder, maze)) ? resolve(folder, maze) : maze];
  if (level !== undefined) options.level = [String(level)];
  if (size !== undefined) options.size = readValue("size", { type: "size" }, size) as Size;
  return options;
}

/** The plan that `marcel sim` would make, or the first field that it would refuse. A maze's path starts at `folder`. */
export async function planOfFields(
  context: Context,
  book: Rulebook,
  fields: GameFields,
  folder: string,
): Promise<SimPlan | WrongField> {
  const { text } = context;
  const { game } = fields;
  // The fields are added one at a time, so that a refusal is known to be about the last.
  const accepted: GameFields = { game };
  let plan: SimPlan | undefined;
  for (const field of Object.keys(GAME_FIELDS.shape) as (keyof GameFields)[]) {
    if (fields[field] === undefined) continue;
    if (MODES_OF_FLAG[field as keyof SimOptions]?.includes(game) === false) {
      return { field, cause: text.say("kit.field.other-game", { field, game }) };
    }
    Object.assign(accepted, { [field]: fields[field] });
    // A maze's own problems are printed as it is read.
    const printed: string[] = [];
    try {
      plan = await planOf({ ...context, warn: (line) => printed.push(line) }, game, optionsOf(accepted, folder), book);
    } catch (error) {
      if (!(error instanceof Refused || error instanceof WrongUsage)) throw error;
      return { field, cause: printed.join(" ") || text.say(error.key, error.values) };
    }
  }
  return plan as SimPlan;
}
