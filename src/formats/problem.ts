import type bots from "../../locales/en/bots.json";
import type desk from "../../locales/en/desk.json";
import type files from "../../locales/en/files.json";
import type kit from "../../locales/en/kit.json";
import type packs from "../../locales/en/packs.json";
import type wings from "../../locales/en/wings.json";

/** The catalogue key of the sentence that gives a problem's cause and its likely fix. */
export type ProblemCode =
  | keyof typeof files
  | keyof typeof packs
  | keyof typeof kit
  | keyof typeof wings
  | keyof typeof bots
  | keyof typeof desk;

/** Something wrong or doubtful in a file. */
export interface Problem {
  code: ProblemCode;
  values?: Record<string, string | number>;
  /** Both count from 1, and are left out when the problem is with the file as a whole. */
  line?: number;
  column?: number;
}

/** The result of reading a file. `value` is null exactly when there are errors. */
export interface Reading<Value> {
  value: Value | null;
  warnings: Problem[];
  errors: Problem[];
}

export function failed(...errors: Problem[]): Reading<never> {
  return { value: null, warnings: [], errors };
}
