import { HEAD_BYTES, unicodeForm } from "../encoding.ts";

// A backup is one JSON object, with each of its records on a line of its own.

export const BACKUP_VERSION = 2;

/** Everything in a data folder, or what one player may carry away. */
export type Scope = "everything" | "player";

export interface BackupEntry {
  table: string;
  record: object;
}

/** A backup as pieces of text, made only as fast as they are taken. */
export async function* printBackup(
  scope: Scope,
  now: number,
  entries: AsyncIterable<BackupEntry>,
): AsyncGenerator<string> {
  const header = JSON.stringify({ backup: BACKUP_VERSION, scope, createdAt: new Date(now).toISOString() });
  yield `${header.slice(0, -1)},"records":[`;
  let separator = "\n";
  for await (const entry of entries) {
    yield separator + JSON.stringify(entry);
    separator = ",\n";
  }
  yield "\n]}\n";
}

/** Needs only the start of the file. */
export function looksLikeBackup(bytes: Uint8Array): boolean {
  const head = new TextDecoder(unicodeForm(bytes)).decode(bytes.subarray(0, HEAD_BYTES));
  return /^[^{[]*\{[^{[]*"backup"\s*:\s*"?\d+"?\s*,[^{[]*"(?:records|scope)"/.test(head);
}
