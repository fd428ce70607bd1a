import type { ReplayWords } from "./format.ts";

/** The tables that a pack adds to. A key is `table.id`, or starts with that and a dot. */
const OF_AN_ENTRY = /^(enemy|potion|relic|event|story|maze)\.([^.]+)/;

interface WordIndex {
  /** The keys of each entry, under its id and under `table.id`. */
  keysByName: Map<string, string[]>;
  otherKeys: string[];
}

const indexes = new WeakMap<ReplayWords, WordIndex>();

function indexOf(words: ReplayWords): WordIndex {
  let index = indexes.get(words);
  if (index) return index;
  index = { keysByName: new Map(), otherKeys: [] };
  for (const key of new Set(Object.values(words).flatMap(Object.keys))) {
    const [prefix, table, id] = OF_AN_ENTRY.exec(key) ?? [];
    if (!prefix || !id) index.otherKeys.push(key);
    // A story is named by its key, and its id could be any common word.
    else
      for (const name of table === "story" ? [prefix] : [prefix, id]) {
        if (!index.keysByName.get(name)?.push(key)) index.keysByName.set(name, [key]);
      }
  }
  indexes.set(words, index);
  return index;
}

/** Gathers the texts of the entries that some views and events name. */
export function wordGatherer(words: ReplayWords): { see(shown: unknown): void; gathered(): ReplayWords } {
  const { keysByName, otherKeys } = indexOf(words);
  const names = new Set<string>();

  function see(shown: unknown): void {
    if (typeof shown === "object") for (const name in shown) see(shown[name as keyof object]);
    else if (typeof shown !== "string") return;
    else if (keysByName.has(shown)) names.add(shown);
    else if (shown.includes(".")) names.add(OF_AN_ENTRY.exec(shown)?.[0] ?? "");
  }

  function gathered(): ReplayWords {
    const keys = [...otherKeys, ...[...names].flatMap((name) => keysByName.get(name) ?? [])];
    const textsIn = (texts: Readonly<Record<string, string>>): Record<string, string> =>
      Object.fromEntries(keys.flatMap((key) => (Object.hasOwn(texts, key) ? [[key, texts[key] as string]] : [])));
    return Object.fromEntries(Object.entries(words).map(([lang, texts]) => [lang, textsIn(texts)]));
  }

  return { see, gathered };
}

export function wordsShownIn(words: ReplayWords | null, shown: unknown): ReplayWords | null {
  if (!words) return null;
  const { see, gathered } = wordGatherer(words);
  see(shown);
  return gathered();
}
