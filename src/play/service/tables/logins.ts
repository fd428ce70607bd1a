import { table } from "./table.ts";

/** A browser's login. Its id is the hash of the token in the cookie. */
export const login = table({
  since: 1,
  temporary: true,
  columns: { accountId: "text", expiresAt: "number" },
  /** `stamp` is a digest of the password hash that it was opened under, so that a new password ends it. */
  shape: (z) => z.object({ ...z.owned, stamp: z.string(), expiresAt: z.time }),
});

/** Tells every process to check the open sockets of an account, which may be gone. */
export const signoff = table({
  since: 1,
  temporary: true,
  columns: { at: "number" },
  shape: (z) => z.object({ ...z.stored, account: z.id, at: z.time }),
});

/** One counted try at something that is limited, such as a password. */
export const strike = table({
  since: 1,
  temporary: true,
  columns: { counter: "text", expiresAt: "number" },
  shape: (z) =>
    z.object({
      ...z.stored,
      counter: z.string(),
      expiresAt: z.time,
      /** For a host to read. Release 1.0.0 stored none of these. */
      kind: z.string().optional(),
      login: z.string().optional(),
      address: z.string().optional(),
    }),
});

/** That a browser has signed in to an account. `token` is the hash of its cookie, and `stamp` is as in a login. */
export const browser = table({
  since: 2,
  temporary: true,
  columns: { accountId: "text", token: "text", expiresAt: "number" },
  shape: (z) => z.object({ ...z.owned, token: z.string(), stamp: z.string(), expiresAt: z.time }),
});
