import { execFile } from "node:child_process";
import { cpSync, existsSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { tempDir } from "../support/marcel.ts";

// What `npm test` exports would point every inner npm back at this checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package_|lifecycle_)|^NODE_ENV$/.test(name),
  ),
);

async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  return (await promisify(execFile)(command, args, { cwd, env: { ...env, MARCEL_LANG: "en" } })).stdout;
}

/** The working tree as a repository of its own, so that no build here disturbs the other tests. */
async function freshRepository(): Promise<string> {
  const folder = tempDir();
  const files = await run(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter(existsSync)) cpSync(file, join(folder, file));
  await run(folder, "git", "init", "-q");
  await run(folder, "git", "add", ".");
  await run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-qm", "Copy");
  return folder;
}

const PROGRAM = `
import { castSpell, type Player } from "wings-of-marcel/rules";
import * as library from "wings-of-marcel";

const wizard: Player = { name: null, level: 18, health: 100, mana: 30 };
const game = library.rpgGame(library.rpgContent);
const state = game.create({ mode: "classic", seed: "x", hero: { name: "A", class: "mage", level: 1, experience: 0 } });
const health: number = game.view(state).hero.health;
// @ts-expect-error: were the types missing, this would pass unnoticed.
game.apply(state, { type: "dance" });
export const answer = [castSpell(14, wizard)[1], health >= 100];
`;

async function expectWorkingInstall(project: string): Promise<void> {
  const marcel = join(project, "node_modules/.bin/marcel");
  expect(await run(project, marcel, "demo", "--auto", "--data-dir", tempDir())).toContain("Mighty Magician");
  expect(existsSync(join(project, "node_modules/wings-of-marcel/dist/web/index.html"))).toBe(true);
  writeFileSync(join(project, "program.mts"), PROGRAM);
  await run(
    project,
    resolve("node_modules/.bin/tsc"),
    "--strict",
    "--module",
    "nodenext",
    "--types",
    "",
    "program.mts",
  );
  const printing = "console.log((await import('./program.mjs')).answer.join())";
  expect(await run(project, process.execPath, "--input-type=module", "-e", printing)).toBe("28,true\n");
}

function emptyProject(): string {
  const project = tempDir();
  writeFileSync(join(project, "package.json"), "{}");
  return project;
}

it("starts from a fresh clone with npm start alone, and installs from npm pack", { timeout: 900_000 }, async () => {
  const clone = await freshRepository();
  expect(await run(clone, "npm", "start", "--", "demo", "--auto", "--data-dir", tempDir())).toContain(
    "Mighty Magician",
  );
  const project = emptyProject();
  await run(clone, "npm", "pack", "--pack-destination", project);
  await run(project, "npm", "install", `./${readdirSync(project).find((file) => file.endsWith(".tgz"))}`);
  await expectWorkingInstall(project);
});

it("installs from a git URL", { timeout: 900_000 }, async () => {
  const project = emptyProject();
  await run(project, "npm", "install", `git+${pathToFileURL(await freshRepository())}`);
  await expectWorkingInstall(project);
});
