import { type Snapshot, UnreadableSnapshot } from "./game.ts";

/** Turns the state in a snapshot into that of the next version, and leaves its argument as it is. */
export type Migration = (state: unknown) => unknown;

/** The first migration leads from version 1 to 2, and so on. */
export const versionAfter = (migrations: readonly Migration[]): number => migrations.length + 1;

/** A snapshot's state in the newest layout, which the caller has yet to check. Throws `UnreadableSnapshot`. */
export function migratedState(snapshot: Snapshot, migrations: readonly Migration[]): unknown {
  if (!Number.isInteger(snapshot?.version) || snapshot.version < 1) throw new UnreadableSnapshot("damaged");
  if (snapshot.version > versionAfter(migrations)) throw new UnreadableSnapshot("newer");
  try {
    return migrations.slice(snapshot.version - 1).reduce((state, migrate) => migrate(state), snapshot.state);
  } catch {
    throw new UnreadableSnapshot("damaged");
  }
}
