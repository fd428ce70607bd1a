type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const isTable = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.every((entry) => isFields(entry) && "id" in entry);

const byId = (table: Fields[]): Fields => Object.fromEntries(table.map((entry) => [entry.id, entry]));

/** `earlier`, with whatever a program changed in `newest` to make `changed`. Entries of a table match by their ids. */
export function carryChanges(earlier: unknown, newest: unknown, changed: unknown): unknown {
  if (JSON.stringify(newest) === JSON.stringify(changed)) return earlier;
  if (isTable(earlier) && isTable(newest) && isTable(changed)) {
    return Object.values(carryChanges(byId(earlier), byId(newest), byId(changed)) as Fields);
  }
  // What the earlier edition never had stays out, unless the program itself added it.
  if (earlier === undefined && newest !== undefined) return undefined;
  if (!isFields(earlier) || !isFields(newest) || !isFields(changed)) return changed;
  const fields = Object.keys({ ...earlier, ...changed }).map((name) => [
    name,
    carryChanges(earlier[name], newest[name], changed[name]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}
