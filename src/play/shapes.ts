import type { Snapshot, Status } from "../kernel/game.ts";
import type { RpgRefusal } from "../rpg/commands.ts";
import type { RpgEvent } from "../rpg/events.ts";
import type { CampaignProgress, HeroClass, RpgSetup } from "../rpg/setup.ts";
import type { RpgView } from "../rpg/view.ts";
import type { Words } from "../text/text.ts";
import type { WingsSetup } from "../wings/setup.ts";
import type { FlightSpeed, Settings } from "./settings.ts";

export interface AccountDetails {
  login: string;
  email: string;
  name: string;
  country: string;
  favoriteGames: string[];
}

export interface ListedAccount {
  login: string;
  name: string;
  guest: boolean;
}

/** By enemy id. */
export type Bestiary = Record<string, { met: number; beaten: number }>;

export interface Profile extends AccountDetails {
  id: string;
  guest: boolean;
  host: boolean;
  mapsCompleted: number;
  settings: Settings;
  bestiary: Bestiary;
  /** Last played first. */
  heroes: Hero[];
}

export interface Hero {
  id: string;
  /** What others see: null when hidden. Show it through `introduce`. */
  name: string | null;
  /** The name as given, for the form that edits it. */
  givenName: string;
  class: HeroClass;
  level: number;
  experience: number;
  campaign: CampaignProgress | null;
  openMap: { gameId: string; mode: RpgSetup["mode"]; tag: string | null } | null;
}

/** Why a game is played. All but one's own have a loaned hero or a set maze. */
export type Purpose = "own" | "tour" | "rematch" | "daily" | "challenge";

export interface OpenMap {
  gameId: string;
  /** null for a loaned hero. */
  heroId: string | null;
  mode: RpgSetup["mode"];
  purpose: Purpose;
  ranked: boolean;
  turn: number;
  view: RpgView;
  /** A seed gives the map away, so it is null until the end unless the player chose it. */
  seed: string | null;
  /** What `startRematch` needs to give a friend this very map. null until the end, and for a map from a pack. */
  rematch: RpgSetup | null;
  packId: string | null;
  /** For `text.withWords`. */
  words: Words | null;
  replayId: string | null;
}

export type Turn =
  /** `ended` is set by the command that ends the map. */
  | { type: "played"; turn: number; events: RpgEvent[]; view: RpgView; ended?: OpenMap }
  | { type: "refused"; refusal: RpgRefusal }
  /** The game has moved on, in another window or through an earlier try of this request. Nothing was played. */
  | { type: "stale"; map: OpenMap };

export type MazeChoice = { type: "built-in"; id: string } | { type: "rows"; rows: string[] } | { type: "endless" };

/** Fixed for the whole of a flight, since a board never mixes paces. */
export type Pace = "step" | FlightSpeed;

export interface MazeRecord {
  stars: number;
  bestScore: number;
  /** null until the maze is cleared. */
  bestTicks: number | null;
}

export interface MazeEntry {
  /** A maze's id, or "endless", which comes last. */
  id: string;
  unlocked: boolean;
  record: MazeRecord | null;
  /** Whether a paused flight is waiting. */
  saved: boolean;
  /** The texts of a pack's maze. */
  words: Words | null;
}

export interface Flight {
  gameId: string;
  purpose: Purpose;
  ranked: boolean;
  turn: number;
  pace: Pace;
  setup: WingsSetup;
  /** A flight hides nothing, so it runs on the player's side from this. */
  snapshot: Snapshot;
  status: Status;
  /** The record before this flight, to tell whether it was beaten. */
  earlierRecord: MazeRecord | null;
  words: Words | null;
  replayId: string | null;
}

export interface HistoryEntry {
  replayId: string;
  finishedAt: number;
  purpose: Purpose;
  won: boolean;
  score: number;
  /** Commands, or ticks in a flight. */
  steps: number;
  game:
    | { kind: "rpg"; mode: RpgSetup["mode"]; hero: RpgSetup["hero"] }
    /** `mazeId` is "endless", or null for a maze from a file or a generated one. */
    | { kind: "wings"; mazeId: string | null; pace: Pace };
}
