import { readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { marcel, tempDir } from "../support/marcel.ts";

const sample = (name: string) => resolve("tests/samples/class-lists", name);
const loginsOf = (rows: { login: string }[]) => rows.map(({ login }) => login);

async function enrol(dataDir: string, ...args: string[]) {
  const { stdout, stderr, code } = await marcel(["host", "enrol", ...args, "--json"], { dataDir });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

function listFile(text: string): string {
  const path = join(tempDir(), "list.csv");
  writeFileSync(path, text);
  return path;
}

it.each([
  ["semicolons.csv", ["lucja.sroka", "isil.serce", "soren.spurv"]],
  ["quoted.csv", ["ada.lark", "mary.ellen.wren", "tom.finch"]],
  ["names-only.txt", ["ada.lark", "ada.lark2", expect.stringMatching(/^[a-z]+\.[a-z]+$/), "tom.finch"]],
])("gives the logins of %s", async (file, logins) => {
  expect(loginsOf((await enrol(tempDir(), sample(file), "--dry-run")).created)).toEqual(logins);
});

it("stores nothing in a dry run, then enrols, and then creates nobody", async () => {
  const [dataDir, file] = [tempDir(), sample("numbered-columns.tsv")];
  const dry = await enrol(dataDir, file, "--dry-run");
  expect(dry).toEqual({
    created: [
      { name: "Ilinca Șoimu", login: "ilinca.soimu" },
      { name: "Mihnea Țarcă", login: "mihnea.tarca" },
      { name: "Oana Vrabie", login: "oana.vrabie" },
    ],
    existing: [],
    skipped: [{ line: 4, reason: expect.stringContaining("no name") }],
  });
  const { created } = await enrol(dataDir, file, "--group", "Chess club");
  expect(created).toEqual(
    dry.created.map((row: object) => ({ ...row, password: expect.stringMatching(/^[a-z\d-]+$/) })),
  );
  expect(await enrol(dataDir, file, "--group", "Chess club")).toMatchObject({ created: [], existing: dry.created });
});

it("names the cause of an unclear or a broken list, stores nothing, and takes the answer as flags", async () => {
  const dataDir = tempDir();
  const unclear = listFile("Soyad;Ad\nLark;Ada\n");
  for (const [file, said] of [
    [unclear, /not clear which columns.*--columns first,last/s],
    [listFile("Ada\n\x1b[31mTom\n"), /2.*control character/],
  ] as const) {
    const { code, stdout, stderr } = await marcel(["host", "enrol", file], { dataDir });
    expect([code, stdout, stderr, readdirSync(dataDir)]).toEqual([1, "", expect.stringMatching(said), []]);
  }
  expect((await marcel(["host", "enrol", unclear, "--columns", "surname"], { dataDir })).code).toBe(2);
  const { stdout } = await marcel(["host", "enrol", unclear, "--columns", "last,first", "--from-line", "2"], {
    dataDir,
  });
  expect(stdout).toMatch(/Created 1 account.*\n {2}Ada Lark {2}ada\.lark {2}[a-z]+-/);
});

it("shows each student's group, or that they have none", async () => {
  const list = listFile("Surname,Forename,Reg\nLark,Ada,7E\nFinch,Tom,\n");
  const { stdout } = await marcel(["host", "enrol", list, "--dry-run"]);
  expect(stdout).toMatch(/ada\.lark +7E\n.*tom\.finch +No group/);
});
