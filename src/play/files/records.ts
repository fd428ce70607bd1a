import type { Pack } from "../../formats/pack/pack.ts";
import { hashData } from "../../kernel/hash.ts";
import type { Records } from "../service/tables.ts";

/** The `accountId` of what belongs to the whole data folder. */
export const EVERYONE = "";

export type PackRecord = Records["pack"];
export type ShelfRecord = Records["shelf"];
export type OriginRecord = Records["origin"];

/** The id comes from the content and the owner, so nobody can put another pack in the place of someone else's. */
export function packRecord(accountId: string, pack: Pack): PackRecord {
  return { id: hashData(pack) + accountId, revision: 1, accountId, pack };
}
