import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, expect, it } from "vitest";
import { tempDir } from "../support/marcel.ts";
import { Terminal, type TerminalOptions } from "../support/terminal.ts";

const open: Terminal[] = [];
afterEach(() => Promise.all(open.splice(0).map((terminal) => terminal.close())));

async function fly(rows: string[], flags: string[] = [], options: TerminalOptions = {}) {
  const file = join(tempDir(), "maze.lay");
  writeFileSync(file, rows.join("\n"));
  const terminal = new Terminal(["wings", file, ...flags], options);
  open.push(terminal);
  await terminal.waitFor("Score");
  return terminal;
}

const corridor = (inside: string) => ["%".repeat(inside.length + 2), `%${inside}%`, "%".repeat(inside.length + 2)];
const figure = (terminal: Terminal, name: string) => Number(new RegExp(`${name} +(\\d+)`).exec(terminal.screen)?.[1]);

/** Holds a key down, as a player would. That also goes on after the pause that a very busy machine can cause. */
async function holdUntil(terminal: Terminal, key: string, wanted: string | RegExp | (() => unknown)) {
  const repeat = setInterval(() => terminal.press(key), 100);
  await terminal.waitFor(wanted).finally(() => clearInterval(repeat));
}

it("counts down, and wins a maze in real time without ever clearing the screen", async () => {
  const terminal = await fly(corridor("P....o..."));
  await terminal.waitFor(/│ +[123] +│/);
  const drawn = terminal.output.length;
  await holdUntil(terminal, "ArrowRight", "Maze cleared!");
  await terminal.waitFor(/Score +120/);
  expect(terminal.output.slice(drawn)).not.toContain("\x1b[2J");
  terminal.press("q");
  expect(await terminal.exited).toBe(0);
});

it("loses one: the seeds scatter, their count goes to 0, and one key tries again", async () => {
  const terminal = await fly(["%%%%%%%%%%%", "%         %", "%P......G.%", "%%%%%%%%%%%"]);
  await holdUntil(terminal, "d", "catches");
  await terminal.waitFor("Caught!");
  await terminal.waitFor(/Seeds +0/);
  expect(terminal.output).toContain("*");
  expect(figure(terminal, "Score")).toBeGreaterThanOrEqual(50);
  terminal.press("r");
  await terminal.waitFor(/Left +7/);
});

it("pauses when the process was stopped, with no catching up, and resumes paused after a quit", async () => {
  const rows = corridor(`P${".".repeat(250)}`);
  const dataDir = tempDir();
  const terminal = await fly(rows, [], { dataDir });
  await holdUntil(terminal, "ArrowRight", () => figure(terminal, "Seeds") > 2);
  terminal.pty.kill("SIGSTOP");
  await new Promise((resolve) => setTimeout(resolve, 3000));
  const before = figure(terminal, "Seeds");
  terminal.pty.kill("SIGCONT");
  await terminal.waitFor("Paused");
  const seeds = figure(terminal, "Seeds");
  expect(seeds - before).toBeLessThan(5);
  terminal.press("Ctrl-c");
  await terminal.exited;

  const again = await fly(rows, [], { dataDir });
  await again.waitFor("Paused");
  expect(figure(again, "Seeds")).toBeGreaterThanOrEqual(seeds);
});

it("in step mode moves a tile for a key, on a Russian keyboard too, and scrolls a wide maze", async () => {
  const terminal = await fly(corridor(`P${".".repeat(80)}o.`), ["--step"], { env: { NO_COLOR: "1" } });
  expect(terminal.screen).toMatch(/┏━━/);
  expect(terminal.screen).not.toContain("◉");
  terminal.press(...Array(70).fill("в"));
  await terminal.waitFor(/Seeds +70/);
  await terminal.waitFor(/@.*◉/);
  expect(terminal.screen).not.toContain("┏");
});

it("lists the mazes with all but the first locked, and offers a paused flight again", async () => {
  const terminal = new Terminal(["wings", "--step"]);
  open.push(terminal);
  await terminal.waitFor(/Kitchen Garden +☆☆☆.*The Orchard +Locked/s);
  terminal.press("Enter");
  await terminal.waitFor("Score");
  terminal.press("ArrowLeft", "ArrowLeft", "q");
  await terminal.waitFor("A paused flight is waiting.");
  terminal.press("Enter", "Enter");
  await terminal.waitFor(/Seeds +2/);
});

it("asks before R throws a step flight away", async () => {
  const terminal = await fly(corridor("P......"), ["--step"]);
  terminal.press("d");
  await terminal.waitFor(/Left +5/);
  const question = "Start this maze from the beginning?";
  await holdUntil(terminal, "r", question);
  terminal.press("Escape");
  await terminal.waitFor(() => !terminal.screen.includes(question));
  expect(figure(terminal, "Left")).toBe(5);
  await holdUntil(terminal, "r", question);
  await new Promise((resolve) => setTimeout(resolve, 700));
  terminal.press("ArrowDown", "Enter");
  await terminal.waitFor(/Left +6/);
});

it("tries a resumed flight again at the pace that is chosen now", async () => {
  const dataDir = tempDir();
  const stepping = new Terminal(["wings", "--step"], { dataDir });
  open.push(stepping);
  await stepping.waitFor("Kitchen Garden");
  stepping.press("Enter");
  await stepping.waitFor("Score");
  stepping.press("ArrowLeft", "q");
  await stepping.waitFor("A paused flight is waiting.");
  await stepping.close();

  const timed = new Terminal(["wings"], { dataDir });
  open.push(timed);
  await timed.waitFor("A paused flight is waiting.");
  timed.press("Enter", "Enter");
  await timed.waitFor(/hover/i);
  await holdUntil(timed, "r", "Start this maze from the beginning?");
  await new Promise((resolve) => setTimeout(resolve, 700));
  timed.press("ArrowDown", "Enter");
  await timed.waitFor(/│ +[123] +│/);
  expect(timed.screen).not.toMatch(/hover/i);
});
