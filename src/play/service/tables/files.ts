import type { Pack, PackCounts } from "../../../formats/pack/pack.ts";
import type { Shelved } from "../../files/api.ts";
import { LIMITS } from "../limits.ts";
import { table } from "./table.ts";

/** Never changed: its id comes from its content, so a save that names it plays the same whatever the file does. */
export const pack = table({
  since: 1,
  columns: { accountId: "text" },
  talliedAs: null,
  shape: (z) =>
    z.object({
      ...z.stored,
      accountId: z.key,
      pack: z.unchecked<Pack>(),
      /** Set when it stands for a pack, or none, with some files of stories. */
      joins: z.object({ pack: z.id.nullable(), stories: z.array(z.id).max(10_000) }).optional(),
    }),
  needs: ({ joins }) => ({ pack: joins && [joins.pack, ...joins.stories] }),
  essentials: (record) => [record.pack.name],
  pageSize: 1,
  blanks: { pack: null },
});

export const shelf = table({
  since: 1,
  columns: { accountId: "text" },
  talliedAs: "files",
  shape(z) {
    const counts = z.record(z.key, z.amount);
    const ofPack = { packId: z.id, counts: z.custom<PackCounts>((each) => counts.safeParse(each).success) };
    const maps = z.array(z.object({ id: z.id, name: z.text(60), rows: z.mapRows }));
    const content = z.discriminatedUnion("kind", [
      z.object({ kind: z.literal("stories"), ...ofPack }),
      z.object({ kind: z.literal("pack"), ...ofPack, about: z.text(500), maps }),
      z.object({ kind: z.literal("map"), rows: z.mapRows }),
      z.object({ kind: z.literal("maze"), rows: z.mazeRows }),
    ]);
    return z.object({
      ...z.stored,
      accountId: z.key,
      name: z.line(60),
      addedAt: z.time,
      content: z.mirrors<Shelved>()(content),
    });
  },
  essentials: ({ name, content }) => [name, "rows" in content ? content.rows.length : content.counts],
  needs: ({ content }) => ({ pack: "packId" in content ? content.packId : null }),
  merge: (mine, theirs) => (theirs.addedAt > mine.addedAt ? theirs : mine),
});

/** How an account stood in the accounts file that it came from, so that it is known again after any edit here. */
export const origin = table({
  since: 1,
  columns: { accountId: "text" },
  talliedAs: null,
  shape: (z) =>
    z.object({
      ...z.owned,
      /** Of everything in the entry but its password. */
      fingerprint: z.key,
      email: z.line(LIMITS.email),
      name: z.line(LIMITS.name),
      passwordHash: z.string().nullable(),
      heroes: z.array(z.object({ heroId: z.id, name: z.line(LIMITS.name), ...z.classAndLevel })),
    }),
  essentials: ({ heroes }) => [heroes],
});
