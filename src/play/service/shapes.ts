import type { Snapshot, Status } from "../../kernel/game.ts";
import type { RpgRefusal } from "../../rpg/commands.ts";
import type { RpgContent } from "../../rpg/content.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import type { RunReport } from "../../rpg/runs/report.ts";
import type { CampaignProgress, HeroClass, RpgSetup } from "../../rpg/setup.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Words } from "../../text/text.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import type { Aftermath, OpenRun } from "./runs/shapes.ts";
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

/** What being enrolled by a host means for an account. */
export interface Enrolled {
  group: { id: string; name: string } | null;
  /** Whether the student may rename and delete themselves. */
  selfService: boolean;
}

export interface Profile extends AccountDetails {
  id: string;
  guest: boolean;
  host: boolean;
  enrolled: Enrolled | null;
  mapsCompleted: number;
  settings: Settings;
  bestiary: Bestiary;
  /** Last played first. */
  heroes: Hero[];
  /** Last played first. */
  openRuns: OpenRun[];
}

export interface Hero {
  id: string;
  /** What others see: null when hidden. Show it through `introduce`. */
  name: string | null;
  /** The name as given, for the form that edits it. */
  givenName: string;
  class: HeroClass;
  /** The pack that the class comes from, unless it is one of the game's own. */
  packId?: string;
  level: number;
  experience: number;
  campaign: CampaignProgress | null;
  /** The edition that the campaign goes on in. null with no campaign. */
  campaignEdition: number | null;
  openMap: { gameId: string; mode: RpgSetup["mode"]; tag: string | null } | null;
}

/** Why a game is played. All but one's own have a loaned hero or a set maze. */
export type Purpose = "own" | "tour" | "rematch" | "daily" | "weekly" | "challenge";

/** Others play the same seed, and compete on it. */
export const isContest = (purpose: Purpose): boolean =>
  purpose === "daily" || purpose === "weekly" || purpose === "challenge";

export interface OpenMap {
  gameId: string;
  /** null for a loaned hero. */
  heroId: string | null;
  mode: RpgSetup["mode"];
  purpose: Purpose;
  ranked: boolean;
  turn: number;
  view: RpgView;
  /** The relics that a campaign had before this map. Any others go if the map is lost. */
  startingRelics?: string[];
  /** A seed gives the map away, so it is null until the end unless the player chose it. */
  seed: string | null;
  /** What `startRematch` needs to give a friend this very map. null until the end, and for a map from a pack. */
  rematch: (RpgSetup & { edition: number }) | null;
  edition: number;
  /** For `text.withContent`. null for the newest edition with no pack, which every front end has. */
  content: RpgContent | null;
  packId: string | null;
  /** For `text.withWords`. */
  words: Words | null;
  replayId: string | null;
  /** null until the end. */
  aftermath: Aftermath | null;
}

export type Turn =
  /** `ended` is set by the command that ends the map. With a large pack, `words` adds to those of the map. */
  | { type: "played"; turn: number; events: RpgEvent[]; view: RpgView; ended?: OpenMap; words?: Words }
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
  edition: number;
  setup: WingsSetup;
  /** A flight hides nothing, so it runs on the player's side from this. */
  snapshot: Snapshot;
  status: Status;
  /** A link has opened a maze that is still locked, so no stars or record are kept. */
  locked: boolean;
  /** The record before this flight, to tell whether it was beaten. */
  earlierRecord: MazeRecord | null;
  /** The feats that it earned, once it has ended. */
  feats: string[];
  words: Words | null;
  replayId: string | null;
}

export interface HistoryEntry {
  replayId: string;
  finishedAt: number;
  /** Left out by release 1.0.0, which had only edition 1. */
  edition?: number;
  purpose: Purpose;
  won: boolean;
  score: number;
  /** Commands, or ticks in a flight. */
  steps: number;
  game:
    | { kind: "rpg"; mode: RpgSetup["mode"]; hero: RpgSetup["hero"]; run?: RunReport }
    /** `mazeId` is "endless", or null for a maze from a file or a generated one. */
    | { kind: "wings"; mazeId: string | null; pace: Pace; packMazeName?: string };
}
