import { spawnSync } from "node:child_process";
import { chmodSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { MARCEL, marcel, startMarcel } from "../support/marcel.ts";

const PLAY = ["play", "--guest", "--mode", "classic", "--seed", "disk", "--size", "9x9"];
const MOVES = ["north", "south", "east", "west", "attack"];

async function savedGame() {
  const game = startMarcel(PLAY);
  await game.hear();
  await game.say("south");
  return { game, map: await game.say("map") };
}

async function mapNow(dataDir: string): Promise<string> {
  const game = startMarcel(PLAY, { dataDir });
  await game.hear();
  const map = await game.say("map");
  await game.end();
  return map;
}

// Both use util-linux to take something away from the game's own process.
describe.runIf(process.platform === "linux")("the old save survives, and the player is told", () => {
  it("on a full disk, and play goes on once there is room", async () => {
    const { game, map } = await savedGame();
    const limitFiles = (bytes: string) => spawnSync("prlimit", [`--pid=${game.child.pid}`, `--fsize=${bytes}:`]).status;
    const tryMoves = async () => {
      let heard = "";
      for (const move of MOVES) heard += await game.say(move);
      return heard;
    };
    expect(limitFiles("600")).toBe(0);
    expect(await tryMoves()).toMatch(/Not saved: the disk .* is full/s);
    expect(await game.say("map")).toBe(map);
    expect(await mapNow(game.dataDir)).toBe(map);
    expect(limitFiles("unlimited")).toBe(0);
    expect(await tryMoves()).not.toContain("Not saved");
    expect((await game.end()).code).toBe(0);
  });

  it("on a read-only disk", async () => {
    const { game, map } = await savedGame();
    const { dataDir } = await game.end();
    chmodSync(join(dataDir, "marcel.db"), 0o400);
    chmodSync(dataDir, 0o500);
    // Root writes to anything until it gives that right up.
    const humbly = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
    const [command, ...args] = [...humbly, process.execPath, MARCEL, ...PLAY, "--data-dir", dataDir, "--lang", "en"];
    const { stdout, stderr } = spawnSync(command!, args, { input: MOVES.join("\n"), encoding: "utf8" });
    expect(stdout + stderr).toMatch(/Not saved: .* is read-only/s);
    chmodSync(dataDir, 0o700);
    chmodSync(join(dataDir, "marcel.db"), 0o600);
    expect(await mapNow(dataDir)).toBe(map);
    expect((await marcel(["accounts"], { dataDir })).code).toBe(0);
  });
});
