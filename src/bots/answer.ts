import { ANNOTATION_LIMITS, type Annotation, MARK_COLOURS, type Mark } from "../kernel/annotation.ts";
import { BotFault, describe } from "./fault.ts";

export interface Answer {
  command: unknown;
  annotation: Annotation | null;
}

const asText = (value: unknown, most: number): string =>
  [...(typeof value === "string" ? value : describe(value)).slice(0, 2 * most)].slice(0, most).join("");

function readMark(given: unknown, index: number): Mark {
  const { cell, colour, label } = (typeof given === "object" ? (given ?? {}) : { cell: given }) as Partial<Mark>;
  if (!Number.isSafeInteger(cell) || (cell as number) < 0) {
    throw new BotFault("annotation", `marks[${index}] = ${describe(given)}`);
  }
  const mark: Mark = { cell: cell as number };
  if (colour != null) {
    if (!MARK_COLOURS.includes(colour))
      throw new BotFault("annotation", `marks[${index}].colour = ${describe(colour)}`);
    mark.colour = colour;
  }
  if (label != null) mark.label = asText(label, ANNOTATION_LIMITS.label);
  return mark;
}

/**
 * Parts a bot's answer into its command and what it attached. A note or a list of marks past its limit is cut short,
 * since a bot should not lose a game by explaining too much.
 */
export function readAnswer(answer: unknown): Answer {
  const given = answer as { type?: unknown; note?: unknown; marks?: unknown } | null;
  if (typeof given?.type !== "string") throw new BotFault("garbage", describe(answer));
  if (given.note === undefined && given.marks === undefined) return { command: answer, annotation: null };
  const { note, marks, ...command } = given;
  const annotation: Annotation = {};
  if (note != null && note !== "") annotation.note = asText(note, ANNOTATION_LIMITS.note);
  if (marks != null) {
    if (!Array.isArray(marks)) throw new BotFault("annotation", `marks = ${describe(marks)}`);
    annotation.marks = Array.from(marks.slice(0, ANNOTATION_LIMITS.marks), readMark);
  }
  return { command, annotation: annotation.note || annotation.marks?.length ? annotation : null };
}
