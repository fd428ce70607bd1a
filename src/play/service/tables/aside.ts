import { table } from "./table.ts";

/** A damaged record that has been set aside. `bytes` is all that it held, in base64, for someone to mend. */
export const aside = table({
  since: 2,
  columns: { accountId: "text" },
  pageSize: 10,
  shape: (z) =>
    z.object({
      ...z.stored,
      accountId: z.key,
      table: z.string(),
      recordId: z.string(),
      setAsideAt: z.time,
      bytes: z.string(),
    }),
  blanks: { bytes: "" },
  // Its account may be the very record that was damaged.
  needs: () => ({ account: null }),
});
