import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { FlightPresenter } from "../../src/play/presenters/flying/flight-presenter.ts";
import { flyInWords } from "../../src/terminal/flight/plain-flight.ts";
import { marcel, startMarcel } from "../support/marcel.ts";
import { english } from "../support/text.ts";
import { moveFromWords } from "./listener.ts";
import { wings } from "./scene.ts";

const sample = (name: string) => fileURLToPath(new URL(`../samples/mazes/${name}.lay`, import.meta.url));

it("a maze can be cleared from the words alone, which keeps a record and opens the next", async () => {
  const game = startMarcel(["wings", "--step", "--plain", "--seed", "words"]);
  expect(await game.hear()).not.toContain("The Orchard");
  let heard = await game.say("1");
  for (let moves = 0; moves < 400 && heard.includes("Nearest seed"); moves++)
    heard = await game.say(moveFromWords(heard));
  expect(heard).toMatch(/Maze cleared!.*Earned: Pick up every seed/s);
  expect(await game.say("next")).toContain("The Orchard");
  const { code, dataDir } = await game.end();
  expect(code).toBe(0);
  expect((await marcel(["wings"], { dataDir })).stdout).toMatch(
    /Kitchen Garden: \d of 3 stars\. Best score: [\d,]+\. Best time.*The Orchard/s,
  );
});

it("a loss drops the seeds, and the maze can be flown again", async () => {
  const { stdout } = await marcel(["wings", sample("garden")], { input: ["EAST", "w", "north", "retry"] });
  expect(stdout).toMatch(/get you caught: north.*Caught!.*only seed falls.*0 carried, 41 left.*0 carried, 42 left/s);
});

it("a wall or a wrong word costs no move, and the end of input saves the flight", async () => {
  const first = await marcel(["wings", sample("no-eagles")], { input: ["south", "", "dance", "east 9", "map"] });
  expect(first).toMatchObject({ code: 0, stderr: "" });
  expect(first.stdout).toMatch(/A wall is in the way.*Row 6, column 14\. Seeds: 6 carried.*%\.{6} {6}P%/s);
  const second = await marcel(["wings", sample("no-eagles")], { dataDir: first.dataDir });
  expect(second.stdout).toContain("Row 6, column 14. Seeds: 6 carried");
});

it("a bad maze is refused with its row and column, by `wings` and by `check`", async () => {
  for (const command of ["wings", "check"]) {
    const { code, stdout, stderr } = await marcel([command, sample("walled-in-seed")]);
    expect(code).toBe(1);
    expect(stdout + stderr).toContain("row 2, column 8");
  }
});

it("another file's flight leaves a paused one as it was", async () => {
  const { dataDir } = await marcel(["wings", sample("no-eagles")], { input: ["east 9"] });
  await marcel(["wings", sample("garden")], { dataDir, input: ["east"] });
  expect((await marcel(["wings", sample("no-eagles")], { dataDir })).stdout).toContain("Seeds: 6 carried");
});

it("a win that could not be saved is offered for saving until it is", async () => {
  const printed: string[] = [];
  const typed = ["plain.word.east", "plain.word.yes", "plain.word.yes"];
  const ui: any = {
    text: english,
    print: (...lines: string[]) => printed.push(...lines),
    say: (key: any, values: any) => printed.push(english.say(key, values)),
    word: (key: string) => key,
    matchWord: (word: string) => word,
    ask: async () => typed.shift(),
    attempt: (work: () => Promise<unknown>) => work().catch(() => {}),
  };
  const snapshot = wings.save(wings.create({ seed: "", maze: { type: "rows", rows: ["%P.%"] } }));
  const save = async () => (typed.length > 0 ? Promise.reject(new Error("The disk is full")) : null);
  const presenter = new FlightPresenter({ snapshot, pace: "step", save });
  await flyInWords(ui, presenter);
  expect([presenter.isSaved, printed.filter((line) => line.includes("not saved yet")).length]).toEqual([true, 2]);
});

it("one's best flight can be raced as a ghost, in words", async () => {
  const game = startMarcel(["wings", "--plain", "--seed", "words"]);
  await game.hear();
  await game.say("3");
  expect(await game.say("1")).toContain("No flight is kept for this maze.");
  let heard = await game.say("1");
  for (let moves = 0; moves < 400 && heard.includes("Nearest seed"); moves++)
    heard = await game.say(moveFromWords(heard));
  for (const line of ["back", "4"]) await game.say(line);
  expect(await game.say("1")).toContain("Your best flight");
  expect(await game.say("1")).toMatch(/Level with the ghost\.\s+The ghost is on your tile\./);
  await game.say("wait");
  expect(await game.say("wait")).toMatch(/\d seeds? behind the ghost\.\s+Ghost: \d tiles? /);
  expect((await game.end()).code).toBe(0);
});
