import { spawnSync } from "node:child_process";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { sample } from "../files/support.ts";
import { MARCEL, marcel, startMarcel, tempDir } from "../support/marcel.ts";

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

function playHumbly(flags: string[], dataDir: string, lines: string[]): string {
  // Root writes to anything until it gives that right up.
  const humbly = process.getuid?.() === 0 ? ["setpriv", "--bounding-set=-dac_override"] : [];
  const [command, ...args] = [...humbly, process.execPath, MARCEL, ...flags, "--data-dir", dataDir, "--lang", "en"];
  const { stdout, stderr } = spawnSync(command!, args, { input: lines.join("\n"), encoding: "utf8" });
  return stdout + stderr;
}

// These use util-linux to take something away from the game's own process.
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
    expect(playHumbly(PLAY, dataDir, MOVES)).toMatch(/Not saved: .* is read-only/s);
    chmodSync(dataDir, 0o700);
    chmodSync(join(dataDir, "marcel.db"), 0o600);
    expect(await mapNow(dataDir)).toBe(map);
    expect((await marcel(["accounts"], { dataDir })).code).toBe(0);
  });

  it("when an accounts file is read-only, and the file gets the map once it can be written", async () => {
    const [folder, dataDir] = [tempDir(), tempDir()];
    const [path, map] = [join(folder, "accounts.json"), join(folder, "map.txt")];
    const original = sample("accounts/original.json");
    writeFileSync(path, original);
    writeFileSync(map, "PF\n");
    const flags = ["play", "--accounts", path, "--map", map];
    chmodSync(folder, 0o500);
    expect(playHumbly(flags, dataDir, ["1", "acorn-path", "1", "east"])).toMatch(
      /accounts\.json.*(permission|read-only)/is,
    );
    expect(readFileSync(path, "utf8")).toBe(original);
    chmodSync(folder, 0o700);
    await marcel(flags, { dataDir, input: [] });
    expect(readFileSync(path, "utf8")).toBe(
      original.replace('"15"', '"16"').replace('"experience": 15', '"experience": 65'),
    );
  });
});
