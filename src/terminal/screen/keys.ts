import type { Key } from "node:readline";
import { listenForInput } from "./input.ts";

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

export interface Press {
  /** Named as in a browser ("ArrowUp", "a", " "), or as "Ctrl-c". */
  key: string;
  from: "keyboard" | "paste" | "wheel";
  /** The terminal sent the same key just before, with nothing in between. */
  again: boolean;
}

function nameOf({ sequence = "", name = "", ctrl, shift }: Key): string | null {
  if (name === "tab" && shift) return "ShiftTab";
  const named = NAMED[name] ?? (/^f\d+$/.test(name) ? name.toUpperCase() : undefined);
  if (named) return named;
  if (ctrl) return `Ctrl-${name}`;
  return isTyped(sequence) && !/\p{Cc}/u.test(sequence) ? sequence : null;
}

/** A terminal that cannot report the mouse sends a notch of the wheel as three or more of one arrow, all at once. */
const isWheel = (chunk: string): boolean => /^(\p{Cc}[[O][AB])\1{2,}$/u.test(chunk);

/** Reports each key, and each character of a paste. Gives a way to stop. */
export function listenForKeys(input: NodeJS.ReadableStream, report: (press: Press) => void): () => void {
  let last: string | null = null;
  let from: Press["from"] = "keyboard";
  const onData = (chunk: Buffer): void => {
    from = isWheel(String(chunk)) ? "wheel" : "keyboard";
  };
  const stop = listenForInput(input, {
    key(pressed) {
      const key = nameOf(pressed);
      const again = key === last;
      last = key;
      if (key !== null) report({ key, from, again });
    },
    paste(text) {
      for (const key of text) report({ key, from: "paste", again: false });
    },
  });
  input.prependListener("data", onData);
  return () => {
    stop();
    input.off("data", onData);
  };
}
