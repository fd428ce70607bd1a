/** The fewest letters from which a word is guessed. */
export const SHORTEST_GUESS = 3;

const isDigit = (point: number): boolean => /\p{Nd}/u.test(String.fromCodePoint(point));

/** Unicode keeps the ten digits of every script in a row, from zero. */
function latinDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (isDigit(zero - 1)) zero--;
  return String((point - zero) % 10);
}

/** Typed text in lower case, with Latin digits and no accents on Latin letters, so that "Gheață" matches "gheata". */
export function normalized(typed: string): string {
  return typed
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u200c\u200d]/g, "")
    .replace(/(?![0-9])\p{Nd}/gu, latinDigit)
    .toLowerCase()
    .trim()
    .replace(/\s+/g, " ");
}

/** A whole number, in the digits of any script. */
export function numberIn(typed: string): number | null {
  const digits = /^(\d{1,9})\.?$/.exec(normalized(typed))?.[1];
  return digits === undefined ? null : Number(digits);
}

/** Whether `typed` begins any word of the name, as "leech" does in "Giant leech". Both are normalized. */
export const beginsWord = (typed: string, name: string): boolean => ` ${name}`.includes(` ${typed}`);

/** The first item that has `typed` as one of its names, or else the only one with a word that starts so. */
export function pickByName<Item>(
  typed: string,
  items: readonly Item[],
  namesOf: (item: Item) => string[],
): Item | null {
  const word = normalized(typed);
  const named = items.map((item) => ({ item, names: namesOf(item).map(normalized) }));
  const exact = named.find(({ names }) => names.includes(word));
  if (exact) return exact.item;
  const begun = named.filter(({ names }) => names.some((name) => beginsWord(word, name)));
  return word.length >= SHORTEST_GUESS && begun.length === 1 ? (begun[0]?.item ?? null) : null;
}
