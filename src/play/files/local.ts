import { signedIn } from "../service/accounts/account.ts";
import type { Session } from "../service/backend.ts";
import type { FilesService } from "../service/methods/files.ts";
import { Refused } from "../service/refused.ts";
import { shownContent, wordsFor } from "../service/shown.ts";
import type { ShelfItem } from "./api.ts";
import { EVERYONE, type ShelfRecord } from "./records.ts";
import { checkOwnPack, newestRulebook, shelfOf } from "./rulebook.ts";

/** The readers load only when a file comes or goes. */
export function filesService(session: Session): FilesService {
  const { backend } = session;

  async function itemsOf(records: ShelfRecord[]): Promise<ShelfItem[]> {
    const ownsAll = !backend.hosted || (session.accountId !== null && (await signedIn(session)).role === "host");
    return records.map(({ id, name, content, accountId }) => ({
      ...content,
      id,
      name,
      removable: ownsAll || accountId !== EVERYONE,
    }));
  }

  return {
    shelf: async () => itemsOf(await shelfOf(backend.store, session.accountId)),
    async packContent({ packId }) {
      await checkOwnPack(backend.store, session.accountId ?? EVERYONE, packId);
      const rulebook = await newestRulebook(backend, packId);
      return { content: shownContent(rulebook), words: wordsFor(rulebook, null) };
    },
    async addFile({ name, file }) {
      const { record, ...added } = await (await import("./add-file.ts")).addFile(session, name, file);
      return { ...added, item: (await itemsOf(record ? [record] : []))[0] ?? null };
    },
    async removeFromShelf({ itemId }) {
      const record = (await shelfOf(backend.store, session.accountId)).find(({ id }) => id === itemId);
      if (!record) throw new Refused("missing", "files.shelf.missing");
      if (!(await itemsOf([record]))[0]?.removable) throw new Refused("forbidden", "files.shelf.not-yours");
      await (await import("./shelf.ts")).unshelve(backend, record);
      return null;
    },
    async downloadData() {
      const { playerBackup } = await import("./backup/export.ts");
      return playerBackup(backend, await signedIn(session));
    },
  };
}
