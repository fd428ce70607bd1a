export function groupBy<Item>(items: Iterable<Item>, keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Pairs items that agree on the first key, then those left over that agree on the next. Equals pair up in order. */
export function pairUp<Shape, Left extends Shape, Right extends Shape>(
  lefts: readonly Left[],
  rights: readonly Right[],
  keys: readonly ((item: Shape) => unknown)[],
): Map<Left, Right> {
  const pairs = new Map<Left, Right>();
  const free = new Set(rights);
  for (const key of keys) {
    if (free.size === 0 || pairs.size === lefts.length) break;
    const keyOf = (item: Shape): string => JSON.stringify(key(item));
    const waiting = groupBy([...free].reverse(), keyOf);
    for (const left of lefts) {
      const right = pairs.has(left) ? undefined : waiting.get(keyOf(left))?.pop();
      if (right === undefined) continue;
      pairs.set(left, right);
      free.delete(right);
    }
  }
  return pairs;
}
