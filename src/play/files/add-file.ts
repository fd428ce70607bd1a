import { failed, type Reading } from "../../formats/problem.ts";
import { signedIn } from "../service/accounts/account.ts";
import type { Session } from "../service/backend.ts";
import { fromBase64 } from "../service/base64.ts";
import { Refused } from "../service/refused.ts";
import type { AddedFile, ImportCounts } from "./api.ts";
import { openFile } from "./open-file.ts";
import { EVERYONE, type ShelfRecord } from "./records.ts";
import { type Shelvable, shelve } from "./shelf.ts";
import { count } from "./tally.ts";

type Added = Omit<AddedFile, "item"> & { record?: ShelfRecord };

const addedFrom = ({ value, warnings, errors }: Reading<ImportCounts>): Added => ({
  warnings,
  errors,
  tally: value ?? {},
});

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new Refused("invalid", "files.text.binary");
  }
}

/** Adds an uploaded file. Without a server the shelf belongs to the device, and needs no account. */
export async function addFile(session: Session, name: string, base64: string): Promise<Added> {
  const { backend } = session;
  const owner = backend.hosted ? (await signedIn(session)).id : EVERYONE;
  const bytes = bytesOf(base64);
  const opened = await openFile(bytes);
  const { kind, warnings, errors } = opened;
  if (kind === "accounts" || kind === "replay") return addedFrom(failed({ code: `files.add.${kind}` }));
  if (opened.value === null) return { warnings, errors, tally: {} };
  if (kind === "backup") {
    const { uploadBackup } = await import("./backup/import.ts");
    return addedFrom(await uploadBackup(backend, await signedIn(session), () => [bytes]));
  }
  const { record, outcome, warnings: notes } = await shelve(backend, owner, name, opened as Shelvable);
  const tally = {};
  count(tally, "files", outcome);
  return { warnings: [...warnings, ...notes], errors, tally, record };
}
