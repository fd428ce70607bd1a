const LINE_BREAKS = /[\t\r\n\u2028\u2029]+/g;
// Controls start escape sequences, and direction overrides reorder the text around them.
const UNSAFE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

/** A user's text as one line that can do nothing to a terminal but show. */
export function printable(text: string): string {
  return text.replace(LINE_BREAKS, " ").replace(UNSAFE, "\ufffd");
}
