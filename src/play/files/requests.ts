import * as z from "zod";
import { MAX_FILE_BYTES } from "../../formats/limits.ts";

/** The most characters that a file takes in base64. */
const MAX_UPLOAD = Math.ceil(MAX_FILE_BYTES / 3) * 4;

/** What a server accepts for each method of `FilesPlay`. null marks one that takes nothing. */
export const FILES_REQUESTS = {
  shelf: null,
  addFile: z.strictObject({ name: z.string().max(255), file: z.string().max(MAX_UPLOAD) }),
  removeFromShelf: z.strictObject({ itemId: z.string().max(200) }),
  downloadData: null,
} as const;
