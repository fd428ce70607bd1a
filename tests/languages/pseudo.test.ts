import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { COMMANDS } from "../../src/cli/program.ts";
import { tempDir } from "../support/marcel.ts";
import { copyWithPseudo, PSEUDO, untranslated } from "./pseudo.ts";

const folder = tempDir();
copyWithPseudo(folder);

function said(args: string[], input = ""): string {
  const env = { MARCEL_LANG: PSEUDO, MARCEL_DATA_DIR: join(folder, "data") };
  const { stdout, stderr } = spawnSync(process.execPath, [join(folder, "dist/marcel.js"), ...args], {
    env,
    input,
    encoding: "utf8",
  });
  return stdout + stderr;
}

it("finds a plain word", () => {
  expect(untranslated("Ĥéåĺŧĥ 12, Coins 3, Ana", ["Ana"])).toEqual(["Coins"]);
});

it("leaves nothing of any command's help untranslated, but for what is typed", () => {
  const typed = [
    JSON.stringify(
      COMMANDS.map(({ name, args, flags }) => [name, args, flags?.map(({ flag, value }) => [flag, value])]),
    ),
  ];
  typed.push(`marcel help version data-dir DIR lang en ro bn ${PSEUDO}`);
  for (const name of ["", ...COMMANDS.map((command) => command.name)]) {
    expect(untranslated(said([...name.split(" ").filter(Boolean), "--help"]), typed), name).toEqual([]);
  }
});

it.each([
  [["demo", "--auto"], []],
  [
    ["play", "--guest", "--seed", "1"],
    ["help", "map", "status", "explore", "explore", "bag", "?!", "quit"],
  ],
  [
    ["wings", "--plain"],
    ["1", "help", "east", "west", "map", "quit"],
  ],
  [["sim", "classic", "--games", "3", "--seed", "1"], []],
  [["check", "tests/samples/accounts/cut-short.json"], []],
  [["plya"], []],
])("leaves nothing of marcel %s untranslated", (args, lines) => {
  const output = said(args, lines.join("\n"));
  expect(output.length).toBeGreaterThan(40);
  expect(
    untranslated(output.replace(/\b[0-9a-f]{16}\b|\b[2-9a-km-np-z]{12}\b/g, ""), [...args, "marcel play basic"]),
  ).toEqual([]);
});
