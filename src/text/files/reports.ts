import { PACK_TABLES, type PackCounts } from "../../formats/pack/pack.ts";
import type { Text } from "../text.ts";

const TALLIED = ["accounts", "heroes", "games", "replays", "files", "others"] as const;
export type Tallied = (typeof TALLIED)[number];
type ByTallied<Value> = Partial<Record<Tallied, Value>>;

/** What a pack holds, such as "1 enemy and 2 relics". */
export function sayPackCounts(text: Text, counts: PackCounts): string {
  const parts = PACK_TABLES.filter((table) => counts[table]).map((table) =>
    text.say(`files.count.${table}`, { count: counts[table] ?? 0 }),
  );
  return parts.length > 0 ? text.list(parts) : text.say("files.count.none");
}

/** What something on the shelf is. */
export function sayShelved(
  text: Text,
  item: { kind: "stories" | "pack"; counts: PackCounts } | { kind: "map" | "maze"; rows: string[] },
): string {
  if ("rows" in item)
    return text.say(`files.shelved.${item.kind}`, { width: item.rows[0]?.length ?? 0, height: item.rows.length });
  const contents = sayPackCounts(text, item.counts);
  return item.kind === "pack" ? text.say("files.shelved.pack", { contents }) : contents;
}

/** A line for each kind of thing that an import met. */
export function sayTally(text: Text, tally: ByTallied<{ added: number; updated: number; kept: number }>): string[] {
  return TALLIED.flatMap((what) =>
    tally[what] ? text.say("files.tally.line", { ...tally[what], what: text.say(`files.tallied.${what}`) }) : [],
  );
}

/** A line for each kind of thing that a backup holds. */
export function sayCounts(text: Text, counts: ByTallied<number>): string[] {
  return TALLIED.flatMap((what) =>
    counts[what] ? text.say("files.tally.count", { count: counts[what], what: text.say(`files.tallied.${what}`) }) : [],
  );
}
