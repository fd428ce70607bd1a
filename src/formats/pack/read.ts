import { Findings } from "../findings.ts";
import { Conformer } from "../json/conform.ts";
import { isObject, numberIn } from "../json/fields.ts";
import type { JsonNode } from "../json/tree.ts";
import { plainWord } from "../spelling.ts";
import { checkLinks } from "./links.ts";
import { PACK_VERSION, type Pack } from "./pack.ts";
import { PACK } from "./schema.ts";

export function readPack(findings: Findings, root: JsonNode): Pack | null {
  if (!isObject(findings, root, "pack")) return null;
  const stated = root.children.find(({ key }) => plainWord(key) === "pack");
  if (stated && numberIn(stated) > PACK_VERSION) {
    findings.fail(stated.start, "files.newer", { version: numberIn(stated), known: PACK_VERSION });
    return null;
  }
  const conformer = new Conformer(findings);
  const pack = conformer.read(PACK, root, "pack") as Pack;
  // Links can be followed only between entries that are whole, so those of the others wait for the next check.
  const sound = findings.failed ? soundPart(pack) : pack;
  checkLinks(findings, sound, (value, part) => conformer.offsetOf(value === sound ? pack : value, part));
  return pack;
}

function soundPart(pack: Pack): Pack {
  const tables = Object.entries(pack).flatMap(([table, entries]) => {
    if (!Array.isArray(entries)) return [];
    // A faulty potion is still there to be named.
    const kept = entries.map((entry) => (PACK.safeParse({ [table]: [entry] }).success ? entry : null));
    const stand = (index: number): unknown =>
      table === "potions" ? { id: entries[index]?.id ?? "", effects: [] } : [];
    return [[table, kept.flatMap((entry, index) => entry ?? stand(index))]];
  });
  return { pack: PACK_VERSION, name: "", translations: {}, ...Object.fromEntries(tables) };
}

/** A pack that comes inside a backup, filled in and tidied, or null if a file that held it would be refused. */
export function checkedPack(value: unknown): Pack | null {
  const { data: pack } = PACK.safeParse(value);
  if (!pack) return null;
  const findings = new Findings("");
  checkLinks(findings, pack, () => 0);
  return findings.failed ? null : pack;
}
