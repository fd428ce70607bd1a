import { expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { NEWEST_EDITION } from "../../src/editions/editions.ts";
import released from "../fixtures/sim/edition-1.json" with { type: "json" };
import { marcel } from "../support/marcel.ts";

const cwd = packagePath("tests", "fixtures", "sim");

// The figures are what release 1.0 printed. They stand for a teacher's old results, and are never written again.
test.each(released)("--edition 1 gives the release's wins and steps for $flags", async ({ flags, ...figures }) => {
  const { stdout } = await marcel(["sim", ...flags.split(" "), "--edition", "1", "--json"], { cwd });
  expect(JSON.parse(stdout)).toMatchObject(figures);
});

test("an edition that this program lacks is refused with the range", async () => {
  const { code, stderr } = await marcel(["sim", "classic", "--edition", String(NEWEST_EDITION + 1)]);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`from 1 to ${NEWEST_EDITION}`)]);
});
