import type { Homecoming } from "./aerie-content.ts";
import type { DrawnServices, Pending } from "./build/offer.ts";
import type { Action } from "./effects.ts";
import type { Wound } from "./events.ts";
import type { CampaignProgress } from "./setup.ts";

/** What a generated map has that is no secret. */
export interface MapFacts {
  start: number;
  level: number;
  menace: number;
  experience: number;
  entry: CampaignProgress | null;
  last: boolean;
}

export interface DuelMemory {
  cooldowns: number[];
  last: Action | null;
  used?: string[];
  wounds: Wound[];
}

/** What the player has seen or done on this map, which no screen shows now. It may change with any release. */
export interface RpgMemory {
  facts: MapFacts;
  from: number;
  boons: CampaignProgress["boons"];
  duel: DuelMemory | null;
  wounded: { cell: number; health: number; phase: number } | null;
  revived: boolean;
  /** Of the shops visited. */
  stocks: { cell: number; stock: string[]; services?: DrawnServices }[];
  sold: number[];
  served?: string[];
  pending?: Pending[];
  picks?: number;
  scouted?: true;
  homecoming?: Homecoming;
  gained: number;
  levels: number;
  beaten: string[];
  met: string[];
}
