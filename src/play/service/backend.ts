import type { Editions } from "../../editions/editions.ts";
import type { MapRecord } from "./records.ts";
import type { Turn } from "./shapes.ts";
import type { Store } from "./store.ts";

export interface PasswordHasher {
  hash(password: string): Promise<string>;
  verify(password: string, hash: string): Promise<boolean>;
}

/** The store, clock and password hasher that the service runs on. */
export interface Backend {
  store: Store;
  hasher: PasswordHasher;
  /** A server lists no accounts, and opens none without its password. */
  hosted: boolean;
  /** Whether people may make their own accounts, guests included. */
  registration: boolean;
  /** Its heroes are kept in an `accounts.json`, which knows only the classes of Classic. */
  classicOnly?: true;
  /** Where other machines reach a server, best first. Empty when it listens to its own machine only. */
  addresses?: string[];
  /** Milliseconds since 1970. */
  now(): number;
  /** The editions of the content. The program's own when left out. */
  editions?: Editions;
  /** Compresses a replay, where the platform does that quicker than JavaScript. */
  gzip?(text: string): Uint8Array;
  /** Set on a server's main thread, which has workers for the rest. See `beginHeavyWork`. */
  lightWorkOnly?: boolean;
  /** The fewest characters of a password that a player chooses. */
  shortestPassword?: number;
  /** Told of each RPG turn once it is saved. */
  onTurn?(game: MapRecord, turn: Extract<Turn, { type: "played" }>): void;
}

/** Who is calling the service. Signing in and out changes `accountId`. */
export interface Session {
  readonly backend: Backend;
  accountId: string | null;
}
