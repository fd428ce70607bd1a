import { packRows } from "../flight/packed-rows.ts";
import type { Rows } from "./drafting.ts";

/** One packed maze a line, the latest first. Release 1.0.0 kept a single one here. */
const KEY = "marcel.maze-draft";

export function keptDrafts(): string[] {
  try {
    return (localStorage.getItem(KEY) ?? "").split("\n").filter(Boolean);
  } catch {
    return [];
  }
}

/** Reads the list afresh, since another tab may have changed it. False where storage is forbidden or full. */
export function swapDraft(gone: string | null, added: string | null): boolean {
  const others = keptDrafts().filter((draft) => draft !== gone && draft !== added);
  try {
    localStorage.setItem(KEY, (added ? [added, ...others] : others).join("\n"));
    return true;
  } catch {
    return false;
  }
}

/** One maze through all its strokes. */
interface Work {
  /** How it came, until the player changes it. A maze that is only looked at is not kept. */
  untouched: Rows | null;
  /** Its entry among the kept drafts, which is the only one that its next change replaces. */
  kept: string | null;
}

/** Keeps what one visit to the editor draws, and leaves every other draft alone. */
export class DraftKeeper {
  /** Undoing can lead back into an earlier work. */
  readonly #works = new WeakMap<Rows, Work>();
  #current: Work = { untouched: null, kept: null };

  /** Begins work on a maze that comes from elsewhere: a link, the dice or the kept drafts. */
  open(rows: Rows): Rows {
    const packed = packRows(rows);
    this.#works.set(rows, { untouched: rows, kept: keptDrafts().includes(packed) ? packed : null });
    return rows;
  }

  /** Begins a draft of its own with a maze that the player has made. */
  fork(rows: Rows): Rows {
    this.#works.set(rows, { untouched: null, kept: null });
    return rows;
  }

  /** Call it with each maze that is shown. False when it could not be stored. */
  keep(rows: Rows): boolean {
    const work = this.#works.get(rows) ?? this.#current;
    this.#works.set(rows, work);
    this.#current = work;
    if (work.untouched === rows) return true;
    work.untouched = null;
    const packed = packRows(rows);
    const isStored = swapDraft(work.kept, packed);
    if (isStored) work.kept = packed;
    return isStored;
  }
}
