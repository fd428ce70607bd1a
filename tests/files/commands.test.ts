import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { describe, expect, it, vi } from "vitest";
import { openSqliteStore } from "../../src/store/sqlite.ts";
import { marcel, startMarcel, tempDir } from "../support/marcel.ts";
import { hasPostgres, startPostgres } from "../support/postgres.ts";
import { livedIn } from "./lived-in.ts";
import { account, backupOf, bytesOf, contents, pathOf, sample, samplePath } from "./support.ts";

function written(name: string, content: any): string {
  const path = join(tempDir(), name);
  fs.writeFileSync(path, bytesOf(content));
  return path;
}

async function stored(dataDir: string) {
  const store = await openSqliteStore(join(dataDir, "marcel.db"));
  return contents(store).finally(() => store.close());
}

const checked = async (path: string) => {
  const { code, stdout, stderr, dataDir } = await marcel(["check", path, "--json"]);
  expect([stderr, fs.readdirSync(dataDir)]).toEqual(["", []]);
  return { code, ...JSON.parse(stdout) };
};

const recordsIn = (path: string) =>
  JSON.parse(fs.readFileSync(path, "utf8")).records.map(({ table, record: { revision, ...record } }) => ({
    table,
    record,
  }));

describe("marcel check --json", () => {
  const sound = { code: 0, warnings: [], errors: [] };

  it("lists accounts as marcel accounts does after their import, and no password", async () => {
    const path = samplePath("accounts/mixed-types.json");
    const { dataDir, stdout } = await marcel(["import", path, "--json"]);
    expect(JSON.parse(stdout)).toMatchObject({ kind: "accounts", imported: { accounts: { added: 4 } }, errors: [] });
    const accounts = JSON.parse((await marcel(["accounts", "--json"], { dataDir })).stdout);
    expect(await checked(path)).toEqual({ ...sound, kind: "accounts", accounts });
    expect(JSON.stringify(accounts) + fs.readFileSync(join(dataDir, "marcel.db"), "latin1")).not.toContain(
      "acorn-path",
    );
  });

  it("has its fixed shape for each kind", async () => {
    const stories = { EMPTY: ["a"], ENEMY: ["b"], SHOP: ["c"], FINISH: ["d"] };
    expect(await checked(written("x", stories))).toEqual({ ...sound, kind: "stories", stories });
    expect(await checked(samplePath("mazes/garden.lay"))).toEqual({
      ...sound,
      kind: "maze",
      width: 15,
      height: 7,
      seeds: 42,
      powerUps: 2,
      eagles: 2,
    });
    expect(await checked(written("x.lay", "PNF"))).toEqual({ ...sound, kind: "map" });
    for (const kind of ["pack", "backup"])
      expect(await checked(pathOf(`fixtures/${kind}/version-1.json`))).toEqual({ ...sound, kind });
    const [{ file }] = (await (await livedIn()).backend.store.find("replay")) as any;
    expect(await checked(written("x", Buffer.from(file, "base64")))).toEqual({ ...sound, kind: "replay" });
  });

  it.skipIf(process.platform === "win32")("says at once what is no file to read", async () => {
    const [pipe, huge] = [join(tempDir(), "pipe"), written("huge", "")];
    execFileSync("mkfifo", [pipe]);
    fs.truncateSync(huge, 2 ** 36);
    const causes = {
      [tempDir()]: "a folder",
      [`${huge}.not`]: "no such file",
      "/dev/zero": "a device",
      [pipe]: "a pipe",
      [huge]: "20 MB",
    };
    for (const [path, cause] of Object.entries(causes)) {
      expect(await checked(path)).toEqual({
        code: 1,
        kind: "unknown",
        warnings: [],
        errors: [expect.stringContaining(cause)],
      });
    }
  });
});

describe("marcel import and marcel export", () => {
  it("leave a broken file as it is, and store nothing", async () => {
    const path = written("cut.json", sample("accounts/cut-short.json"));
    for (const command of [
      ["import", path],
      ["play", "--accounts", path],
    ]) {
      const { code, stderr, dataDir } = await marcel(command);
      expect([code, fs.readdirSync(dataDir), fs.readFileSync(path, "utf8")]).toEqual([
        1,
        [],
        sample("accounts/cut-short.json"),
      ]);
      expect(stderr).toContain("cut.json, line 51, column 24: The file ends too early");
    }
  });

  it("carry a half-fought duel to an empty data folder", async () => {
    const play = ["play", "--guest", "--seed", "s", "--map", written("m", "PEF")];
    const { dataDir } = await marcel(play, { input: ["east", "attack"] });
    const backup = join(tempDir(), "backup.json");
    expect((await marcel(["export", backup], { dataDir })).code).toBe(0);
    const copy = (await marcel(["import", backup])).dataDir;
    expect(await stored(copy)).toEqual(await stored(dataDir));
    const [there, here] = [
      await marcel(play, { dataDir: copy, input: ["attack"] }),
      await marcel(play, { dataDir, input: ["attack"] }),
    ];
    expect(there.stdout).toBe(here.stdout);
    expect((await stored(copy)).game[0].turn).toBe(3);
  });

  it("take a whole backup while someone plays", async () => {
    const game = startMarcel(["play", "--guest", "--map", written("m", "PNNF")]);
    await game.hear();
    const backup = join(tempDir(), "backup.json");
    let code: unknown;
    void marcel(["export", backup], { dataDir: game.dataDir }).then((finished) => (code = finished.code));
    while (code === undefined)
      for (const way of ["east", "west"]) expect(await game.say(way)).toContain(`You go ${way}`);
    await game.end();
    expect([code, await checked(backup)]).toEqual([0, { code: 0, kind: "backup", warnings: [], errors: [] }]);
  });

  it("leave the database as it was when an import is killed half-way", async () => {
    const { dataDir } = await marcel(["import", written("a.json", [account("a", "")])]);
    const [before, database] = [await stored(dataDir), join(dataDir, "marcel.db")];
    const backup = JSON.parse(await backupOf((await livedIn()).backend));
    for (let id = 0; id < 6000; id++)
      backup.records.push({ table: "note", record: { id: `n${id}`, revision: 1, value: "x".repeat(4000) } });
    const { size } = fs.statSync(database);
    const { child, finished } = startMarcel(["import", written("big.json", JSON.stringify(backup))], { dataDir });
    // The file grows only once the transaction has outgrown SQLite's memory.
    await vi.waitUntil(() => fs.statSync(database).size > size, { interval: 1, timeout: 100_000 });
    child.kill("SIGKILL");
    await finished;
    expect(fs.existsSync(`${database}-journal`)).toBe(true);
    expect(await stored(dataDir)).toEqual(before);
  }, 120_000);

  it("never put a backup in the place of a database or an accounts file", async () => {
    const [dataDir, accounts] = [tempDir(), written("accounts.json", sample("accounts/original.json"))];
    for (const path of [accounts, join(dataDir, "marcel.db"), dataDir, join(dataDir, "no/such")]) {
      const { code, stderr } = await marcel(["export", path], { dataDir });
      expect([code, stderr.startsWith(path)]).toEqual([1, true]);
    }
    expect([fs.readFileSync(accounts, "utf8"), fs.readdirSync(dataDir)]).toEqual([
      sample("accounts/original.json"),
      ["marcel.db"],
    ]);
  });

  it.runIf(hasPostgres())(
    "move a host from SQLite to PostgreSQL",
    async () => {
      const postgres = await startPostgres();
      try {
        const env = { MARCEL_DATABASE_URL: await postgres.database() };
        const [first, second] = [join(tempDir(), "first.json"), join(tempDir(), "second.json")];
        const { dataDir } = await marcel(["import", pathOf("fixtures/backup/version-1.json")]);
        await marcel(["export", first], { dataDir });
        expect((await marcel(["import", first], { env })).stderr).toBe("");
        await marcel(["export", second], { env });
        expect(recordsIn(second)).toEqual(recordsIn(pathOf("fixtures/backup/version-1.json")));
      } finally {
        postgres.stop();
      }
    },
    300_000,
  );
});

describe("what was imported", () => {
  it("is played by its name, until it is taken off the shelf", async () => {
    const { dataDir, stdout } = await marcel(["import", written("My lane.txt", "PNF")]);
    expect(stdout).toContain('marcel play --map "My lane"');
    await marcel(["import", written("s.json", [{ type: "EMPTY", value: "A tale of my own." }])], { dataDir });
    const play = () => marcel(["play", "--guest", "--map", "my lane"], { dataDir, input: ["east", "east"] });
    expect((await play()).stdout).toMatch(/A tale of my own.*Map complete/s);
    expect((await marcel(["shelf"], { dataDir })).stdout).toContain("2. My lane: Classic map of 3×1");
    await marcel(["shelf", "--remove", "2"], { dataDir });
    expect(await play()).toMatchObject({ code: 1, stderr: expect.stringContaining("no such file") });
  });
});

describe("marcel play --accounts", () => {
  it("writes a finished map back, and leaves marcel accounts empty", async () => {
    const path = written("accounts.json", sample("accounts/original.json"));
    const { code, dataDir } = await marcel(["play", "--accounts", path, "--map", written("m", "PF")], {
      input: ["2", "123456", "2", "east"],
    });
    const [first] = JSON.parse(fs.readFileSync(path, "utf8")).accounts;
    expect([code, first.maps_completed, first.characters[0]]).toEqual([
      0,
      "4",
      { name: "Tor", profession: "Warrior", level: "4", experience: 71 },
    ]);
    expect((await marcel(["accounts", "--json"], { dataDir })).stdout.trim()).toBe("[]");
  });

  it("says so, and exits with 1, when the file can't take a map", async () => {
    const path = written("accounts.json", sample("accounts/original.json"));
    const game = startMarcel(["play", "--accounts", path, "--map", written("m", "PF")]);
    await game.hear();
    for (const line of ["1", "acorn-path", "1"]) await game.say(line);
    fs.rmSync(path);
    expect(await game.end("east\n")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("safe in the data folder"),
    });
  });

  it("names the kind of a file that was given in the wrong place", async () => {
    const { stderr } = await marcel(["play", "--accounts", samplePath("stories/original.json")]);
    expect(stderr).toContain("is a stories file, but an accounts file is needed here");
  });
});

it("goes from marcel pack init to a fight with the new enemy and the new relic", async () => {
  const cwd = tempDir();
  const { stdout } = await marcel(["pack", "init"], { cwd });
  expect((await marcel(["pack", "init"], { cwd })).code).toBe(1);
  const [check, play] = stdout.match(/(?<=^ {2}marcel ).*/gm)!.map((command) => command.split(" "));
  expect(await marcel(check!, { cwd })).toMatchObject({ code: 0, stderr: "" });
  const game = startMarcel([...play!, "--seed", "lamp"], { cwd });
  let heard = await game.hear();
  for (let turns = 0; turns < 30 && !heard.includes("Storm lantern"); turns++) {
    heard += await game.say(
      /\battack\b/i.test(heard) ? "attack" : heard.includes("Moth knight") ? "go moth" : "explore",
    );
  }
  expect(heard).toMatch(/Moth knight.*Storm lantern/s);
  fs.rmSync(join(cwd, "pack.json"));
  await game.end();
  expect((await marcel(["play", "--guest"], { dataDir: game.dataDir, input: ["look"] })).stdout).toContain(
    "Moth knight",
  );
});
