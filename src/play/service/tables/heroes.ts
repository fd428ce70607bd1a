import type { CampaignProgress } from "../../../rpg/setup.ts";
import { totalExperience } from "../../files/tally.ts";
import { LIMITS } from "../limits.ts";
import { table } from "./table.ts";

interface Campaigner {
  campaign: { progress: CampaignProgress } | null;
  playedAt: number;
}

/** A campaign that was begun again here is behind on purpose, so the other must be both later and further. */
export function hasFurtherCampaign(theirs: Campaigner, mine: Campaigner): boolean {
  if (!theirs.campaign || !mine.campaign) return theirs.campaign !== null;
  return theirs.playedAt > mine.playedAt && theirs.campaign.progress.map > mine.campaign.progress.map;
}

export const hero = table({
  since: 1,
  columns: { accountId: "text" },
  talliedAs: "heroes",
  shape: (z) =>
    z.object({
      ...z.owned,
      ...z.classAndLevel,
      name: z.line(LIMITS.name),
      hidden: z.boolean(),
      /** The pack that the hero's class comes from, unless it is one of the game's own. */
      packId: z.id.optional(),
      /** A campaign keeps the edition and the pack that it began with, and the seed if the player chose one. */
      campaign: z
        .object({ ...z.inEdition, progress: z.campaignProgress, seed: z.seed.nullable(), packId: z.id.nullable() })
        .nullable(),
      createdAt: z.time,
      playedAt: z.time,
    }),
  essentials: ({ campaign, ...record }) => [
    ...[record.name, record.class, record.level, record.experience],
    campaign === null || campaign.progress.map,
  ],
  needs: ({ campaign, packId }) => ({ pack: [campaign?.packId ?? null, packId ?? null] }),
  merge(mine, theirs) {
    const { level, experience } = totalExperience(theirs) > totalExperience(mine) ? theirs : mine;
    const { campaign } = hasFurtherCampaign(theirs, mine) ? theirs : mine;
    return { ...mine, level, experience, campaign, playedAt: Math.max(mine.playedAt, theirs.playedAt) };
  },
});
