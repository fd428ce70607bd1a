import type { Slot } from "./build/offer.ts";
import type { CampaignProgress, HeroClass } from "./setup.ts";

/** Who the hero is and what they carry, in the middle of a map. */
export interface Hero {
  name: string | null;
  class: HeroClass;
  level: number;
  experience: number;
  coins: number;
  potions: string[];
  relics: string[];
  boons: CampaignProgress["boons"];
  /** Only in a mode where techniques are picked. */
  techniques?: Slot[];
  /** Relics whose drawbacks are lifted. */
  lifted?: string[];
}
