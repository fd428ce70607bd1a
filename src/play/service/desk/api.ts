import type { Attempt, NewLogin } from "../community/api.ts";
import type { HistoryEntry, Purpose } from "../shapes.ts";

export interface Group {
  id: string;
  name: string;
  size: number;
  /** Whether its students may rename and delete themselves. */
  selfService: boolean;
}

/** Any account but a guest's. */
export interface Person {
  accountId: string;
  name: string;
  login: string;
  host: boolean;
  /** False for someone who registered by themselves, or whom release 1.0.0 made. */
  enrolled: boolean;
  groupId: string | null;
}

/** What enrolling would do with one row of a list. */
export interface PlannedStudent {
  name: string;
  login: string;
  /** Empty for none. */
  group: string;
  /** Whether the student is enrolled already. */
  exists: boolean;
  /** The login of someone else of that name, who may be the same person. */
  namesake: string | null;
}

export interface Slip extends NewLogin {
  accountId: string;
  /** Empty for none. */
  group: string;
}

export const SEAT_STATES = ["stuck", "playing", "signed-in", "done", "away"] as const;

/** One student during a lesson. */
export interface Seat {
  accountId: string;
  name: string;
  login: string;
  state: (typeof SEAT_STATES)[number];
  /** Why a student is stuck. */
  trouble: { type: "idle"; minutes: number } | { type: "losing"; losses: number } | null;
  /** The game that is open. Only a map can be watched, since a flight runs in the student's browser. */
  game: { gameId: string; kind: "rpg" | "wings"; purpose: Purpose; turn: number; onTask: boolean } | null;
  /** In the challenge that the lesson is about. */
  best: number | null;
  attempts: number;
}

/** All that a host sees of one player's games. */
export interface StudentWork {
  name: string;
  login: string;
  challenges: { challengeId: string; title: string; used: number; attempts: Attempt[] }[];
  /** Newest first. A `brought` game came from an uploaded file, and the server did not see it played. */
  history: (HistoryEntry & { brought: boolean })[];
}
