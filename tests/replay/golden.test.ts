import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../../src/cli/package-root.ts";
import { createPlayer } from "../../src/replay/player.ts";
import { readReplay } from "../../src/replay/read.ts";
import { wingsGame } from "../../src/wings/game.ts";
import { book } from "../bots/games.ts";
import { workshop } from "../bots/support.ts";
import { compareGolden, GOLDEN, regenerateGolden } from "./golden.ts";

const { folder, marcel } = workshop();

test("no outcome changes unless the rules version does", () => {
  expect(readdirSync(GOLDEN)).toHaveLength(8);
  const { changed, stale } = compareGolden(GOLDEN);
  expect(changed.slice(0, 5), "Outcomes changed: raise the rules version. See docs/replays.md").toEqual([]);
  expect(stale.slice(0, 5), "The rules version rose: run npx tsx tests/replay/regenerate.ts").toEqual([]);
});

test("a change of balance is caught, and nothing is written until the rules version rises", async () => {
  const golden = join(folder, "golden");
  await regenerateGolden(golden);
  const before = readFileSync(join(golden, "seeds.json"), "utf8");
  const { points } = book.wingsContent;
  const wingsContent = { ...book.wingsContent, points: { ...points, seed: points.seed + 1 } };
  const tuned = { ...book, wingsContent, wings: wingsGame(wingsContent) };

  const refused = await regenerateGolden(golden, tuned);
  expect(refused.join()).toMatch(/wings, .* seed marcel.*wings-four-eagles\.replay, step \d+ \(state\)/);
  expect(readFileSync(join(golden, "seeds.json"), "utf8")).toBe(before);

  const raised = { ...tuned, wings: { ...tuned.wings, rulesVersion: book.wings.rulesVersion + 1 } };
  expect(compareGolden(golden, raised)).toEqual({
    changed: [],
    stale: expect.arrayContaining(["wings-last-maze.replay"]),
  });
});

// These files are never written again: they stand for those on players' disks.
test.each(["classic", "campaign", "wings"])("a %s replay of format version 1 stays watchable", async (name) => {
  const path = packagePath("tests", "fixtures", "replay", "version-1", `${name}.replay`);
  const replay = readReplay(readFileSync(path)).value!;
  expect(replay.version).toBe(1);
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
});
