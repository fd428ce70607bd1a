import type { WingsCommand } from "../../../wings/commands.ts";
import type { WingsGame } from "../../../wings/game.ts";
import type { WingsState } from "../../../wings/state.ts";

/** Text that is written at once and outlives the page, which a save under way does not. */
export interface Journal {
  get(): string | null;
  set(text: string | null): void;
}

/** The batches that are waiting to be saved, and the hash of the state that they lead to. */
export interface JournalEntry {
  batches: readonly WingsCommand[][];
  leadsTo: string;
}

/** The journal's batches that the stored state lacks, and the state after them. Null when they don't follow from it. */
export function recover(
  game: WingsGame,
  stored: WingsState,
  written: string,
): { batches: WingsCommand[][]; state: WingsState } | null {
  try {
    const entry: JournalEntry = JSON.parse(written);
    if (game.hash(stored) === entry.leadsTo) return null;
    // The first few may have arrived after all.
    for (let arrived = 0; arrived < entry.batches.length; arrived++) {
      const batches = entry.batches.slice(arrived);
      const state = game.clone(stored);
      const applies = batches.flat().every((command) => game.apply(state, command).ok);
      if (applies && game.hash(state) === entry.leadsTo) return { batches, state };
    }
  } catch {
    // A damaged journal must not keep the stored flight from opening.
  }
  return null;
}
