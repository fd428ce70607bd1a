import { emitKeypressEvents, type Interface, type Key } from "node:readline";

const NAMED: Record<string, string> = {
  up: "ArrowUp",
  down: "ArrowDown",
  left: "ArrowLeft",
  right: "ArrowRight",
  return: "Enter",
  enter: "Enter",
  escape: "Escape",
  backspace: "Backspace",
  delete: "Delete",
  insert: "Insert",
  tab: "Tab",
  home: "Home",
  end: "End",
  pageup: "PageUp",
  pagedown: "PageDown",
};

/** Whether a key stands for a character to type, rather than being named. */
export const isTyped = (key: string): boolean => [...key].length === 1;

function namesOf({ sequence = "", name = "", ctrl, shift }: Key): string[] {
  // An Escape followed at once by another key arrives as one sequence.
  const rest = sequence.slice(1);
  if (sequence.startsWith("\x1b") && (isTyped(rest) || rest.startsWith("\x1b"))) {
    return ["Escape", ...namesOf({ sequence: rest, name, ctrl })];
  }
  if (name === "tab" && shift) return ["ShiftTab"];
  const named = NAMED[name] ?? (/^f\d+$/.test(name) ? name.toUpperCase() : undefined);
  if (named) return [named];
  if (ctrl) return [`Ctrl-${name}`];
  return isTyped(sequence) && !/\p{Cc}/u.test(sequence) ? [sequence] : [];
}

/** Reports keys by their names in a browser ("ArrowUp", "a", " "), and "Ctrl-c". Gives a way to stop. */
export function listenForKeys(input: NodeJS.ReadableStream, report: (key: string) => void): () => void {
  // readline waits half a second for the rest of an escape sequence unless it is told otherwise.
  emitKeypressEvents(input, { escapeCodeTimeout: 40 } as unknown as Interface);
  const listener = (_typed: string | undefined, key: Key): void => namesOf(key).forEach(report);
  input.on("keypress", listener);
  return () => input.off("keypress", listener);
}
