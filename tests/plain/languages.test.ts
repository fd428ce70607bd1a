import { describe, expect, test } from "vitest";
import { loadText, offeredLanguages, readCatalogue } from "../../src/cli/languages.ts";
import { LineUi } from "../../src/terminal/plain/line-ui.ts";
import { VERBS, verbIn } from "../../src/terminal/plain/verbs.ts";
import { createText, type Text } from "../../src/text/text.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { fileWith, guestGame } from "./player.ts";

const talkIn = (text: Text) =>
  new LineUi({ service: visitor(testBackend()), text, langChosen: true, languages: [], loadText });

test("a language's own words work with or without their accents, and never hide an English one", () => {
  const words = { "plain.word.ice": "gheață", "plain.word.north": "উত্তর", "plain.word.buy": "cumpără, c" };
  const talk = talkIn(createText("ro", { ...readCatalogue("en"), ...words }));
  const meanings = ["GHEAȚĂ", "gheata", "gheaţă", "ice", "উত্তর", "nor", "cum", "c"].map((typed) =>
    verbIn(talk, typed, VERBS),
  );
  expect(meanings).toEqual(["ice", "ice", "ice", "ice", "north", "north", "buy", "cast"]);
});

test.each([
  ["ro", "mergi spre est"],
  ["bn", "পূর্ব দিকে যাও"],
])("a sentence in %s is a step: %s", async (lang, sentence) => {
  const { game } = await guestGame(["--map", fileWith("map.txt", "PNF")]);
  await game.say(`language ${lang}`);
  const text = loadText(lang);
  const walked = text.say("rpg.event.walked", { steps: 1, direction: text.say("rpg.direction.east") });
  expect(await game.say(sentence)).toContain(walked);
});

describe.each(offeredLanguages())("in %s", (lang) => {
  const text = loadText(lang);

  test("the word shown for each command is one word, and means that command, as the English one does", () => {
    const talk = talkIn(text);
    for (const verb of VERBS) {
      const shown = talk.word(`plain.word.${verb}`);
      expect(shown).toMatch(/^\S+$/);
      expect([verbIn(talk, shown, VERBS), verbIn(talk, verb, VERBS)]).toEqual([verb, verb]);
    }
  });

  test("a game goes on after a change of language, which is kept", async () => {
    const flags = ["--map", fileWith("map.txt", "PNNF")];
    const { game } = await guestGame(flags);
    expect(await game.say(`language ${lang}`)).toContain(text.say("menu.classic"));
    const walked = text.say("rpg.event.walked", { steps: 1, direction: text.say("rpg.direction.east") });
    expect(await game.say("east")).toContain(walked);
    expect(await game.say(talkIn(text).word("plain.word.east"))).toContain(walked);
    await game.end();
    expect((await guestGame(flags, { dataDir: game.dataDir })).opening).toContain(text.say("rpg.mighty-magician"));
  });
});
