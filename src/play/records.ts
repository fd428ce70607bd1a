import type { Snapshot, Status } from "../kernel/game.ts";
import type { CampaignProgress, HeroClass, RpgSetup } from "../rpg/setup.ts";
import type { WingsSetup } from "../wings/setup.ts";
import type { CommunityRecords } from "./community/records.ts";
import type { FilesRecords } from "./files/records.ts";
import type { Settings } from "./settings.ts";
import type { AccountDetails, Bestiary, HistoryEntry, MazeRecord, Pace, Purpose } from "./shapes.ts";

export interface Stored {
  id: string;
  /** 1 when new, and one more at each write. A write that read an older one is refused. */
  revision: number;
}

export interface AccountRecord extends Stored, AccountDetails {
  /** The login in one letter case and Unicode form, which is what must be unique. */
  loginKey: string;
  /** null for a guest. */
  passwordHash: string | null;
  /** An imported account whose password is empty, or a guest made off a server. No server opens or expires it. */
  terminalOnly: boolean;
  role: "guest" | "player" | "host";
  mapsCompleted: number;
  settings: Partial<Settings>;
  bestiary: Bestiary;
  /** By maze id. */
  mazeRecords: Record<string, MazeRecord>;
  createdAt: number;
  playedAt: number;
}

export interface HeroRecord extends Stored {
  accountId: string;
  name: string;
  hidden: boolean;
  class: HeroClass;
  level: number;
  experience: number;
  /** A campaign keeps the pack that it began with, and the seed if the player chose one. */
  campaign: { progress: CampaignProgress; seed: string | null; packId: string | null } | null;
  createdAt: number;
  playedAt: number;
}

interface GameBase extends Stored {
  accountId: string;
  /** Unique: a hero's id, or such as "tour:ACCOUNT". A new game takes the place of the one in its slot. */
  slot: string;
  purpose: Purpose;
  /** The leaderboard that the result goes to, or null when unranked. */
  board: string | null;
  packId: string | null;
  status: Status;
  turn: number;
  snapshot: Snapshot;
  /** The commands so far, as `logged` writes them. Only the replay needs them, so damage here costs no save. */
  log: string;
  replayId: string | null;
  playedAt: number;
}

export interface MapRecord extends GameBase {
  kind: "rpg";
  heroId: string | null;
  setup: RpgSetup;
  seedChosen: boolean;
  tag?: string;
  /** Set when the hero is renamed or hidden in the middle of the map. */
  renamed?: { name: string | null };
}

export interface FlightRecord extends GameBase {
  kind: "wings";
  setup: WingsSetup;
  pace: Pace;
  /** Where the result goes in `mazeRecords`. A maze from a file and a daily have no record. */
  recordKey?: string;
  earlierRecord: MazeRecord | null;
}

export type GameRecord = MapRecord | FlightRecord;

/** Shares its id with a `ReplayRecord`, which is too large to read for a list. */
export interface HistoryRecord extends Stored {
  accountId: string;
  finishedAt: number;
  /** Kept from pruning, because a score points to it. */
  ranked: boolean;
  entry: Omit<HistoryEntry, "replayId" | "finishedAt">;
}

export interface ReplayRecord extends Stored {
  accountId: string;
  /** A replay file, in base64. */
  file: string;
}

/** A single value of the whole data folder, such as this device's settings. */
export interface NoteRecord extends Stored {
  value: unknown;
}

export interface Records extends FilesRecords, CommunityRecords {
  account: AccountRecord;
  hero: HeroRecord;
  game: GameRecord;
  history: HistoryRecord;
  replay: ReplayRecord;
  note: NoteRecord;
}
