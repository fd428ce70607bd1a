import type { PackCounts, PackMap } from "../../formats/pack/pack.ts";
import type { Problem } from "../../formats/problem.ts";
import type { Tallied } from "../../text/files/reports.ts";

/** What a file on the shelf gives to a game. */
export type Shelved =
  /** Told on every new map, in place of the built-in stories of the same kinds. */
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
export type Tally = Partial<Record<Tallied, { added: number; updated: number; kept: number }>>;

/** What came of bringing a file. With any error, nothing was stored. */
export interface Arrival {
  warnings: Problem[];
  errors: Problem[];
  tally: Tally;
  /** null for a backup. */
  item: ShelfItem | null;
}

export interface FilesPlay {
  /** The stories, maps, mazes and packs that this player can use, newest first. */
  shelf(): Promise<ShelfItem[]>;
  /** Takes in stories, a map, a maze, a pack or a player's own backup. `file` is its bytes in base64. */
  addFile(request: { name: string; file: string }): Promise<Arrival>;
  /** Games that began with it go on as they were. */
  removeFromShelf(request: { itemId: string }): Promise<null>;
  /** The signed-in player's backup, as JSON text. A server leaves out open games. */
  downloadData(): Promise<{ file: string }>;
}
