// What passes between a front end and the worker that runs a student's code. The game itself stays outside the worker.
import type { RpgContent } from "../../rpg/content.ts";
import type { WingsContent } from "../../wings/content.ts";

/** Code to run. The worker loads it once for each `id`, so its variables last as long as the id is used. */
export interface Program {
  id: number;
  code: string;
}

export type GameContent = { game: "wings"; content: WingsContent } | { game: "rpg"; content: RpgContent };

export type Request = { program: Program } & (
  | { type: "call"; name: string; args: unknown[] }
  /** Makes a bot for a new game. */
  | ({ type: "start"; seed: string } & GameContent)
  | { type: "decide"; view: unknown; legal: unknown[] }
);

export const FAULT_KINDS = [
  "syntax",
  "indent",
  "missing",
  "unknown-name",
  "no-value",
  "no-item",
  "recursion",
  "error",
  "endless",
  "flood",
  "too-long",
  "stopped",
] as const;

/** Why code gave no answer. */
export interface Fault {
  kind: (typeof FAULT_KINDS)[number];
  /** From 1, or null where no one line is to blame. */
  line: number | null;
  /** The name concerned, or the interpreter's own message. */
  detail: string;
}

export interface Returned {
  /** The result as JSON data. Absent when there was none, or when JSON has no such value. */
  value?: unknown;
  /** A result that JSON can't hold, as the language prints it. */
  odd?: string;
  /** The line of the last `return`, or of the function when it ran off its end. */
  line: number | null;
  /** The function changed one of its arguments. */
  mutated: boolean;
}

export type Reply = { printed: string[]; usedModel?: boolean } & (
  | { fault: Fault }
  | ({ fault?: undefined } & Returned)
);

/** For one call of a student's function. The Python harness is given the same. */
export interface Limits {
  /** A loop that is still turning after this long is stopped. */
  milliseconds: number;
  /** Printing more than this is a flood. */
  printedCharacters: number;
  /** How much of the output is kept to show. */
  keptLines: number;
  lineLength: number;
  /** A result may be this long as JSON. */
  resultCharacters: number;
}

export const LIMITS: Limits = {
  milliseconds: 1000,
  printedCharacters: 50_000,
  keptLines: 40,
  lineLength: 300,
  resultCharacters: 50_000,
};
