import { describe, expect, test } from "vitest";
import { MAX_CODE } from "../../src/workshop/ids.ts";
import { ANSWERS, filled } from "./answers.ts";
import { workshop } from "./support.ts";

const js = (body: string) => `export function score({ touchingPowerUp, touchingSeed }) {\n${body}\n}`;
const py = (body: string) => `def score(touchingPowerUp, touchingSeed):\n${body.replace(/^/gm, "    ")}`;

const MISTAKES = {
  javascript: [
    ["an endless loop", js("let n = 0;\nwhile (true) n++;"), /^Line 3: This loop did not end/],
    ["an endless loop round a short one", js("for (;;) {\nfor (let n = 0; n < 9; n++) {}\n}"), /^Line 2: This loop/],
    [
      "an endless loop inside a short one",
      js("for (let n = 0; n < 9; n++) {\ndo {} while (true);\n}"),
      /^Line 3: This loop/,
    ],
    [
      "an endless loop that catches",
      js("while (true) {\ntry { while (true) {} } catch {}\n}"),
      /This loop did not end/,
    ],
    ["an endless loop outside any function", "\nwhile (true) {}", /^Line 2: This loop/],
    ["a flood", js('while (true) {\nconsole.log("hello");\n}'), /^Line 3: This printed far too much/],
    ["a syntax error", js("\nreturn touchingSeed or touchingPowerUp;"), /^Line 3: This can’t be read/],
    ["a number for a boolean", js("\nreturn 1;"), /^Line 3: This function should give true or false.*gave 1/],
    ["no return", js("touchingSeed;"), /^Line 1: .*gave no value/],
    ["a misspelt field", js("\nreturn {}.touchingSed;"), /^Line 3: .*gave no value.*misspelt/],
    ["curly quotes", js("return “yes”;"), /^Line 2: .*curly quote/],
    ["a return after the end", `${js("")}\nreturn true;`, /^Line 4: .*outside your function/],
    ["a promise", "export async function score() {\nreturn true;\n}", /^Line 2: .*Promise/],
    ["endless recursion", js("return score({});"), /^Line [12]: A function keeps calling itself/],
    ["no export", "function score() {}", /^Line 1: The game can’t find your function score.*export/],
    ["Python's True", js("return True;"), /^Line 2: Nothing is called True.*true, false and null/],
    ["code past the limit", " ".repeat(MAX_CODE + 1), /too long. The limit is 50,000/],
    ["leaving the process", js("process.exit(0);"), /so it was stopped/],
  ],
  python: [
    ["an endless loop", py("n = 0\nwhile True:\n    n += 1"), /^Line 3: This loop did not end/],
    [
      "an endless loop round a short one",
      py("while True:\n    for n in range(9):\n        pass"),
      /^Line 2: This loop/,
    ],
    [
      "an endless loop that catches",
      py("while True:\n    try:\n        while True: pass\n    except: pass"),
      /This loop did not end/,
    ],
    ["an endless comprehension", py("return any(n < 0 for n in range(10**18))"), /^Line 2: This loop/],
    ["a flood", py('while True:\n    print("hello")'), /^Line 3: This printed far too much/],
    ["a syntax error", py("if touchingSeed\n    return True"), /^Line 2: This can’t be read.*colon/],
    ["a wrong indent", py("x = 1\n  return True"), /^Line 3: The spaces/],
    ["a number for a boolean", py("\nreturn 1"), /^Line 3: This function should give True or False.*gave 1/],
    ["printing for returning", py("print(touchingSeed)"), /^Line 1: .*gave no value/],
    ["a set", py("return {1}"), /^Line 2: .*gave \{1\}/],
    ["endless recursion", py("return score(True, True)"), /^Line 2: A function keeps calling itself/],
    ["JavaScript's true", py("return true"), /^Line 2: Nothing is called true.*True, False and None/],
    ["asking for input", py("return input()"), /^Line 2: .*nobody here to type/],
    ["curly quotes", py("return “True”"), /^Line 2: .*curly quote/],
    ["a return at the margin", `${py("x = 1")}\nreturn x`, /^Line 3: .*outside your function.*four spaces/],
    ["leaving the process", py("raise SystemExit"), /^Line 2: .*SystemExit/],
    ["one endless operation", py("return sum(range(10**18))"), /so it was stopped/],
  ],
} as const;

describe.each(["javascript", "python"] as const)("in %s", (language) => {
  const { check } = workshop(language);

  test.each<readonly [string, string, RegExp]>(MISTAKES[language])(
    "%s gets a sentence, and the next code runs",
    async (_name, code, sentence) => {
      expect((await check("score", code)).said).toMatch(sentence);
      expect((await check("score", filled("score", language, ANSWERS.score.right))).passed).toBe(true);
    },
    120_000,
  );

  test.runIf(language === "javascript")("a bot without its last line is told what to put back", async () => {
    const { said } = await check("east", 'function bot() {\n  return { type: "step", direction: "east" };\n}');
    expect(said).toContain("export default (tools) => ({ view, legal }) => bot(view, legal, tools);");
  });

  test("a bot that wins by rule of thumb has not passed the lesson on the model", async () => {
    const { passed, said } = await check("forecast", filled("duel", language, ANSWERS.duel.right));
    expect([passed, said]).toEqual([false, expect.stringContaining("never looks ahead")]);
  }, 60_000);

  test.runIf(language === "python").each([
    ["lose", "def lose(touching_eagle, power_up_active):\n    return touching_eagle and not power_up_active"],
    ["lose", 'def lose(state):\n    return state["touchingEagle"] and not state["powerUpActive"]'],
    ["bonusPoints", "def bonus_points(lifted, touching):\n    return lifted and touching"],
  ] as const)("%s may be written in Python's own style", async (id, code) => {
    expect((await check(id, code)).said).toBe("");
  });
});
