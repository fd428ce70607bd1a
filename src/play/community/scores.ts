import type { Realm } from "../realm.ts";
import type { AccountRecord, GameRecord } from "../records.ts";
import type { HistoryEntry, MazeChoice, Pace } from "../shapes.ts";
import type { Change } from "../store.ts";

/** The board that a free flight counts for, or null. */
export function mazeBoard(
  _account: AccountRecord,
  _flight: { maze: MazeChoice; pace: Pace; packId: string | null; seedChosen: boolean },
): string | null {
  return null;
}

/** What a finished game with a board changes there. It is committed together with the game's last turn. */
export async function scoreChanges(
  _realm: Realm,
  _account: AccountRecord,
  _game: GameRecord,
  _entry: HistoryEntry,
): Promise<Change[]> {
  return [];
}
