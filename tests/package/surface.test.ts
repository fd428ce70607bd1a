import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { COMMANDS } from "../../src/cli/program.ts";
import { API_PATH } from "../../src/play/client/protocol.ts";
import { METHOD_NAMES } from "../../src/play/service/api.ts";
import { marcel } from "../support/marcel.ts";

// Each line of these files is a promise. A release may add lines, and may never take one away or change it.
const pinned = (name: string, lines: string[]) =>
  expect(`${[...new Set(lines)].sort().join("\n")}\n`).toMatchFileSnapshot(`../fixtures/surface/${name}.txt`);

/** Every path into a JSON value, with the type that is found there. */
function shapeOf(value: unknown, path: string): string[] {
  if (Array.isArray(value)) return [`${path}: list`, ...value.flatMap((item) => shapeOf(item, `${path}[]`))];
  if (value === null || typeof value !== "object") return [`${path}: ${value === null ? "null" : typeof value}`];
  return Object.entries(value).flatMap(([key, field]) => shapeOf(field, `${path}.${key}`));
}

describe("the public surface keeps", () => {
  it("its exports", async () => {
    const entries = Object.entries<any>(JSON.parse(readFileSync("package.json", "utf8")).exports);
    const lines: string[] = [];
    for (const [entry, files] of entries) {
      for (const [name, value] of Object.entries(
        await import(new URL(`../../${files.default}`, import.meta.url).href),
      )) {
        lines.push(`${entry} ${name}: ${typeof value}`);
      }
    }
    await pinned("exports", lines);
  });

  it("its commands, arguments and flags", async () => {
    const lines = COMMANDS.flatMap(({ name, args = [], flags = [] }) => [
      ["marcel", name, ...args.map((each) => each.choices?.join("|") ?? each.name)].join(" "),
      ...flags.flatMap(({ flag, value }) =>
        value?.type === "choice"
          ? value.choices.map((choice) => `marcel ${name} ${flag} ${choice}`)
          : `marcel ${name} ${flag}`,
      ),
    ]);
    await pinned("commands", lines);
  });

  it("its routes", () =>
    pinned(
      "routes",
      METHOD_NAMES.map((method) => `POST /${API_PATH}${method}`),
    ));

  it("its JSON shapes", async () => {
    const { dataDir, stdout } = await marcel(["import", "tests/samples/accounts/mixed-types.json", "--json"]);
    const lines = shapeOf(JSON.parse(stdout), "import");
    for (const [name, ...args] of [
      ["accounts", "accounts"],
      ["check-accounts", "check", "tests/samples/accounts/bare-array.json"],
      ["check-stories", "check", "tests/samples/stories/original.json"],
      ["check-maze", "check", "tests/samples/mazes/garden.lay"],
      ["check-pack", "check", "tests/fixtures/pack/version-1.json"],
      ["check-unknown", "check", "LICENSE"],
      ["sim", "sim", "classic", "--games", "2"],
      ["sim-ranking", "sim", "classic", "--games", "2", "--bot", "basic", "--bot", "random"],
    ]) {
      lines.push(...shapeOf(JSON.parse((await marcel([...args, "--json"], { dataDir })).stdout), name!));
    }
    await pinned("json", lines);
  });
});

describe("wrong usage exits with 2, and names the mistake", () => {
  it.each([
    [["plya"], "Did you mean play?"],
    [["play", "--sead", "x"], "--sead"],
    [["play", "--seed"], "needs a value"],
    [["play", "--size", "big"], "12x8"],
    [["play", "--guest", "--level", "0"], "from 1 to 9,999"],
    [["play", "--mode", "\u001b[2J"], "“\ufffd[2J”"],
    [["--lang", "xx"], "en"],
    [["check"], "FILE"],
    [["accounts", "extra"], "more arguments"],
  ])("%j", async (args, words) => {
    expect(await marcel(args)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(words) });
  });
});
