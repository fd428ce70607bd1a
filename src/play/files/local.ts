import { signedIn } from "../accounts/account.ts";
import type { Visit } from "../realm.ts";
import { Refused } from "../refused.ts";
import type { FilesPlay, ShelfItem } from "./api.ts";
import { EVERYONE, type ShelfRecord } from "./records.ts";
import { shelfOf } from "./rulebook.ts";

/** The readers load only when a file comes or goes. */
export function filesPlay(visit: Visit): FilesPlay {
  const { realm } = visit;

  async function itemsOf(records: ShelfRecord[]): Promise<ShelfItem[]> {
    const keepsAll = !realm.hosted || (visit.accountId !== null && (await signedIn(visit)).role === "host");
    return records.map(({ id, name, content, accountId }) => ({
      ...content,
      id,
      name,
      removable: keepsAll || accountId !== EVERYONE,
    }));
  }

  return {
    shelf: async () => itemsOf(await shelfOf(realm.store, visit.accountId)),
    async addFile({ name, file }) {
      const { record, ...arrival } = await (await import("./add-file.ts")).addFile(visit, name, file);
      return { ...arrival, item: (await itemsOf(record ? [record] : []))[0] ?? null };
    },
    async removeFromShelf({ itemId }) {
      const record = (await shelfOf(realm.store, visit.accountId)).find(({ id }) => id === itemId);
      if (!record) throw new Refused("missing", "files.shelf.missing");
      if (!(await itemsOf([record]))[0]?.removable) throw new Refused("forbidden", "files.shelf.not-yours");
      await (await import("./shelf.ts")).unshelve(realm, record);
      return null;
    },
    async downloadData() {
      const { playerBackup } = await import("./backup/export.ts");
      return { file: await playerBackup(realm, await signedIn(visit)) };
    },
  };
}
