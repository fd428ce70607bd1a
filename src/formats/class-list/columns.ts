export const MEANINGS = ["name", "first", "last", "group", "ignore"] as const;
/** What a column holds: a whole name, a part of one, the group, or nothing that is used. */
export type Meaning = (typeof MEANINGS)[number];

/** A title as it is compared: no accents on Latin letters, no spaces or punctuation, and nothing in brackets. */
const keyOf = (title: string): string =>
  title
    .replace(/\(.*/, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "");

const TITLES: Record<Meaning, string> = {
  name: `name, names, full name, student, students, student name, student's name, name of student, pupil, pupils,
    pupil name, learner, child, first and last name, name and surname, nume, numele, nume complet, nume și prenume,
    numele și prenumele, nume prenume, prenume și nume, elev, elevi, nume elev, numele elevului,
    numele și prenumele elevului, nom, nombre, nome, নাম, পুরো নাম, শিক্ষার্থী, শিক্ষার্থীর নাম, ছাত্রের নাম, ছাত্রীর নাম`,
  first: `first, first name, first names, given name, given names, forename, student first name, prenume, prenumele,
    vorname, prénom, নামের প্রথম অংশ, প্রথম নাম`,
  last: `last, last name, surname, family name, student last name, nume de familie, nachname, apellido, apellidos,
    cognome, পদবি, পদবী, নামের শেষ অংশ, শেষ নাম`,
  group: `group, class, form, section, homeroom, reg, reg group, tutor group, class name, group name, clasa, grupa, grupă, klasse, classe, শ্রেণি,
    শ্রেণী, দল`,
  ignore: `nr, nr crt, no, number, id, student id, roll, e-mail, e-mail address, mail, login, username, middle name,
    ক্রমিক, রোল, ইমেইল`,
};

const MEANING_OF = new Map(
  MEANINGS.flatMap((meaning) => TITLES[meaning].split(",").map((title) => [keyOf(title), meaning] as const)),
);

export const isNamePart = (meaning: Meaning | undefined): boolean =>
  meaning === "name" || meaning === "first" || meaning === "last";

/** Words that only say whose column it is, as in "Pupil's surname". */
const WHOSE = /\b(?:of (?:the )?)?(?:student|pupil|learner|child|elev(?:ului|ilor|i)?)(?:['’]?s)?\b|শিক্ষার্থীর/gi;

const meaningOf = (title: string): Meaning | undefined =>
  MEANING_OF.get(keyOf(title)) ?? MEANING_OF.get(keyOf(title.replace(WHOSE, "")));

const titled = (cells: readonly string[]): (Meaning | undefined)[] =>
  cells.map((cell) => (cell.length > 60 ? undefined : meaningOf(cell)));

/** How many cells are known titles. 0 unless one of them is a name's. */
export function headerScore(cells: readonly string[]): number {
  const meanings = titled(cells);
  return meanings.some(isNamePart) ? meanings.filter(Boolean).length : 0;
}

/** Whether every cell that is filled is a known title, though perhaps none is a name's. */
export const isAllTitles = (cells: readonly string[]): boolean => titled(cells.filter(Boolean)).every(Boolean);

type Content = "empty" | "number" | "e-mail" | "class" | "code" | "words";

export function contentOf(cell = ""): Content {
  if (cell === "") return "empty";
  if (/^\S+@\S+$/.test(cell)) return "e-mail";
  if (!/\p{L}/u.test(cell)) return "number";
  if (/^(?:\d{1,2}|[IVX]{1,4})[ .-]?\p{Lu}$/u.test(cell)) return "class";
  return /^\S*\d\S*$|^[A-Z]$/.test(cell) ? "code" : "words";
}

/** What most of a column's filled cells hold. */
export function usualContent(rows: readonly (readonly string[])[], column: number): Content {
  const counts = new Map<Content, number>();
  for (const cells of rows) {
    const content = contentOf(cells[column]);
    if (content !== "empty") counts.set(content, (counts.get(content) ?? 0) + 1);
  }
  return [...counts].sort((one, other) => other[1] - one[1])[0]?.[0] ?? "empty";
}

export interface Guess {
  meanings: Meaning[];
  /** False when only a person can tell which column is which. */
  isSure: boolean;
}

/** `header` is null for a list that has none. */
export function guessColumns(header: readonly string[] | null, body: readonly string[][], width: number): Guess {
  const contents = Array.from({ length: width }, (_, column) => usualContent(body, column));
  if (!header) {
    const wordy = width === 1 ? [0] : contents.flatMap((content, column) => (content === "words" ? column : []));
    const parts: Meaning[] = wordy.length === 1 ? ["name"] : ["first", "last"];
    const group = contents.indexOf("class");
    const meanings = contents.map(
      (_, column) => parts[wordy.indexOf(column)] ?? (column === group ? "group" : "ignore"),
    );
    return { meanings, isSure: wordy.length === 1 };
  }
  const known = titled(header);
  const meanings = contents.map((content, column) => (content === "empty" ? "ignore" : (known[column] ?? "ignore")));
  const has = (meaning: Meaning): boolean => meanings.includes(meaning);
  const whole = meanings.indexOf("name");
  if (whole >= 0 && (has("first") || has("last"))) {
    // Beside "Prenume", "Nume" is the last name. Beside both parts, or a part that it repeats, it is the whole.
    const part = meanings.findIndex((meaning) => meaning === "first" || meaning === "last");
    const repeats = body.every((cells) => (cells[whole] ?? "").includes(cells[part] ?? ""));
    if (has("first") && has("last")) meanings[whole] = "ignore";
    else if (repeats) meanings[part] = "ignore";
    else meanings[whole] = has("first") ? "last" : "first";
  }
  const used = meanings.filter((meaning) => meaning !== "ignore");
  const mayHoldOtherPart = contents.some((content, column) => content === "words" && !known[column]);
  const lacksPart = has("first") !== has("last") && mayHoldOtherPart;
  return { meanings, isSure: new Set(used).size === used.length && !lacksPart };
}
