import { failed, type Reading } from "../../formats/problem.ts";
import { signedIn } from "../accounts/account.ts";
import { fromBase64 } from "../base64.ts";
import type { Visit } from "../realm.ts";
import { Refused } from "../refused.ts";
import type { Arrival, Tally } from "./api.ts";
import { openFile } from "./open-file.ts";
import { EVERYONE, type ShelfRecord } from "./records.ts";
import { type Shelvable, shelve } from "./shelf.ts";
import { count } from "./tally.ts";

type Added = Omit<Arrival, "item"> & { record?: ShelfRecord };

const arrivalOf = ({ value, warnings, errors }: Reading<Tally>): Added => ({ warnings, errors, tally: value ?? {} });

function bytesOf(base64: string): Uint8Array {
  try {
    return fromBase64(base64);
  } catch {
    throw new Refused("invalid", "files.text.binary");
  }
}

/** Off a server the shelf is the device's, and needs no account. */
export async function addFile(visit: Visit, name: string, base64: string): Promise<Added> {
  const { realm } = visit;
  const owner = realm.hosted ? (await signedIn(visit)).id : EVERYONE;
  const bytes = bytesOf(base64);
  const opened = await openFile(bytes);
  const { kind, warnings, errors } = opened;
  if (kind === "accounts" || kind === "replay") return arrivalOf(failed({ code: `files.add.${kind}` }));
  if (opened.value === null) return { warnings, errors, tally: {} };
  if (kind === "backup") {
    const { uploadBackup } = await import("./backup/import.ts");
    return arrivalOf(await uploadBackup(realm, await signedIn(visit), () => [bytes]));
  }
  const { record, outcome } = await shelve(realm, owner, name, opened as Shelvable);
  const tally = {};
  count(tally, "files", outcome);
  return { warnings, errors, tally, record };
}
