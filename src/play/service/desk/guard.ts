import { add, type Change, type Reader, update } from "../store.ts";

const NOTE = "roster";

/**
 * Read this first and commit it with any change that must not double a student or a group. Of two such changes that
 * overlap, the second then fails with `Conflict`, and is planned again.
 */
export async function rosterGuard(store: Reader): Promise<Change> {
  const note = await store.get("note", NOTE);
  return note ? update("note", note, {}) : add("note", { id: NOTE, value: null });
}
