/**
 * How one view differs from the one before:
 *
 * - a number, text, boolean or null, or `[value]`, takes the old value's place
 * - `[]` removes a field
 * - `[start, removed, inserted]` edits a text
 * - `{ key: delta }` changes some fields of an object, or some items of a list of the same length
 */
export type Delta = unknown;

type Fields = Record<string, unknown>;

/** Below this length a text costs less to repeat than to edit. */
const LONG_TEXT = 24;

const isNested = (value: unknown): value is Fields => typeof value === "object" && value !== null;

function textDelta(before: string, after: string): Delta {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before.charCodeAt(start) === after.charCodeAt(start)) start++;
  let tail = 0;
  while (tail < shorter - start && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return [start, before.length - start - tail, after.slice(start, after.length - tail)];
}

function listDelta(before: unknown[], after: unknown[]): Delta {
  if (before.length !== after.length) return [after];
  let changes: Fields | undefined;
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    changes ??= {};
    changes[index] = change;
  }
  return changes;
}

function fieldsDelta(before: Fields, after: Fields): Delta {
  let changes: Fields | undefined;
  for (const key in after) {
    const change = diff(before[key], after[key]);
    if (change === undefined) continue;
    changes ??= {};
    changes[key] = change;
  }
  for (const key in before) {
    if (key in after || before[key] === undefined) continue;
    changes ??= {};
    changes[key] = [];
  }
  return changes;
}

/** `undefined` when nothing differs. */
export function diff(before: unknown, after: unknown): Delta {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (typeof before === "string" && typeof after === "string" && after.length >= LONG_TEXT) {
    return textDelta(before, after);
  }
  if (!isNested(after)) return after;
  if (!isNested(before) || Array.isArray(before) !== Array.isArray(after)) return [after];
  return Array.isArray(before) && Array.isArray(after) ? listDelta(before, after) : fieldsDelta(before, after);
}

function patchText(before: unknown, [start, removed, inserted]: unknown[]): string {
  if (typeof before !== "string" || typeof inserted !== "string") throw new TypeError("Not a text");
  return before.slice(0, Number(start)) + inserted + before.slice(Number(start) + Number(removed));
}

/** Leaves `before` as it is, and shares its unchanged parts. Throws on a delta that does not fit it. */
export function patch(before: unknown, delta: Delta): unknown {
  if (delta === undefined) return before;
  if (!isNested(delta)) return delta;
  if (Array.isArray(delta)) return delta.length > 1 ? patchText(before, delta) : delta[0];
  if (!isNested(before)) throw new TypeError("Not an object or a list");
  const isList = Array.isArray(before);
  const after = (isList ? [...before] : { ...before }) as Fields;
  for (const [key, change] of Object.entries(delta)) {
    const known = Object.hasOwn(before, key);
    if (key === "__proto__" || (isList && (!known || key === "length"))) throw new TypeError("No such field");
    const value = patch(known ? before[key] : undefined, change);
    if (value === undefined) delete after[key];
    else after[key] = value;
  }
  return after;
}

/** Whether `actual` holds all that was recorded. It may hold more, since views and events gain fields. */
export function covers(actual: unknown, recorded: unknown): boolean {
  if (!isNested(actual) || !isNested(recorded)) return actual === recorded;
  if (Array.isArray(actual)) {
    const alike = Array.isArray(recorded) && actual.length === recorded.length;
    return alike && actual.every((item, index) => covers(item, recorded[index]));
  }
  for (const key in recorded) if (!covers(actual[key], recorded[key])) return false;
  return !Array.isArray(recorded);
}
