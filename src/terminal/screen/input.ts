import { emitKeypressEvents, type Interface, type Key } from "node:readline";

/** Has the terminal mark pasted text, or stop doing so. */
export const markPastes = (on: boolean): string => `\x1b[?2004${on ? "h" : "l"}`;

/** Has the terminal report the mouse, which is the one way to stop every terminal sending the wheel as arrow keys. */
export const reportMouse = (on: boolean): string => `\x1b[?1000;1006${on ? "h" : "l"}`;

/** Characters kept of one paste: well above the longest field, and above the longest line that plain mode takes. */
const PASTE_LIMIT = 8192;
/** A paste whose end mark is lost ends after this much silence, or it would swallow the keyboard. */
const PASTE_SILENCE_MS = 2000;

/** In application-keypad mode a key of the number pad sends Escape, O and one of these. */
const PAD_CODES = "pqrstuvwxyjklmnoXM";
const PAD_KEYS = "0123456789*+,-./=\r";

export interface InputListener {
  key(key: Key): void;
  /** As one line, with no control characters. */
  paste(text: string): void;
}

function fromPad(key: Key): Key {
  const { sequence = "" } = key;
  const typed = sequence.length === 3 && sequence.startsWith("\x1bO") && PAD_KEYS[PAD_CODES.indexOf(sequence.slice(2))];
  return typed ? { sequence: typed, name: typed === "\r" ? "return" : typed } : key;
}

const oneLine = (text: string): string => text.replace(/^\p{Cc}+|\p{Cc}+$/gu, "").replace(/\p{Cc}+/gu, " ");

/** Sorts what a terminal sends into keys and pastes, and drops reports of the mouse. Gives a way to stop. */
export function listenForInput(input: NodeJS.ReadableStream, listener: InputListener): () => void {
  let pasted: string | null = null;
  let silence: NodeJS.Timeout | undefined;
  /** readline takes only the start of a mouse report for a sequence, and hands over the rest as typed characters. */
  let mouse: string | null = null;

  const endPaste = (): void => {
    clearTimeout(silence);
    listener.paste(oneLine(pasted ?? ""));
    pasted = null;
  };

  function take(key: Key): void {
    const { sequence = "" } = key;
    if (sequence.startsWith("\x1b") && (sequence[1] === "\x1b" || [...sequence].length === 2)) {
      // An Escape followed at once by another key arrives as one sequence.
      take({ sequence: "\x1b", name: "escape" });
      take({ ...key, sequence: sequence.slice(1) });
    } else if (pasted !== null) {
      if (sequence === "\x1b[201~") endPaste();
      else {
        if (pasted.length < PASTE_LIMIT) pasted += sequence;
        silence?.refresh();
      }
    } else if (sequence === "\x1b[200~") {
      pasted = "";
      silence = setTimeout(endPaste, PASTE_SILENCE_MS).unref();
    } else if (sequence === "\x1b[<" || sequence === "\x1b[M") mouse = sequence.slice(2);
    else if (mouse !== null) mouse = /^(<[\d;]*|M.{0,2})$/s.test(mouse + sequence) ? mouse + sequence : null;
    else listener.key(fromPad(key));
  }

  // readline waits half a second for the rest of an escape sequence unless it is told otherwise.
  emitKeypressEvents(input, { escapeCodeTimeout: 40 } as unknown as Interface);
  const onKeypress = (_typed: string | undefined, key: Key): void => take(key);
  input.on("keypress", onKeypress);
  return () => {
    clearTimeout(silence);
    input.off("keypress", onKeypress);
  };
}
