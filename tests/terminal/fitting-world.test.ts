import { expect, test } from "vitest";
import { loadText, offeredLanguages } from "../../src/cli/languages.ts";
import { DEFAULT_SETTINGS } from "../../src/play/service/settings.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import type { RpgView } from "../../src/rpg/view.ts";
import { drawBoard } from "../../src/terminal/adventure/draw.ts";
import { Canvas } from "../../src/terminal/screen/canvas.ts";
import { enemyTraits, intentLine } from "../../src/text/rpg/enemy.ts";
import { optionWords } from "../../src/text/rpg/options.ts";
import { scenePassage } from "../../src/text/rpg/scene.ts";
import { duel, scene } from "../rpg/scene.ts";

const { enemies, events, lands, classes, eliteTraits = [] } = rpgContent;
const techniques = classes[0].techniques.slice(0, 4).map(({ id }) => ({ id, rank: 0 }));
const staging = { content: rpgContent, level: 20, techniques, coins: 500, relics: ["oak-heart"] };
const longest = eliteTraits.reduce((one, other) => (other.about.length > one.about.length ? other : one));

/** Each enemy against a hero with every slot filled: a boss as it is, and any other as the wordiest elite. */
const duels = enemies
  .filter(({ land }) => lands.some(({ id }) => id === land))
  .flatMap(({ id, phases }) =>
    [1, 2, 3].map((intent): RpgView => {
      const { view } = duel({ ...staging, enemy: id }).set({ intent });
      const enemy = { ...view.duel!.enemy, ...(!phases && { rank: "elite" as const, eliteTrait: longest.id }) };
      return { ...view, hint: null, duel: { ...view.duel!, enemy } };
    }),
  );

function arriving(rows: string, more: object): RpgView {
  const staged = scene(rows, { ...staging, ...more });
  staged.play("east");
  while (["technique", "relic"].includes(staged.view.phase)) staged.play("leave");
  return staged.view;
}

const choices = [
  // With a drawback to lift, so that every choice is on offer and shows what it does.
  ...events.map(({ id }) => arriving("PVF", { event: id, map: 2, relics: [...staging.relics, "vampire-cape"] })),
  ...[1, 3, 4, 8].flatMap((map) => [..."abc"].map((seed) => arriving("PF", { map, seed }))),
];

test.each(offeredLanguages())("at 80×24 no enemy's traits, event or route is cut, in %s", { tags: "slow" }, (lang) => {
  const text = loadText(lang);
  const ui: any = { text, settings: DEFAULT_SETTINGS };
  const cut = new Map<string, string>();
  for (const view of [...duels, ...choices]) {
    const canvas = new Canvas(80, 23);
    drawBoard(canvas, canvas, { ui, text, view, log: [], selected: 0 });
    const shown = Array.from({ length: 23 }, (_, y) => canvas.chars.slice(y * 80, y * 80 + 80).join("")).join("\n");
    const sentences = view.duel
      ? [intentLine(text, view.duel, view.hero.health), ...enemyTraits(text, view.duel.enemy)].map((each) => each.text)
      : [
          ...scenePassage(text, view).lines.map((each) => each.text),
          ...view.options.map((option) => optionWords(text, view, option).effects.slice(1)),
        ];
    if (sentences.flatMap((sentence) => sentence.split(" ")).some((word) => !shown.includes(word)))
      cut.set(view.duel?.enemy.id ?? view.event?.id ?? `route after map ${view.journey?.map}`, shown);
  }
  expect([...cut.keys()], [...cut.values()].slice(-2).join("\n")).toEqual([]);
});
