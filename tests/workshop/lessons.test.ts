import { describe, expect, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { CODE_LANGUAGES, LESSON_IDS } from "../../src/workshop/ids.ts";
import { lessonWords } from "../../src/workshop/sentences.ts";
import { stubOf } from "../../src/workshop/stubs.ts";
import { english } from "../support/text.ts";
import { ANSWERS, filled } from "./answers.ts";
import { workshop } from "./support.ts";

describe.each(CODE_LANGUAGES)("in %s", (language) => {
  const { check } = workshop(language);

  test.each(LESSON_IDS)(
    "%s: the stub fails, a right answer passes, and each wrong one is told why",
    async (id) => {
      const stub = await check(id, stubOf(english, id, language));
      expect(stub.passed).toBe(false);
      expect(stub.said).toMatch(/should give|ran out of steps|wall|caught the bird|hero fell/);

      expect(await check(id, filled(id, language, ANSWERS[id].right))).toMatchObject({ said: "", passed: true });

      expect(ANSWERS[id].wrong.length).toBeGreaterThanOrEqual(3);
      for (const [filling, message] of ANSWERS[id].wrong) {
        const wrong = await check(id, filled(id, language, filling));
        expect.soft(wrong.passed, String(filling)).toBe(false);
        expect.soft(wrong.said, String(filling)).toMatch(new RegExp(message, "i"));
      }
    },
    120_000,
  );
});

test("a lesson in Python shows no JavaScript, and every language quotes the same code", () => {
  const codeIn = (lang: string, id, language) => {
    const { paragraphs, hints } = lessonWords({ text: loadText(lang), language }, id);
    return [...paragraphs, ...hints].flatMap((sentence) => sentence.match(/`[^`]+`/g) ?? []);
  };
  for (const id of LESSON_IDS) {
    expect(codeIn("en", id, "python").join(" ")).not.toMatch(
      /&&|\|\||===|\b(null|true|false|Math|console)\b|(view|player)\.\w/,
    );
    const isExpression = (code: string) => /[(=&>]/.test(code);
    const expressions = (lang: string) => [...new Set(codeIn(lang, id, "javascript").filter(isExpression))].sort();
    for (const lang of offeredLanguages()) expect(expressions(lang), `${lang} ${id}`).toEqual(expressions("en"));
  }
});
