import { hashText } from "../../kernel/hash.ts";
import { toBase64 } from "../../play/service/base64.ts";
import { REPLAY_EXTENSION } from "../../replay/format.ts";
import { saveFile } from "../files/save-file.ts";

/** The name comes from the file's own checksum, so that each game has one of its own. */
export function saveReplay(file: Uint8Array<ArrayBuffer>): void {
  const name = `marcel-${(hashText(toBase64(file.subarray(-8)), 0) >>> 0).toString(36)}${REPLAY_EXTENSION}`;
  saveFile(name, new Blob([file], { type: "application/octet-stream" }));
}
