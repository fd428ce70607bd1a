import { table } from "./table.ts";

/** A single value of the whole data folder, such as this device's settings. */
export const note = table({
  since: 1,
  columns: {},
  shape: (z) => z.object({ ...z.stored, value: z.unknown() }),
  essentials: ({ value }) => [value === null || value],
});

/** Such as the key that a server's daily seeds are made from. */
export const secret = table({
  since: 1,
  columns: {},
  shape: (z) => z.object({ ...z.stored, value: z.string() }),
  essentials: ({ value }) => [value],
});
