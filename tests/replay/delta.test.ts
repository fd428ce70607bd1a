import fc from "fast-check";
import { expect, test } from "vitest";
import { covers, diff, patch } from "../../src/replay/delta.ts";

const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, 0, 1, ""),
    fc.string({ unit: fc.constantFrom("a", "b", "🦅", "🐦"), minLength: 20, maxLength: 30 }),
    fc.array(tie("value"), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom("a", "b", "length", "0"), tie("value"), { noNullPrototype: true }),
  ),
}));

test("a delta, after a trip through JSON, turns one value into the other and leaves the first as it was", () => {
  fc.assert(
    fc.property(value, value, (before, after) => {
      const kept = structuredClone(before);
      const { delta } = JSON.parse(JSON.stringify({ delta: diff(before, after) }));
      expect(patch(before, delta)).toStrictEqual(after);
      expect(before).toStrictEqual(kept);
    }),
    { numRuns: 2000 },
  );
});

test("only what changed is written", () => {
  const cells = "?".repeat(100);
  expect(diff({ a: 1, map: { cells } }, { a: 1, map: { cells: `??N${cells.slice(3)}` } })).toEqual({
    map: { cells: [2, 1, "N"] },
  });
  expect(diff({ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] })).toBeUndefined();
});

test.each([
  '{"__proto__":{"polluted":1}}',
  '{"constructor":{"prototype":{"polluted":1}}}',
  '{"list":{"length":1e9}}',
  '{"list":{"4000000000":1}}',
  '{"list":[0,1,"text"]}',
])("the delta %s is refused", (delta) => {
  expect(() => patch({ list: [1] }, JSON.parse(delta))).toThrow(TypeError);
  expect({}).not.toHaveProperty("polluted");
});

test("a view may gain fields, but not differ or lose any", () => {
  expect(covers({ a: [{ b: 1, c: 2 }] }, { a: [{ b: 1 }] })).toBe(true);
  expect(covers({ a: [{ b: 1 }] }, { a: [{ b: 1, c: 2 }] })).toBe(false);
  expect(covers({ a: [1, 2] }, { a: [1] })).toBe(false);
});
