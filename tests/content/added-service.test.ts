import { afterAll, expect, test } from "vitest";
import { rpgBots } from "../../src/bots/rpg/built-in.ts";
import { botTools } from "../../src/bots/tools.ts";
import { rpgContent } from "../../src/rpg/built-in.ts";
import { rpgGame } from "../../src/rpg/game.ts";
import { actsOf, placeOf } from "../../src/rpg/lands.ts";
import { newCampaign } from "../../src/rpg/setup.ts";
import { testBackend, visitor } from "../support/backend.ts";
import { playUntil } from "../web/stage.ts";
import { BARD, DUNES } from "./added.ts";

const nextLands = actsOf(rpgContent)[0].map(({ id }) => id);
rpgContent.classes.push(BARD);
rpgContent.lands.unshift(DUNES);
afterAll(() => {
  rpgContent.classes.pop();
  rpgContent.lands.shift();
});

async function bard(backend = testBackend()) {
  const service = visitor(backend);
  await service.register({ login: "ana", name: "Ana", password: "feathers" });
  return { service, hero: await service.createHero({ name: "Ana", class: BARD.id }) };
}

test("an added class wins an added land through the service, and goes on to the next act", async () => {
  const { service, hero } = await bard();
  const opened = await service.startMap({ heroId: hero.id, mode: "campaign", seed: "1" });
  expect(opened.view.journey).toMatchObject({ land: DUNES.id, act: 1, stages: 1 });
  const ended = await playUntil(service, opened, () => false);
  expect(ended.view.summary).toMatchObject({ won: true, closing: "land.dunes.closing", ending: false });
  expect(ended.replayId).not.toBeNull();
  const next = await service.startMap({ heroId: hero.id, mode: "campaign" });
  expect(next.view.journey).toMatchObject({ act: 2, stage: 1 });
  expect(nextLands).toContain(next.view.journey?.land);
});

test("Classic and an accounts file refuse the added class, and name theirs", async () => {
  const refusal = { key: "play.setup.class-not-classic", values: { choices: "warrior, rogue, mage" } };
  const { service, hero } = await bard();
  await expect(service.startMap({ heroId: hero.id, mode: "classic" })).rejects.toMatchObject(refusal);
  await expect(bard(testBackend({ classicOnly: true }))).rejects.toMatchObject(refusal);
});

test.each(Object.entries(rpgBots))("the %s bot plays the added class and land", (_name, makeBot) => {
  const game = rpgGame(rpgContent);
  const state = game.create({
    mode: "campaign",
    seed: "1",
    hero: { name: null, class: BARD.id, level: 1, experience: 0 },
  });
  const bot = makeBot(botTools("1"));
  for (let step = 0; step < 300 && game.status(state) === "playing"; step++) {
    expect(game.apply(state, bot({ view: game.view(state), legal: game.legal(state) })).ok).toBe(true);
  }
});

test("a land added after the endless one is the last act, and the endless one still follows", () => {
  const content = { ...rpgContent, lands: [...rpgContent.lands.slice(1), DUNES] };
  const places = Array.from({ length: 30 }, (_, map) => placeOf(content, { ...newCampaign("normal"), map: map + 1 }));
  const last = places.findIndex((place) => place.last);
  expect(places[last].land).toBe(DUNES);
  expect(places[last + 1]).toMatchObject({ land: { id: "abyss" }, depth: 1 });
});
