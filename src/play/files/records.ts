import type { Pack } from "../../formats/pack/pack.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import type { Stored } from "../records.ts";
import type { Shelved } from "./api.ts";

/** The `accountId` of what belongs to the whole data folder. */
export const EVERYONE = "";

/** Never changed: its id comes from its content, so a save that names it plays the same whatever the file does. */
export interface PackRecord extends Stored {
  accountId: string;
  pack: Pack;
}

export interface ShelfRecord extends Stored {
  accountId: string;
  name: string;
  addedAt: number;
  content: Shelved;
}

/** How an account stood in the accounts file that it came from, so that it is known again after any edit here. */
export interface OriginRecord extends Stored {
  accountId: string;
  /** Of everything in the entry but its password. */
  fingerprint: string;
  email: string;
  name: string;
  passwordHash: string | null;
  heroes: { heroId: string; name: string; class: HeroClass; level: number; experience: number }[];
}

export interface FilesRecords {
  pack: PackRecord;
  shelf: ShelfRecord;
  origin: OriginRecord;
}

export const FILES_TABLES = {
  pack: { accountId: "text" },
  shelf: { accountId: "text" },
  origin: { accountId: "text" },
} as const;
