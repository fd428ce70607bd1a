import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { marcel, startMarcel, tempDir } from "../support/marcel.ts";
import { accountsIn, fileWith, guestGame, playUntil } from "./player.ts";

describe("a whole map, from the printed words alone", () => {
  test("Classic is played to its summary, and the hero keeps what it says", async () => {
    const { game, opening } = await guestGame(["--size", "4x3", "--seed", "lantern", "--class", "rogue"]);
    const transcript = await playUntil(game, opening);
    expect(transcript).toMatch(/Duel, round 1/);
    const gained = Number(/Experience gained: (\d+)/.exec(transcript)![1]);
    expect(gained).toBeGreaterThan(0);
    expect((await game.end()).code).toBe(0);
    const [guest] = await accountsIn(game.dataDir);
    expect(guest.mapsCompleted).toBe(transcript.includes("Map complete") ? 1 : 0);
    expect(guest.heroes).toEqual([
      { name: null, class: "rogue", level: 1 + Math.floor(gained / 100), experience: gained % 100 },
    ]);
  });

  test("a campaign map is won without the grid, and leads on to the next", async () => {
    const { game, opening } = await guestGame(["--seed", "one"]);
    expect(opening).toContain("map 1 of 4");
    let transcript = await playUntil(game, opening);
    for (let tries = 1; transcript.includes("Map lost") && tries < 5; tries++)
      transcript = await playUntil(game, await game.say("1"));
    expect(transcript).toMatch(/^Map complete$/m);
    expect(transcript).toMatch(/^Next: .*\d+ damage/m);
    expect(transcript).not.toMatch(/^([?#A-Z] ){3}/m);
    expect(await game.say("1")).toContain("map 2 of 4");

    await game.say("menu");
    expect(await game.say("bestiary")).toMatch(/You have met [1-9]\d* of \d+ creatures/);
    expect(await game.say("1")).toMatch(/Met .*, beaten/);
    await game.say("back");
    expect(await game.say("history")).toMatch(/1\. Campaign: Mighty Magician, level \d+ Warrior: Won/);
    await game.say("1");
    expect(await game.say("read")).toContain("You have reached the finish!");
    await game.say("1");
    await game.say("save");
    const path = join(tempDir(), "won.replay");
    expect(await game.say(path)).toContain(path);
    expect((await marcel(["replay", path, "--verify"])).code).toBe(0);
  });

  test("a map on a copy of the original accounts file is written back to it", async () => {
    const path = join(tempDir(), "accounts.json");
    copyFileSync("tests/samples/accounts/original.json", path);
    const before = JSON.parse(readFileSync(path, "utf8")).accounts;
    const [account, hero] = [before[1], before[1].characters[1]];
    const game = startMarcel(["play", "--accounts", path, "--map", fileWith("map.txt", "PNEF\n"), "--seed", "a"]);
    expect(await game.hear()).toContain(`2. ${account.name}`);
    await game.say("2");
    expect(await game.say(account.credentials.password)).toContain(`2. ${hero.name}`);
    const transcript = await playUntil(game, await game.say("2"));
    expect(transcript).toMatch(/is beaten![\s\S]*Map complete/);
    const gained = Number(/You gain (\d+) experience/.exec(transcript)![1]) + 50;
    expect(transcript).toContain(`Experience gained: ${gained}`);
    const { code, stdout } = await game.end();
    expect(code).toBe(0);
    expect(stdout).not.toContain(account.credentials.password);

    const total = hero.experience + gained;
    const grown = { ...hero, level: String(Number(hero.level) + Math.floor(total / 100)), experience: total % 100 };
    const characters = [grown, ...account.characters.filter((each: unknown) => each !== hero)];
    expect(JSON.parse(readFileSync(path, "utf8")).accounts).toEqual([
      { ...account, maps_completed: String(Number(account.maps_completed) + 1), characters },
      before[0],
      before[2],
    ]);
  });

  test("the daily can be played again", async () => {
    const { stdout } = await marcel(["play", "--guest", "--mode", "daily"], {
      input: ["map", "surrender", "yes", "1", "map"],
    });
    const maps = stdout.match(/(^([?#A-Z] )+[?#A-Z]\n)+/gm)!;
    expect(stdout).toContain("Map lost");
    expect(stdout).toMatch(/The day.s map/);
    expect(stdout).not.toContain("map 2 of 4");
    expect(maps).toHaveLength(2);
    expect(maps[1]).toBe(maps[0]);
  });
});

describe("a fall", () => {
  test("is asked about first; the hero revives once for half the coins, and a second fall loses the map", async () => {
    const { game } = await guestGame(["--map", fileWith("map.txt", "PEF"), "--seed", "b"]);
    let asked = 0;
    const castUntilFallen = async () => {
      let heard = await game.say("east");
      while (heard.includes("You: Health")) {
        heard = await game.say("cast fire");
        if (!heard.includes("Do it anyway?")) continue;
        asked++;
        heard = await game.say("yes");
      }
      return heard;
    };
    expect(await castUntilFallen()).toMatch(/You have fallen[\s\S]*A spell with no mana/);
    expect(await game.say("north")).toContain("You have fallen. Revive");
    const [, paid, left] = /costs (\d+) coins[\s\S]*Health 100 of \d+\. Coins (\d+)/.exec(await game.say("revive"))!;
    expect(Math.abs(Number(paid) - Number(left))).toBeLessThanOrEqual(1);
    expect(await castUntilFallen()).toContain("Map lost");
    expect(asked).toBeGreaterThan(0);
  });
});

describe("the guided tour", () => {
  test.each(["warrior", "rogue", "mage"])("plays itself as a %s, with everything used", async (heroClass) => {
    const { code, stdout, dataDir } = await marcel(["demo", "--auto", "--class", heroClass]);
    expect(code).toBe(0);
    for (const deed of [
      "cast Fire",
      "cast Ice",
      "cast Earth",
      "You attack",
      "drink: Mana",
      "drink: Health",
      "Map complete",
    ]) {
      expect(stdout).toContain(deed);
    }
    expect(await accountsIn(dataDir)).toEqual([]);
  });

  test("takes one step for each P, and ends the program at the finish", async () => {
    const few = await marcel(["demo", "--seed", "a"], { input: ["p", "P", ""] });
    expect(few.stdout.match(/You go east/g)).toHaveLength(3);
    const all = await marcel(["demo", "--seed", "a"], { input: Array(200).fill("p") });
    expect(all.code).toBe(0);
    expect(all.stdout).toContain("Map complete");
    expect(all.stdout).not.toContain("not a command");
  });
});

test("the aerie is flown in words, waits through a quit, and lands back on the map", async () => {
  const flags = ["--seed", "one", "--level", "12"];
  const { game, opening } = await guestGame(flags);
  let heard = opening;
  for (let maps = 0; !heard.includes("map 2 of 4") && maps < 5; maps++) {
    await playUntil(game, heard);
    heard = await game.say("1");
  }
  heard = await playUntil(game, heard, /Aerie: (?!.*(behind|beyond))|: aerie\.|^fly/m);
  if (!/^fly/m.test(heard)) await game.say("go aerie");
  expect(await game.say("fly")).toContain("Nearest seed");
  await game.end("wait\n");

  const again = await guestGame(flags, { dataDir: game.dataDir });
  expect(again.opening).toContain("Nearest seed");
  const { stdout } = await again.game.end("wait\n".repeat(400));
  expect(stdout).toMatch(/the seeds scatter[\s\S]*map 2 of 4[\s\S]*North: /);
});

test("the title menu opens the tour, Wings Quest, the daily's boards and an imported map", async () => {
  const { dataDir } = await marcel(["import", fileWith("lane.txt", "PNF\n")]);
  const input = ["tour", "p", "menu", "wings", "1", "back", "back", "daily", "leaderboards", "back"];
  const { code, stdout } = await marcel([], {
    dataDir,
    input: [...input, "shelf", "lane", "play", "new", "mage", "", "e", "e"],
  });
  expect(code).toBe(0);
  expect(stdout).toMatch(/Tour: [\s\S]*Nearest seed[\s\S]*No scores yet[\s\S]*Map complete/);
  expect(stdout).not.toContain("Type a number from");
});
