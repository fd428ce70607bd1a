import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { builtInEditions, loadEdition, NEWEST_EDITION } from "../../src/editions/editions.ts";
import { createPlayer } from "../../src/replay/player.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyInEdition } from "../../src/replay/verify.ts";
import { workshop } from "../bots/support.ts";
import { brokenPromises, freezeNewest, goldenFolder } from "./golden.ts";

const { folder, marcel } = workshop();

// Only the newest edition may be without its folder, until it is released.
const FROZEN = Array.from({ length: NEWEST_EDITION }, (_, index) => index + 1).filter(
  (number) => number < NEWEST_EDITION || existsSync(goldenFolder(number)),
);

test.each(FROZEN)("edition %i plays as it did when it was frozen", async (number) => {
  expect(readdirSync(goldenFolder(number))).toHaveLength(8);
  const broken = brokenPromises(goldenFolder(number), await loadEdition(number));
  expect(broken.slice(0, 5), "Make this change in a new edition. See docs/editions.md").toEqual([]);
});

test("a change of balance is caught, and a frozen edition is never written again", async () => {
  const golden = join(folder, "golden");
  await freezeNewest(golden);
  const before = readFileSync(join(golden, "seeds.json"), "utf8");
  const tuned = structuredClone(builtInEditions.newest);
  tuned.wings.points.seed++;
  expect(brokenPromises(golden, tuned).join()).toMatch(/wings, .* seed marcel.*wings-four-eagles\.replay/);
  await expect(freezeNewest(golden)).rejects.toThrow(/EEXIST/);
  expect(readFileSync(join(golden, "seeds.json"), "utf8")).toBe(before);
});

// These files are never written again: they stand for those on players' disks.
test.each(["classic", "campaign", "wings"])(
  "a %s replay of format version 1 stays watchable, and verifies",
  async (name) => {
    const path = packagePath("tests", "fixtures", "replay", "version-1", `${name}.replay`);
    const replay = readReplay(readFileSync(path)).value!;
    expect(replay.version).toBe(1);
    expect(await verifyInEdition(replay)).toMatchObject({ type: "verified" });
    const player = createPlayer(replay);
    for (let at = 0; at <= player.last; at++) {
      player.seek(at);
      expect(player.damaged).toBe(false);
    }
    expect(player.steps).toBeGreaterThan(10);
    const { code, stdout } = await marcel("replay", path);
    expect(code).toBe(0);
    expect(stdout.split("\n").length).toBeGreaterThan(10);
    expect(stdout).not.toMatch(/undefined|NaN|\w\.name\b/);
  },
);
