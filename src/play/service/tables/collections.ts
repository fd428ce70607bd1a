import { MAX_LADDER } from "../../../rpg/runs/rules.ts";
import type { LadderRecord } from "../runs/shapes.ts";
import { table } from "./table.ts";

export const isSameStep = (one: LadderRecord, other: LadderRecord): boolean =>
  one.mode === other.mode && one.class === other.class && one.ladder === other.ladder;

/** Both may count the same games, so the higher figure stands, and nothing is added up. */
function bestRecords(mine: LadderRecord[], theirs: LadderRecord[]): LadderRecord[] {
  const merged = mine.map((own) => {
    const { played, won, best } = theirs.find((each) => isSameStep(own, each)) ?? own;
    return {
      ...own,
      played: Math.max(own.played, played),
      won: Math.max(own.won, won),
      best: Math.max(own.best, best),
    };
  });
  return [...merged, ...theirs.filter((each) => !mine.some((own) => isSameStep(own, each)))];
}

/** What an account has earned and found. It has the account's id. */
export const collection = table({
  since: 2,
  columns: { accountId: "text" },
  talliedAs: null,
  shape: (z) =>
    z.object({
      ...z.owned,
      /** In the order earned. */
      feats: z.array(z.id).max(1000),
      found: z.array(z.id).max(10_000),
      records: z
        .array(
          z.object({
            mode: z.enum(["run", "campaign"]),
            class: z.id,
            ladder: z.whole(0, MAX_LADDER),
            played: z.amount,
            won: z.amount,
            best: z.amount,
          }),
        )
        .max(2000),
    }),
  merge: (mine, theirs) => ({
    ...mine,
    feats: [...new Set([...mine.feats, ...theirs.feats])].slice(0, 1000),
    found: [...new Set([...mine.found, ...theirs.found])].slice(0, 10_000),
    records: bestRecords(mine.records, theirs.records).slice(0, 2000),
  }),
  adopt: (record, { accountId }) => ({ ...record, id: accountId }),
});
