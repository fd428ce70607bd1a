import type { RpgSetup } from "../../rpg/setup.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import type { Stored } from "../records.ts";

/** A player's best on one board. */
export interface ScoreRecord extends Stored {
  accountId: string;
  /** What was played, such as "maze/orchard". Each pace and rules version has its own `board` of it. */
  contest: string;
  board: string;
  /** The score and the tie-break in one number: higher is better. */
  merit: number;
  score: number;
  steps: number;
  won: boolean;
  finishedAt: number;
  replayId: string;
}

/** That an account has used its ranked attempt at a daily. */
export interface AttemptRecord extends Stored {
  accountId: string;
  startedAt: number;
  /** null until the game ends. */
  score: number | null;
}

export interface ChallengeRecord extends Stored {
  title: string;
  game: { kind: "rpg"; setup: RpgSetup } | { kind: "wings"; setup: WingsSetup };
  createdAt: number;
}

/** A browser's login. Its id is the hash of the token in the cookie. */
export interface LoginRecord extends Stored {
  accountId: string;
  /** A digest of the password hash that it was opened under, so that a new password ends it. */
  stamp: string;
  expiresAt: number;
}

/** Tells every process to check the open sockets of an account, which may be gone. */
export interface SignOffRecord extends Stored {
  account: string;
  at: number;
}

/** One counted try at something that is limited, such as a password. */
export interface StrikeRecord extends Stored {
  counter: string;
  expiresAt: number;
}

export interface SecretRecord extends Stored {
  value: string;
}

export interface CommunityRecords {
  score: ScoreRecord;
  attempt: AttemptRecord;
  challenge: ChallengeRecord;
  login: LoginRecord;
  signoff: SignOffRecord;
  strike: StrikeRecord;
  secret: SecretRecord;
}

export const COMMUNITY_TABLES = {
  score: { accountId: "text", contest: "text", board: "text", merit: "number" },
  attempt: { accountId: "text", startedAt: "number" },
  challenge: { createdAt: "number" },
  login: { accountId: "text", expiresAt: "number" },
  signoff: { at: "number" },
  strike: { counter: "text", expiresAt: "number" },
  secret: {},
} as const;

/** These serve one running server, and no backup holds them. */
export const PASSING_TABLES = ["login", "signoff", "strike"] as const;
