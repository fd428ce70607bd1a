import type { HeroClass, HeroSetup } from "../../rpg/setup.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Words } from "../../text/text.ts";
import type { Flight, OpenMap, Pace, Purpose } from "../shapes.ts";

export type CommunityPlay = DailiesPlay & BoardsPlay & LivePlay & TeacherPlay;

export type GameKind = "rpg" | "wings";

/** Where a player stands with one of today's dailies. */
export interface Daily {
  /** "playing" while a game is open, which starting the daily resumes. */
  state: "fresh" | "playing" | "played";
  /** Whether the open game, or else the next one, counts for the board. Never for a guest. */
  ranked: boolean;
  /** Of the ranked attempt, once it has ended. */
  score: number | null;
}

export interface Dailies {
  /** In UTC, as "2026-12-25". */
  day: string;
  endsAt: number;
  rpg: Daily & { hero: HeroSetup };
  wings: Daily;
}

export type ChallengeGame =
  | { kind: "rpg"; mode: "classic" | "campaign"; class: HeroClass }
  /** `mazeId` is null for a maze from a file, or one drawn from the seed. */
  | { kind: "wings"; mazeId: string | null };

/** Set by a host. Every attempt counts, and the board keeps each player's best. */
export interface Challenge {
  id: string;
  title: string;
  game: ChallengeGame;
  createdAt: number;
  /** Whether a game is open, which starting the challenge resumes. */
  playing: boolean;
  best: number | null;
}

export interface DailiesPlay {
  dailies(): Promise<Dailies>;
  /** Each resumes the open game, or starts one: ranked the first time that day, and practice afterwards. */
  startDailyMap(): Promise<OpenMap>;
  startDailyFlight(request: { pace: Pace }): Promise<Flight>;
  /** Newest first. */
  challenges(): Promise<Challenge[]>;
  startChallengeMap(request: { challengeId: string }): Promise<OpenMap>;
  startChallengeFlight(request: { challengeId: string; pace: Pace }): Promise<Flight>;
}

export type BoardSubject =
  /** Today's when `day` is left out. */
  | { type: "daily"; game: GameKind; day?: string }
  /** A built-in maze's id, or "endless". */
  | { type: "maze"; id: string }
  | { type: "challenge"; id: string };

export interface Standing {
  scoreId: string;
  /** From 1. Equal results share a place. null when too far down to count. */
  place: number | null;
  /** null for an account with no name fit to show: say "hosting.nameless". */
  name: string | null;
  mine: boolean;
  score: number;
  /** Commands, or ticks in a flight. Fewer wins a tie. */
  steps: number;
  won: boolean;
  finishedAt: number;
}

export interface Leaderboard {
  kind: GameKind;
  /** null on an RPG board. */
  pace: Pace | null;
  rulesVersion: number;
  /** The best, and then the player's own when it is further down. */
  standings: Standing[];
  /** False for a daily or a challenge that this player has yet to finish. */
  replaysOpen: boolean;
}

export interface BoardsPlay {
  /** Flights have a board for each pace, full speed when it is left out. */
  leaderboard(request: { subject: BoardSubject; pace?: Pace }): Promise<Leaderboard>;
  /** A replay file, in base64. */
  scoreReplay(request: { scoreId: string }): Promise<{ file: string }>;
}

export interface LiveGame {
  gameId: string;
  player: string | null;
  hero: Pick<HeroSetup, "name" | "class" | "level">;
  mode: RpgView["mode"];
  purpose: Purpose;
  turn: number;
  playedAt: number;
}

export interface WatchedMap extends LiveGame {
  view: RpgView;
  words: Words | null;
}

export interface LivePlay {
  /** Maps played in the last minutes by people who allow watching, latest first. */
  liveGames(): Promise<LiveGame[]>;
  watchMap(request: { gameId: string }): Promise<WatchedMap>;
}

export interface NewLogin {
  name: string;
  login: string;
  /** Shown this once. */
  password: string;
}

export interface Progress {
  accountId: string;
  name: string;
  login: string;
  host: boolean;
  /** null for someone who has yet to begin a game. */
  playedAt: number | null;
  mapsCompleted: number;
  /** The highest among the account's heroes, 0 with none. */
  level: number;
  campaignMap: number;
  mazesCleared: number;
  stars: number;
  /** The best score, by challenge id. */
  challenges: Record<string, number>;
}

export interface ChallengeRequest {
  title: string;
  /** A secret one is drawn when it is left out. */
  seed?: string;
  game:
    | { kind: "rpg"; mode: "classic" | "campaign"; class: HeroClass }
    /** With neither an id nor rows, the maze is drawn from the seed. */
    | { kind: "wings"; mazeId?: string; rows?: string[] };
}

/** For hosts alone. */
export interface TeacherPlay {
  createAccounts(request: { names: string[] }): Promise<NewLogin[]>;
  /** Gives a player a new password, and ends their logins. */
  resetPassword(request: { accountId: string }): Promise<NewLogin>;
  setChallenge(request: ChallengeRequest): Promise<Challenge>;
  removeChallenge(request: { challengeId: string }): Promise<null>;
  removeScore(request: { scoreId: string }): Promise<null>;
  /** Everyone but guests, by login, a page at a time. `next` asks for the page after, and is null on the last. */
  progress(request: { after?: string }): Promise<{ players: Progress[]; next: string | null }>;
}
