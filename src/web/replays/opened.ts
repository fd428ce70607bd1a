import { REPLAY_LIMITS } from "../../replay/format.ts";
import { link, navigate } from "../shell/routes.ts";

/** The file on show. It lives only as long as this tab. */
export const opened: { file: Blob | null; count: number } = { file: null, count: 0 };

/** Goes to the player with a file that was picked or dropped. */
export function watchFile(file: Blob): void {
  // One byte past the limit is enough to refuse it.
  opened.file = file.slice(0, REPLAY_LIMITS.fileBytes + 1);
  navigate(link("replay-file", { n: ++opened.count }));
}
