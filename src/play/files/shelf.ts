import { countEntries, type Pack } from "../../formats/pack/pack.ts";
import type { Problem } from "../../formats/problem.ts";
import { storiesPack } from "../../formats/stories.ts";
import { hashData } from "../../kernel/hash.ts";
import { printable } from "../../text/printable.ts";
import type { Backend } from "../service/backend.ts";
import { Refused } from "../service/refused.ts";
import { add, type Change, type Reader, remove, retrying, update } from "../service/store.ts";
import type { Shelved } from "./api.ts";
import { numberedName } from "./numbered-name.ts";
import type { FileValues } from "./open-file.ts";
import { withParts } from "./packs.ts";
import { EVERYONE, type PackRecord, packRecord, type ShelfRecord } from "./records.ts";
import type { Outcome } from "./tally.ts";

/** What one player may keep on a server. */
export const QUOTA = { files: 200, megabytes: 25 } as const;

const LONGEST_NAME = 60;

export type Shelvable = {
  [Kind in Shelved["kind"]]: { kind: Kind; value: FileValues[Kind] };
}[Shelved["kind"]];

export const byteLength = (text: string): number => new TextEncoder().encode(text).length;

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
  return [...printable(bare).trim()].slice(0, LONGEST_NAME).join("") || "?";
}

/** Removes an owner's packs that no game, hero or item of `shelf` refers to. */
async function unusedPackRemovals(store: Reader, accountId: string, shelf: ShelfRecord[]): Promise<Change[]> {
  const query = accountId === EVERYONE ? {} : { where: { accountId } };
  const used = await withParts(store, [
    ...shelf.map(({ content }) => packIdOf(content)),
    ...(await store.find("game", query)).map((game) => game.packId),
    ...(await store.find("hero", query)).flatMap((hero) => [hero.campaign?.packId, hero.packId]),
  ]);
  const packs = await store.list("pack", { where: { accountId } });
  return packs.flatMap(({ id }) => (used.has(id) ? [] : remove("pack", id)));
}

/** Refuses changes that would take a player past their quota on a server. */
export async function checkRoom(backend: Backend, accountId: string, changes: readonly Change[]): Promise<void> {
  if (!backend.hosted || accountId === EVERYONE) return;
  const sizes = { shelf: new Map<string, number>(), pack: new Map<string, number>() };
  for (const table of ["shelf", "pack"] as const) {
    for (const { id, bytes } of await backend.store.list(table, { where: { accountId } })) sizes[table].set(id, bytes);
    for (const change of changes) {
      if (change.table !== table) continue;
      if (change.type === "put") sizes[table].set(change.record.id, byteLength(JSON.stringify(change.record)));
      else sizes[table].delete(change.id);
    }
  }
  const size = [...sizes.shelf.values(), ...sizes.pack.values()].reduce((sum, each) => sum + each, 0);
  if (sizes.shelf.size > QUOTA.files || size > QUOTA.megabytes * 2 ** 20) {
    throw new Refused("too-many", "files.shelf.full", QUOTA);
  }
}

/** A file under the first name such as "maze (2)" that is free. */
export function renamed({ accountId, name, content, addedAt }: ShelfRecord, shelf: ShelfRecord[]): ShelfRecord {
  const taken = new Set(shelf.map(({ id }) => id));
  const named = (each: string): ShelfRecord => shelfRecord(accountId, each, content, addedAt);
  return named(numberedName(name, LONGEST_NAME, (each) => taken.has(named(each).id)));
}

/** Adds a file to the shelf. The same content is never added twice. New content takes the name, and its namesake gets another. */
export function shelve(
  backend: Backend,
  accountId: string,
  fileName: string,
  file: Shelvable,
): Promise<{ record: ShelfRecord; outcome: Outcome; warnings: Problem[] }> {
  const { store } = backend;
  const { content, pack } = contentOf(accountId, file);
  const record = shelfRecord(
    accountId,
    nameOf(fileName, file.kind === "pack" ? file.value : null),
    content,
    backend.now(),
  );
  return retrying(async () => {
    const shelf = await store.find("shelf", { where: { accountId } });
    const same = shelf.find((each) => hashData(each.content) === hashData(content));
    if (same) return { record: same, outcome: "kept", warnings: [] };
    const sameName = shelf.find((each) => each.id === record.id);
    const earlier = sameName && renamed(sameName, shelf);
    const unused = await unusedPackRemovals(store, accountId, [record, ...shelf]);
    const changes = [
      ...unused,
      ...(pack && !(await store.get("pack", pack.id)) ? [add("pack", pack)] : []),
      sameName ? update("shelf", sameName, record) : add("shelf", record),
      ...(earlier ? [add("shelf", earlier)] : []),
    ];
    await checkRoom(backend, accountId, changes);
    await store.commit(changes);
    if (!earlier) return { record, outcome: "added", warnings: [] };
    const values = { name: sameName.name, renamed: earlier.name };
    return { record, outcome: "updated", warnings: [{ code: "files.shelf.renamed", values }] };
  });
}

/** Stores a pack that a game is about to begin with, unless it is there already, and gives its id. */
export function keepUnshelved(backend: Backend, record: PackRecord): Promise<string> {
  const { store } = backend;
  return retrying(async () => {
    if (await store.get("pack", record.id)) return record.id;
    const changes = [add("pack", record)];
    await checkRoom(backend, record.accountId, changes);
    await store.commit(changes);
    return record.id;
  });
}

export async function unshelve({ store }: Backend, { id, accountId }: ShelfRecord): Promise<void> {
  const rest = (await store.find("shelf", { where: { accountId } })).filter((each) => each.id !== id);
  await store.commit([remove("shelf", id), ...(await unusedPackRemovals(store, accountId, rest))]);
}
