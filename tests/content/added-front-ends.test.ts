import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { playUntil } from "../plain/player.ts";
import { launchBrowser, openPage, startMarcel as startWeb } from "../support/browser.ts";
import { startMarcel, tempDir } from "../support/marcel.ts";
import { start } from "../terminal/start.ts";
import { CALM, phase, turn } from "../web/moves.ts";
import { finder, go } from "../web/stage.ts";
import { BARD, DUNES } from "./added.ts";

const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const folder = tempDir();
const program = join(folder, "dist/marcel.js");
const FIFTH = BARD.techniques[4].name;
/** So that the walk to the first duel is the same each time. */
const SEED = "1";
const SEEDED = ["play", "--guest", "--class", BARD.id, "--seed", SEED];

// A copy of the project whose only changes are data: the two entries, and a fifth slot.
beforeAll(() => {
  const parts = ["src", "content", "locales", "scripts", "schema", "examples", "package.json", "vite.config.ts"];
  for (const part of [...parts, "tsconfig.json", "tsconfig.library.json"])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"));
  writeFileSync(join(folder, "content/added.json"), JSON.stringify({ heroClass: BARD, land: DUNES }));
  appendFileSync(
    join(folder, "src/rpg/built-in.ts"),
    `import added from "../../content/added.json" with { type: "json" };
    rpgContent.classes.push(added.heroClass as never);
    rpgContent.lands.unshift(added.land as never);
    for (const { build } of rpgContent.modes) if (build) build.slots = 5;`,
  );
  execFileSync(process.execPath, ["scripts/build.mjs"], { cwd: folder, env: { PATH: process.env.PATH } });
}, 600_000);

test("plain mode plays an added class through an added land", async () => {
  const game = startMarcel(SEEDED, { program });
  const told = await playUntil(game, await game.hear());
  for (const words of [BARD.name, DUNES.name, DUNES.opening, FIFTH, DUNES.closing, "Map complete"])
    expect(told).toContain(words);
});

test("the full-screen terminal offers the class, draws the land and gives the fifth technique a key", async () => {
  const built = { program: [process.execPath, program] };
  const chooser = start([], built);
  await chooser.open("new-game");
  await chooser.pickLabel(BARD.name);
  await chooser.waitFor(DUNES.opening);
  expect(chooser.screen).toMatch(/[⠁-⣿]/);
  chooser.press("Enter");
  await chooser.sees("menu.action.explore");
  expect(chooser.screen).toContain(DUNES.name);

  // Plain mode walks to a duel, since it answers each move before it takes the next.
  const dataDir = tempDir();
  const walker = startMarcel(SEEDED, { program, dataDir });
  await playUntil(walker, await walker.hear(), /Duel, round 1/);
  walker.child.stdin.end();
  await walker.finished;
  const player = start(SEEDED, { ...built, dataDir });
  await player.waitFor("Duel, round 1");
  await player.waitFor(`5 ${FIFTH}`);
  player.press("5");
  await player.waitFor(`You use ${FIFTH}.`);
});

test("the browser offers the class, tints the land and gives the fifth technique a key", async () => {
  const [browser, site] = await Promise.all([launchBrowser(), startWeb({ program })]);
  onTestFinished(async () => void (await Promise.all([browser.close(), site.stop()])));
  const { page, faults } = await openPage(browser, site.url, CALM);
  await finder(page).button("menu.play").click();
  await page.waitForURL(({ hash }) => hash === "#/run");
  await page.evaluate('location.hash = "#/new-game"');
  await finder(page).heading("menu.hero.class").waitFor();
  await page.getByRole("button", { name: BARD.name }).click();
  await page.getByRole("heading", { name: DUNES.name, exact: true }).waitFor();
  const hue = await page.locator(".table").evaluate((table) => getComputedStyle(table).getPropertyValue("--hue"));
  expect(Number(hue)).toBe(DUNES.hue);

  await go(page, `campaign?class=${BARD.id}&seed=${SEED}`);
  await finder(page).button("web.chapter.onward").click();
  await phase(page, "map").waitFor();
  const enemy = page.getByRole("dialog").locator(".option-place[aria-disabled=false]", { hasText: "(level" }).first();
  while (!(await phase(page, "duel").isVisible())) {
    await turn(page, () => page.keyboard.press("x"));
    await page.keyboard.press("t");
    await page.getByRole("dialog").waitFor();
    if (await enemy.isVisible()) await turn(page, () => enemy.click());
    else await page.keyboard.press("Escape");
  }
  await turn(page, () => page.keyboard.press("5"));
  expect(await page.getByRole("log").innerText()).toContain(FIFTH);
  expect(faults).toEqual([]);
});
