import type { Annotation } from "../kernel/annotation.ts";
import type { Answer } from "./answer.ts";

/** The start of a map or a flight, or one answer of the bot. */
export type LogEntry = { setup: unknown } | Answer;

export interface LoggedPart {
  setup: unknown;
  commands: unknown[];
  /** One for each command. */
  annotations: (Annotation | null)[];
}

/** Marks, with ten characters of a note counting as one. It keeps a replay well within the limits of its reader. */
const MOST_ANNOTATED = 200_000;

const sizeOf = (annotation: Annotation | null | undefined): number =>
  (annotation?.marks?.length ?? 0) + Math.ceil((annotation?.note?.length ?? 0) / 10);

/** What a replay is made from. When a bot attaches too much, the oldest goes, since the end explains a loss. */
export class GameLog {
  readonly parts: LoggedPart[] = [];
  #size = 0;
  #oldest = { part: 0, step: 0 };

  add(entry: LogEntry): void {
    if ("setup" in entry) this.parts.push({ setup: entry.setup, commands: [], annotations: [] });
    else {
      this.parts.at(-1)?.commands.push(entry.command);
      this.parts.at(-1)?.annotations.push(entry.annotation);
      this.#size += sizeOf(entry.annotation);
      while (this.#size > MOST_ANNOTATED) this.#dropOldest();
    }
  }

  #dropOldest(): void {
    const { part, step } = this.#oldest;
    const { annotations } = this.parts[part] as LoggedPart;
    this.#size -= sizeOf(annotations[step]);
    if (step < annotations.length) annotations[step] = null;
    this.#oldest = step + 1 < annotations.length ? { part, step: step + 1 } : { part: part + 1, step: 0 };
  }
}
