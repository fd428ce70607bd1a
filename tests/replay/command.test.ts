import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { REPLAY_LIMITS } from "../../src/replay/format.ts";
import { planFor, play, record } from "../bots/games.ts";
import { workshop } from "../bots/support.ts";
import { forge, textOf } from "./forge.ts";

const { marcel, file, sim } = workshop();
const played = await play(planFor("classic", { seed: "Ștefan \x1b[2J" }), "skilled");
const sound = record("classic", played.parts).file;

test("a replay is told as plain text through a pipe, and a seed can do nothing to the terminal", async () => {
  const { code, stdout } = await marcel("replay", file("sound.replay", sound));
  expect(code).toBe(0);
  expect(stdout).toContain("with the seed “Ștefan \ufffd[2J”");
  expect(stdout).toMatch(/^1\. You go \w+\.$/m);
  expect(stdout).toMatch(/Score: [\d,]+/);
});

test("--verify gives the final state", async () => {
  expect(await marcel("replay", file("sound.replay", sound), "--verify")).toMatchObject({
    code: 0,
    stdout: `Verified: all ${played.steps} steps play out as recorded. The final state is ${played.hash}.\n`,
  });
});

test.each([
  ["truncated", sound.subarray(0, sound.length >> 1), "cut short or damaged"],
  ["edited", gzipSync(textOf(sound).replace('"level":1', '"level":9')), "was edited"],
  ["oversized", Buffer.concat([sound, Buffer.alloc(REPLAY_LIMITS.fileBytes)]), "The limit is 8 MB"],
  ["bomb", gzipSync(textOf(sound) + " ".repeat(REPLAY_LIMITS.textBytes), { level: 1 }), "more than 48 MB"],
  ["empty", new Uint8Array(), "not a replay"],
])("the %s file gets a clear error and exit code 1", async (name, bytes, words) => {
  for (const flags of [[], ["--verify"]]) {
    const result = await marcel("replay", file(name, bytes), ...flags);
    expect(result).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(`^${name}: .*${words}.*\n$`) });
  }
});

test("--verify names the first step that differs", async () => {
  const forged = forge(sound, (_, frames) => {
    for (const frame of frames.slice(3)) frame.check = "00000000";
  });
  const result = await marcel("replay", file("forged", forged), "--verify");
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(/^Step 3 differs/) });
});

test("a replay from other rules is still watched, and verifying says that the rules differ", async () => {
  const old = file(
    "old",
    forge(sound, (header) => (header.rules = 0)),
  );
  expect(await marcel("replay", old)).toMatchObject({ code: 0, stdout: expect.stringContaining("Score") });
  expect(await marcel("replay", old, "--verify")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The rules differ/),
  });
});

test("a frame that can't be told ends the text with an error", async () => {
  const forged = forge(sound, (_, frames) => (frames[2].events = [{ type: "technique", technique: { toString: 0 } }]));
  expect(await marcel("replay", file("odd", forged))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("damaged"),
  });
});

test("a game with a pack is watched in the pack's words without it, and verified with it, given or on the shelf", async () => {
  const maze = { id: "shed", name: "The Potting Shed", about: "Small.", rows: ["%%%%%", "%P..%", "%%%%%"] };
  const pack = file("pack.json", JSON.stringify({ pack: 1, name: "Shed", mazes: [maze] }));
  const { json } = await sim("wings", "--pack", pack, "--maze", "shed", "--games", "1", "--record", "packed");
  expect(json.wins).toBe(1);
  const replay = "packed/wings-basic-0.replay";
  expect((await marcel("replay", replay)).stdout).toContain("The Potting Shed");
  expect(await marcel("replay", replay, "--verify")).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^The content differs/),
  });
  expect((await marcel("replay", replay, "--verify", "--pack", pack)).code).toBe(0);
  expect((await marcel("import", pack)).code).toBe(0);
  expect((await marcel("replay", replay, "--verify")).code).toBe(0);
});
