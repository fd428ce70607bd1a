import type { RpgContent } from "../../../rpg/content.ts";
import type { CampaignProgress, HeroClass } from "../../../rpg/setup.ts";
import type { MapRequest } from "../api.ts";
import { checkStepExists, checkStepOpen, lockedOnMaps } from "../feats/locks.ts";
import { Refused } from "../refused.ts";
import type { Collection } from "./shapes.ts";

interface CampaignStart {
  content: RpgContent;
  collection: Collection;
  heroClass: HeroClass;
  /** It is this campaign's first map. */
  isNew: boolean;
  /** A chosen seed gives everyone the same campaign, so nothing is left out of it. */
  hasSeed: boolean;
}

function helpAfter(
  { help: levels = [] }: RpgContent,
  { help, retries }: CampaignProgress,
  wanted?: boolean,
): number | undefined {
  if (wanted === false) return help && 0;
  // There is one more level on offer after each loss.
  return wanted && retries > 0 && levels.length > 0 ? Math.min(levels.length, (help ?? 0) + 1) : help;
}

/** A campaign with its step of the ladder, the help asked for, and what its player has opened by now. */
export function withPlayerRules(
  progress: CampaignProgress,
  { ladder, help: wantsHelp }: Pick<MapRequest, "ladder" | "help">,
  { content, collection, heroClass, isNew, hasSeed }: CampaignStart,
): CampaignProgress {
  if (isNew && ladder) {
    checkStepExists(content, ladder);
    if (!hasSeed) checkStepOpen(collection, heroClass, ladder);
  } else if (ladder !== undefined && ladder !== (progress.ladder ?? 0)) {
    throw new Refused("conflict", "runs.ladder.other", { ladder: progress.ladder ?? 0 });
  }
  const { locked: _earlier, ...kept } = progress;
  const locked = hasSeed || !content.feats ? [] : lockedOnMaps(collection);
  const help = helpAfter(content, progress, wantsHelp);
  return {
    ...kept,
    ...(ladder && { ladder }),
    ...(help !== undefined && { help }),
    ...(locked.length > 0 && { locked }),
  };
}
