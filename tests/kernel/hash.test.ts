import { expect, it } from "vitest";
import { hashData } from "../../src/kernel/hash.ts";

it("ignores the order of fields, and absent ones", () => {
  expect(hashData({ a: 1, b: [{ c: "x", d: null }], e: undefined })).toBe(hashData({ b: [{ d: null, c: "x" }], a: 1 }));
});

it("tells values apart that differ a little", () => {
  const values = [
    0,
    1,
    -1,
    2 ** 32,
    "",
    "0",
    true,
    false,
    null,
    [],
    {},
    [0],
    [[]],
    [1, 2],
    [2, 1],
    { a: 1, b: 2 },
    { a: 2, b: 1 },
  ];
  expect(new Set(values.map(hashData)).size).toBe(values.length);
});
