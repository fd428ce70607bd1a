import { builtInEditions, type Edition } from "../../editions/editions.ts";
import { Findings } from "../findings.ts";
import { isKnownVersion, isObject } from "../json/fields.ts";
import { SchemaReader } from "../json/schema-reader.ts";
import type { JsonNode } from "../json/tree.ts";
import type { Locate } from "./checking.ts";
import { checkLinks } from "./links.ts";
import { PACK_TABLES, PACK_VERSION, type Pack, suits } from "./pack.ts";
import { PACK } from "./schema.ts";

export function readPack(findings: Findings, root: JsonNode): Pack | null {
  if (!isObject(findings, root, "pack") || !isKnownVersion(findings, root, "pack", PACK_VERSION)) return null;
  const reader = new SchemaReader(findings);
  const pack = reader.read(PACK, root, "pack") as Pack;
  // References are checked only among valid entries. The others are checked once the author has fixed them.
  const { valid, incomplete } = findings.failed ? validPart(pack) : { valid: pack, incomplete: [] };
  const at: Locate = (value, part) => reader.offsetOf(value === valid ? pack : value, part);
  checkLinks(valid, { findings, at, edition: builtInEditions.newest, incomplete });
  // The reader above is forgiving, and a backup's is not. What that would refuse must never be stored.
  const [issue] = findings.failed ? [] : (PACK.safeParse(pack).error?.issues ?? []);
  if (issue) findings.fail(root.start, "files.pack.unstorable", { key: issue.path.join(".") });
  return pack;
}

/** The pack without its faulty entries, and the tables that held them. */
function validPart(pack: Pack): { valid: Pack; incomplete: string[] } {
  const valid: Pack = { pack: PACK_VERSION, name: "", translations: {} };
  for (const table of PACK_TABLES) {
    const kept = pack[table]?.filter((entry) => PACK.safeParse({ [table]: [entry] }).success);
    if (kept) Object.assign(valid, { [table]: kept.length === pack[table]?.length ? pack[table] : kept });
  }
  return { valid, incomplete: PACK_TABLES.filter((table) => valid[table] !== pack[table]) };
}

/**
 * A pack that comes inside a backup, filled in and tidied, or null if every one of the editions would refuse it.
 * Release 1.0.0 stored packs whose lists are past their limits, and `anyLength` lets those through.
 */
export function checkedPack(value: unknown, editions: readonly Edition[], anyLength = false): Pack | null {
  const { data, error } = PACK.safeParse(value);
  const isOnlyLong = error?.issues.every((issue) => issue.code === "too_big" && issue.origin === "array");
  const pack = data ?? (anyLength && isOnlyLong ? (value as Pack) : null);
  if (!pack) return null;
  const fits = (edition: Edition): boolean => {
    const findings = new Findings("");
    try {
      checkLinks(pack, { findings, at: () => 0, edition, incomplete: [] });
    } catch {
      // A long pack has not had its defaults filled in, and one that was edited may lack them.
      return false;
    }
    return !findings.failed && suits(pack, edition.rpg);
  };
  return editions.some(fits) ? pack : null;
}
