import { FIRST_PACK_VERSION, type Pack, withStories } from "../../formats/pack/pack.ts";
import { hashData } from "../../kernel/hash.ts";
import type { Backend } from "../service/backend.ts";
import { beginHeavyWork } from "../service/heavy.ts";
import { Refused } from "../service/refused.ts";
import type { Reader } from "../service/store.ts";
import type { PackRecord } from "./records.ts";

// A game with a pack and stories, or with several files of stories, names a record that only joins the others, so that
// each is stored once.

type Joins = NonNullable<PackRecord["joins"]>;

const JOINED = "joined-";

/** A server plays with a larger pack in its workers alone. */
export const LIGHT_PACK_BYTES = 256 << 10;

export function joinedRecord(accountId: string, joins: Joins): PackRecord {
  const pack: Pack = { pack: FIRST_PACK_VERSION, name: "", onlyOwnStories: true };
  return { id: JOINED + hashData(joins) + accountId, revision: 1, accountId, pack, joins };
}

export const partsOf = ({ joins }: PackRecord): string[] =>
  joins ? [...(joins.pack === null ? [] : [joins.pack]), ...joins.stories] : [];

/** These ids, and those of the packs that they join. */
export async function withParts(store: Reader, ids: Iterable<string | null | undefined>): Promise<Set<string>> {
  const all = new Set([...ids].filter((id) => typeof id === "string"));
  for (const id of [...all].filter((each) => each.startsWith(JOINED))) {
    const record = await store.get("pack", id);
    for (const part of record ? partsOf(record) : []) all.add(part);
  }
  return all;
}

/** The pack that a record stands for, given the records of its parts. */
export function packIn({ pack, joins }: PackRecord, partOf: (id: string) => PackRecord): Pack {
  if (!joins) return pack;
  return withStories(
    joins.pack === null ? null : partOf(joins.pack).pack,
    joins.stories.map((id) => partOf(id).pack),
  );
}

export async function storedPack(store: Reader, packId: string): Promise<PackRecord> {
  const record = await store.get("pack", packId);
  if (!record) throw new Refused("missing", "files.pack.missing");
  return record;
}

/** With its size as it is stored. */
export async function loadPack(backend: Backend, packId: string): Promise<{ pack: Pack; bytes: number }> {
  const { store } = backend;
  const ids = await withParts(store, [packId]);
  let bytes = 0;
  for (const id of ids) bytes += (await store.list("pack", { where: { id } }))[0]?.bytes ?? 0;
  if (bytes > LIGHT_PACK_BYTES) beginHeavyWork(backend);
  const records = new Map<string, PackRecord>();
  for (const id of ids) records.set(id, await storedPack(store, id));
  const recordOf = (id: string): PackRecord => records.get(id) as PackRecord;
  return { pack: packIn(recordOf(packId), recordOf), bytes };
}
