import { MAX_PLAYER_BACKUP_BYTES } from "../../../formats/limits.ts";
import type { RpgContent } from "../../../rpg/content.ts";
import type { Words } from "../../../text/text.ts";
import type { AddedFile, ShelfItem } from "../../files/api.ts";
import { type MethodTable, returns, type ServiceOf } from "./method.ts";

/** The most characters that a file takes in base64. */
const MAX_UPLOAD = Math.ceil(MAX_PLAYER_BACKUP_BYTES / 3) * 4;

export const FILE_METHODS = {
  /** The stories, maps, mazes and packs that this player can use, newest first. */
  shelf: { access: "signed-in-on-server", repeatable: true, result: returns<ShelfItem[]>() },
  /** The newest edition's content with a pack laid over it, for choosing one of its classes. */
  packContent: {
    access: "signed-in-on-server",
    repeatable: true,
    request: (z) => z.strictObject({ packId: z.id }),
    result: returns<{ content: RpgContent | null; words: Words | null }>(),
  },
  /** Takes in stories, a map, a maze, a pack or a player's own backup. `file` is its bytes in base64. */
  addFile: {
    access: "signed-in-on-server",
    size: "file",
    work: "heavy",
    request: (z) => z.strictObject({ name: z.string().max(255), file: z.string().max(MAX_UPLOAD) }),
    result: returns<AddedFile>(),
  },
  /** Games that began with it go on as they were. */
  removeFromShelf: {
    work: "heavy",
    access: "signed-in-on-server",
    request: (z) => z.strictObject({ itemId: z.string().max(200) }),
    result: returns<null>(),
  },
  /** The signed-in player's backup, as JSON text. A server leaves out open games, and replays past its upload limit. */
  downloadData: { access: "signed-in", work: "heavy", result: returns<{ file: string; replaysLeftOut: number }>() },
} satisfies MethodTable;

export type FilesService = ServiceOf<typeof FILE_METHODS>;
