import { expect, it } from "vitest";
import {
  cleared,
  painted,
  redo,
  resized,
  sown,
  spotsBetween,
  squaredOff,
  undo,
  withDraft,
} from "../../src/web/editor/drafting.ts";
import { packRows, unpackRows } from "../../src/web/flight/packed-rows.ts";
import { rowsOf } from "./scene.ts";

const ROOM = rowsOf("%%%%%%\n%P___%\n%%%%%%");

it("mirrors a stroke, but never over the bird, and moves the one bird", () => {
  expect(painted(ROOM, { row: 1, column: 2 }, "seed", true)[1]).toBe("%P.. %");
  expect(painted(ROOM, { row: 1, column: 4 }, "eagle", true)[1]).toBe("%P  G%");
  expect(painted(ROOM, { row: 1, column: 3 }, "bird", true)[1]).toBe("%  P %");
});

it("leaves no gap in a quick stroke", () => {
  expect(spotsBetween({ row: 0, column: 0 }, { row: 0, column: 3 }).map(({ column }) => column)).toEqual([1, 2, 3]);
});

it("keeps the border when it resizes or clears", () => {
  expect(resized(ROOM, 7, 4)).toEqual(["%%%%%%%", "%P    %", "%     %", "%%%%%%%"]);
  expect(resized(ROOM, 4, -5)).toEqual(["%%%%", "%P %", "%%%%"]);
  expect(cleared(rowsOf("%%%%%\n%.%G%\n%%%%%"))).toEqual(["%%%%%", "% P %", "%%%%%"]);
});

it("sows only where the bird can reach", () => {
  expect(sown(rowsOf("%%%%%%\n%P_%_%\n%%%%%%"))[1]).toBe("%P.% %");
});

it("undoes a whole stroke at once, and redoes it", () => {
  const stroked = withDraft(withDraft({ earlier: [], rows: ROOM, undone: [] }, ["one"]), ["two"], true);
  expect(undo(stroked).rows).toBe(ROOM);
  expect(redo(undo(stroked))).toEqual(stroked);
});

it("carries a maze in an address with nothing escaped, and bounds what comes out of one", () => {
  const rows = rowsOf("%%%%%%\n_P.o1G\n%%%%%%");
  expect(encodeURIComponent(packRows(rows))).toBe(packRows(rows));
  expect(unpackRows(packRows(rows))).toEqual(rows);
  const huge = squaredOff(unpackRows(`${"<".repeat(999)}-`.repeat(999)));
  expect([huge.length, huge[0]]).toEqual([256, " ".repeat(256)]);
});
