import type { MapRecord } from "./records.ts";
import type { Turn } from "./shapes.ts";
import type { Store } from "./store.ts";

export interface PasswordHasher {
  hash(password: string): Promise<string>;
  verify(password: string, hash: string): Promise<boolean>;
}

/** One place where the game is played: a data folder, a server or a browser. */
export interface Realm {
  store: Store;
  hasher: PasswordHasher;
  /** A server lists no accounts, and opens none without its password. */
  hosted: boolean;
  /** Whether people may make their own accounts, guests included. */
  registration: boolean;
  /** Milliseconds since 1970. */
  now(): number;
  /** Packs a replay, where the platform does that quicker than JavaScript. */
  gzip?(text: string): Uint8Array;
  /** Told of each RPG turn once it is saved. */
  onTurn?(game: MapRecord, turn: Extract<Turn, { type: "played" }>): void;
}

/** One player's presence in a realm. Signing in and out changes `accountId`. */
export interface Visit {
  readonly realm: Realm;
  accountId: string | null;
}
