import { table } from "./table.ts";

/** Part of a large pack or replay, as bare text. Only the SQL store reads it: see `store/sql/pieces.ts`. */
export const piece = table({
  since: 2,
  temporary: true,
  /** `owner` is the table and the id of the record, with a space between. */
  columns: { accountId: "text", owner: "text", writtenAt: "number" },
  shape: (z) => z.object({ ...z.owned, owner: z.string(), writtenAt: z.time }),
});
