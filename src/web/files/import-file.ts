import { MAX_FILE_BYTES, MAX_PLAYER_BACKUP_BYTES, TOO_LARGE } from "../../formats/limits.ts";
import { failed, type Problem } from "../../formats/problem.ts";
import type { AddedFile } from "../../play/files/api.ts";
import { toBase64 } from "../../play/service/base64.ts";
import { Refused } from "../../play/service/refused.ts";
import { isReplay } from "../../replay/unpack.ts";
import { enter } from "../home/enter.ts";
import type { App } from "../shell/app.ts";

/** Fired on the window when a file has been imported, wherever it was dropped. */
export const SHELF_CHANGED = "shelf-changed";

/** In the offline app a player's own backup may be larger than any other file. */
const MAX_OFFLINE_BYTES = 10 * MAX_FILE_BYTES;

const refusal = (problem: Problem): AddedFile => ({ ...failed(problem), tally: {}, item: null });

/** A replay is the only compressed file that the game reads. It is watched, and never stored. */
export async function isReplayFile(file: File): Promise<boolean> {
  const head = await file
    .slice(0, 16_384)
    .arrayBuffer()
    .catch(() => null);
  return head !== null && isReplay(new Uint8Array(head));
}

/** Imports a file. Someone who is signed out becomes a guest, where the file needs an account. */
export async function importFile(app: App, file: File): Promise<AddedFile> {
  if (file.size > (app.remote ? MAX_PLAYER_BACKUP_BYTES : MAX_OFFLINE_BYTES)) return refusal(TOO_LARGE);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return refusal({ code: "files.page.unreadable" });
  const request = { name: file.name.slice(0, 255), file: toBase64(new Uint8Array(bytes)) };
  const added = await app.service.addFile(request).catch(async (error) => {
    if (!(error instanceof Refused) || error.kind !== "signed-out" || !app.welcome.registration) throw error;
    await enter(app, app.service.playAsGuest());
    return app.service.addFile(request);
  });
  await app.refresh();
  dispatchEvent(new Event(SHELF_CHANGED));
  return added;
}
