import type { RpgContent } from "../../../rpg/content.ts";
import type { HeroClass, HeroSetup } from "../../../rpg/setup.ts";
import type { RpgView } from "../../../rpg/view.ts";
import type { Words } from "../../../text/text.ts";
import type { Pace, Purpose } from "../shapes.ts";

export type GameKind = "rpg" | "wings";

/** Where a player stands with one of today's dailies. */
export interface Daily {
  /** "playing" while a game is open, which starting the daily resumes. */
  state: "fresh" | "playing" | "played";
  /** Whether the open game, or else the next one, counts for the board. Never for a guest. */
  ranked: boolean;
  /** Set while the open game is yesterday's ranked attempt: the time until which it counts. */
  finishBy?: number;
  /** Set when starting ends an open game: a guest's practice, or one of an earlier day or week. */
  endsOpenGame?: true;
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
  | { kind: "rpg"; mode: "classic" | "campaign" | "run"; class: HeroClass; ladder: number }
  /** `mazeId` is null for a maze from a file, or one drawn from the seed. */
  | { kind: "wings"; mazeId: string | null };

/** Set by a host. The board keeps each player's best attempt. */
export interface Challenge {
  id: string;
  title: string;
  game: ChallengeGame;
  /** Every attempt is played in the edition that the challenge was set in. */
  edition: number;
  createdAt: number;
  /** Each of these five is null when it sets no limit. */
  groupId: string | null;
  opensAt: number | null;
  closesAt: number | null;
  attempts: number | null;
  pace: Pace | null;
  phase: "waiting" | "open" | "closed";
  /** By the server's clock, which a countdown should go by. */
  now: number;
  /** This player's ranked attempts so far. */
  used: number;
  /** Whether the open game, or else the next one, counts for the board. */
  ranked: boolean;
  /** Whether a game is open, which starting the challenge resumes. */
  playing: boolean;
  best: number | null;
}

export interface Attempt {
  /** Also the id of its replay. */
  gameId: string;
  startedAt: number;
  /** null until the game ends. A `late` one ended after the closing time, and did not count. */
  result: { won: boolean; score: number; steps: number; finishedAt: number; late: boolean } | null;
  hasReplay: boolean;
}

export interface Standing {
  scoreId: string;
  /** From 1. Equal results share a place. null when too far down to count. */
  place: number | null;
  /** null for an account with no name fit to show: say "hosting.nameless". */
  name: string | null;
  /** The group of an enrolled student. */
  group: string | null;
  /** What tells this player from others of the name, where the group does not. */
  tag: string | null;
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
  edition: number;
  /** The released name of `edition`. */
  rulesVersion: number;
  /** Whether this is the board of an earlier edition than new games take. */
  earlier: boolean;
  /** The editions in which this subject has a board, newest first. */
  editions: number[];
  /** The best, and then the player's own when it is further down. */
  standings: Standing[];
  /** The paces at which this subject has scores. */
  paces: Pace[];
  /** False for a daily or a challenge in which this player can still score. */
  replaysOpen: boolean;
}

export interface LiveGame {
  gameId: string;
  playerId: string;
  player: string | null;
  hero: Pick<HeroSetup, "name" | "class" | "level">;
  mode: RpgView["mode"];
  purpose: Purpose;
  turn: number;
  playedAt: number;
}

export interface WatchedMap extends LiveGame {
  /** Set in the answer to a host who watches a student, which needs no consent. */
  asHost?: true;
  view: RpgView;
  words: Words | null;
  /** As in `OpenMap`. */
  content: RpgContent | null;
}

export interface NewLogin {
  name: string;
  login: string;
  password: string;
}

/** Only what was played on this server. */
export interface Progress {
  accountId: string;
  name: string;
  login: string;
  host: boolean;
  /** Empty for none. */
  group: string;
  /** Whether the player has also brought progress from elsewhere, which no figure here includes. */
  brought: boolean;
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
  /** Ranked attempts begun, by challenge id. */
  attempts: Record<string, number>;
}

/** The run that everyone plays in one week. Each step of the ladder has its own seed, attempt and board. */
export interface WeeklyRun extends Daily {
  /** The week's last day in UTC, a Sunday, as "2026-12-27". */
  day: string;
  endsAt: number;
  class: HeroClass;
  ladder: number;
}
