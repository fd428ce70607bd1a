import type { PackCounts, PackMap } from "../../formats/pack/pack.ts";
import type { Problem } from "../../formats/problem.ts";
import type { Tallied } from "../../text/files/reports.ts";

/** What a file on the shelf gives to a game. */
export type Shelved =
  /** Used on every new map, in place of the built-in stories of the same kinds. */
  | { kind: "stories"; packId: string; counts: PackCounts }
  /** `packId` goes to `startMap`, `mazes` and `startFlight`. */
  | { kind: "pack"; packId: string; counts: PackCounts; about: string; maps: PackMap[] }
  /** `rows` goes to `startMap` as `map`. */
  | { kind: "map"; rows: string[] }
  /** `rows` goes to `startFlight` as a maze of type "rows". */
  | { kind: "maze"; rows: string[] };

export type ShelfItem = Shelved & {
  id: string;
  /** A pack's own name, or else the file's without its ending. */
  name: string;
  /** False for what a server's host has put on everyone's shelf. */
  removable: boolean;
};

/** What an import did. `kept` counts what was there already, and at least as far along. */
export type ImportCounts = Partial<Record<Tallied, { added: number; updated: number; kept: number }>>;

/** The result of adding a file. With any error, nothing was stored. */
export interface AddedFile {
  warnings: Problem[];
  errors: Problem[];
  tally: ImportCounts;
  /** null for a backup. */
  item: ShelfItem | null;
}
