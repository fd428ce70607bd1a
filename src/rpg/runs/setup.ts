import type { RpgContent } from "../content.ts";
import { type HeroClass, newCampaign, type RpgSetup } from "../setup.ts";
import type { FeatEntry } from "./rules.ts";

export interface RunChoices {
  class: HeroClass;
  seed: string;
  /** The step of the ladder: 0 when left out. */
  ladder?: number;
  /** Content keys to leave out, such as "relic.prism". */
  locked?: string[];
}

/** A run starts with a loaned hero and purse, whatever its set-up brings. Any other set-up stays as it is. */
export function withLoan({ run }: RpgContent, setup: RpgSetup): RpgSetup {
  const { mode, hero, campaign = newCampaign("normal") } = setup;
  if (mode !== "run" || !run || campaign.map > 1) return setup;
  const { level, coins, potions } = run;
  return { ...setup, hero: { ...hero, level, experience: 0 }, campaign: { ...campaign, coins, potions } };
}

/** The first map of a short run. `nextSetup` gives the others. */
export function runSetup(content: RpgContent, { class: heroClass, seed, ladder, locked }: RunChoices): RpgSetup {
  const hero = { name: null, class: heroClass, level: 1, experience: 0 };
  const campaign = { ...newCampaign("normal", ladder), ...(locked?.length && { locked }) };
  return withLoan(content, { mode: "run", seed, hero, campaign });
}

export const featThatOpens = ({ feats = [] }: RpgContent, key: string): FeatEntry | undefined =>
  feats.find(({ opens }) => opens.includes(key));
