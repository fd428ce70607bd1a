import { countEntries, type Pack } from "../../formats/pack/pack.ts";
import { storiesPack } from "../../formats/stories.ts";
import { hashData } from "../../kernel/hash.ts";
import { printable } from "../../text/printable.ts";
import type { Realm } from "../realm.ts";
import { Refused } from "../refused.ts";
import { add, type Change, type Reader, remove, retrying, update } from "../store.ts";
import type { Shelved } from "./api.ts";
import type { FileValues } from "./open-file.ts";
import { EVERYONE, type PackRecord, type ShelfRecord } from "./records.ts";
import { packRecord } from "./rulebook.ts";
import type { Outcome } from "./tally.ts";

/** What one player may keep on a server. */
const ROOM = { files: 200, megabytes: 25 } as const;

export type Shelvable = {
  [Kind in Shelved["kind"]]: { kind: Kind; value: FileValues[Kind] };
}[Shelved["kind"]];

export const packIdOf = (content: Shelved): string | null => ("packId" in content ? content.packId : null);

export function packContent(kind: "stories" | "pack", { id: packId, pack }: PackRecord): Shelved {
  const counts = countEntries(pack);
  return kind === "stories"
    ? { kind, packId, counts }
    : { kind, packId, counts, about: pack.about ?? "", maps: pack.maps ?? [] };
}

export function shelfRecord(accountId: string, name: string, content: Shelved, addedAt: number): ShelfRecord {
  return {
    id: hashData([content.kind, name.toLowerCase()]) + accountId,
    revision: 1,
    accountId,
    name,
    addedAt,
    content,
  };
}

function contentOf(accountId: string, file: Shelvable): { content: Shelved; pack?: PackRecord } {
  if (file.kind === "map" || file.kind === "maze") return { content: { kind: file.kind, rows: file.value.rows } };
  const pack = packRecord(accountId, file.kind === "pack" ? file.value : storiesPack(file.value));
  return { content: packContent(file.kind, pack), pack };
}

function nameOf(fileName: string, pack: Pack | null): string {
  const bare = pack?.name.trim() || fileName.replace(/^.*[/\\]/s, "").replace(/(?<=.)\.[^.]*$/, "");
  return [...printable(bare).trim()].slice(0, 60).join("") || "?";
}

/** The packs of one owner that nothing would name once `shelf` is their shelf. */
async function unusedPacks(store: Reader, accountId: string, shelf: ShelfRecord[]): Promise<PackRecord[]> {
  const query = accountId === EVERYONE ? {} : { where: { accountId } };
  const used = new Set([
    ...shelf.map(({ content }) => packIdOf(content)),
    ...(await store.find("game", query)).map((game) => game.packId),
    ...(await store.find("hero", query)).map((hero) => hero.campaign?.packId),
  ]);
  return (await store.find("pack", { where: { accountId } })).filter(({ id }) => !used.has(id));
}

/** Refuses changes that would take a player past their room on a server. */
export async function checkRoom(realm: Realm, accountId: string, changes: readonly Change[]): Promise<void> {
  if (!realm.hosted || accountId === EVERYONE) return;
  const sizes = { shelf: new Map<string, number>(), pack: new Map<string, number>() };
  for (const table of ["shelf", "pack"] as const) {
    const records = await realm.store.find(table, { where: { accountId } });
    for (const change of [...records.map((record) => add(table, record)), ...changes]) {
      if (change.table !== table) continue;
      if (change.type === "put") sizes[table].set(change.record.id, JSON.stringify(change.record).length);
      else sizes[table].delete(change.id);
    }
  }
  const size = [...sizes.shelf.values(), ...sizes.pack.values()].reduce((sum, each) => sum + each, 0);
  if (sizes.shelf.size > ROOM.files || size > ROOM.megabytes * 2 ** 20) {
    throw new Refused("too-many", "files.shelf.full", ROOM);
  }
}

/** A file is on the shelf once, whatever it is called. A changed one takes the place of its namesake. */
export function shelve(
  realm: Realm,
  accountId: string,
  fileName: string,
  file: Shelvable,
): Promise<{ record: ShelfRecord; outcome: Outcome }> {
  const { store } = realm;
  const { content, pack } = contentOf(accountId, file);
  const record = shelfRecord(
    accountId,
    nameOf(fileName, file.kind === "pack" ? file.value : null),
    content,
    realm.now(),
  );
  return retrying(async () => {
    const shelf = await store.find("shelf", { where: { accountId } });
    const same = shelf.find((each) => hashData(each.content) === hashData(content));
    if (same) return { record: same, outcome: "kept" };
    const namesake = shelf.find((each) => each.id === record.id);
    const unused = await unusedPacks(store, accountId, [record, ...shelf.filter((each) => each !== namesake)]);
    const changes = [
      ...unused.map(({ id }) => remove("pack", id)),
      ...(pack && !(await store.get("pack", pack.id)) ? [add("pack", pack)] : []),
      namesake ? update("shelf", namesake, record) : add("shelf", record),
    ];
    await checkRoom(realm, accountId, changes);
    await store.commit(changes);
    return { record, outcome: namesake ? "updated" : "added" };
  });
}

/** Stores a pack that a game is about to begin with, unless it is there already, and gives its id. */
export function keepUnshelved(realm: Realm, accountId: string, pack: Pack): Promise<string> {
  const { store } = realm;
  const record = packRecord(accountId, pack);
  return retrying(async () => {
    if (await store.get("pack", record.id)) return record.id;
    // Off a server there is no room to make, and another copy may be about to begin with a pack that looks unused.
    const unused = realm.hosted
      ? await unusedPacks(store, accountId, await store.find("shelf", { where: { accountId } }))
      : [];
    const changes = [...unused.map(({ id }) => remove("pack", id)), add("pack", record)];
    await checkRoom(realm, accountId, changes);
    await store.commit(changes);
    return record.id;
  });
}

export async function unshelve({ store }: Realm, { id, accountId }: ShelfRecord): Promise<void> {
  const rest = (await store.find("shelf", { where: { accountId } })).filter((each) => each.id !== id);
  const unused = await unusedPacks(store, accountId, rest);
  await store.commit([remove("shelf", id), ...unused.map((pack) => remove("pack", pack.id))]);
}
