import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { builtInEditions, type Edition, type Editions } from "../../src/editions/editions.ts";
import { rulebookOf } from "../../src/play/files/rulebook.ts";
import { newCampaignOffer, questChoices } from "../../src/play/presenters/adventure/menus.ts";
import { setOut } from "../../src/play/presenters/adventure/start.ts";
import type { Backend } from "../../src/play/service/backend.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { localService } from "../../src/play/service/local.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { backupOf, contents, open, restoring, said, upload } from "../files/support.ts";
import { playOut, refusal } from "../hosting/playing.ts";
import { visitor } from "../support/backend.ts";
import { withTrialEdition } from "../support/editions.ts";
import { english } from "../support/text.ts";
import { backendWith, ENDINGS, RELEASE, STORED_FORMS, unzipped } from "./release-data.ts";

const { maps, flights, accountId, challengeId, mazeId } = ENDINGS;
const PACK = (await open(readFileSync(`${RELEASE}/pack.json`))).value;

const copyOf = <Entry extends { id: string }>(entry: Entry): Entry => ({ ...structuredClone(entry), id: "newcomer" });

/** Each of these once cost players a game, a score or a backup. */
const CHANGES: Record<string, (edition: Edition) => void> = {
  "one more Classic enemy": ({ rpg }) => {
    rpg.enemies.unshift(copyOf(rpg.enemies.find(({ id }) => id === maps["classic duel"].saved.duel.enemy.id)!));
  },
  "5 more health": ({ rpg }) => {
    for (const { enemy } of rpg.modes) enemy.health = [enemy.health[0] + 5, enemy.health[1] + 5];
  },
  "an enemy removed": ({ rpg }) => {
    rpg.enemies = rpg.enemies.filter(({ id }) => id !== maps.daily.saved.duel.enemy.id);
  },
  "a stage added": ({ rpg }) => {
    rpg.lands[0]!.stages.unshift(structuredClone(rpg.lands[0]!.stages[0]!));
  },
  "a potion removed that a stored pack names": ({ rpg }) => {
    rpg.potions = rpg.potions.filter(({ id }) => id !== "elixir");
  },
  "one more campaign relic": ({ rpg }) => {
    rpg.relics.push(copyOf(rpg.relics[0]!));
  },
};
const everyChange = withTrialEdition((edition) => {
  for (const change of Object.values(CHANGES)) change(edition);
});
const SLOW = { tags: "slow" };
const TRIAL = everyChange.newest.number;

const serviceOf = (backend: Backend) => localService({ backend, accountId });

async function verdictOn(file: Uint8Array, editions: Editions, name: string) {
  const replay = readReplay(file).value!;
  return verifyReplay(replay, rulebookOf(name.startsWith("pack") ? PACK : null, await editions.load(replay.rules)));
}

async function expectRecorded(backend: Backend, name: string, gameId: string, entry: object): Promise<void> {
  const service = serviceOf(backend);
  expect(await service.history(), name).toContainEqual(expect.objectContaining({ ...entry, replayId: gameId }));
  const { file } = await service.replay({ replayId: gameId });
  expect(await verdictOn(fromBase64(file), backend.editions!, name), name).toMatchObject({ type: "verified" });
}

/** Sends the commands that the release was sent, and expects all that the release answered. */
async function expectSameMap(backend: Backend, name: string, map: any, released: any): Promise<void> {
  expect(map.edition, name).toBe(1);
  expect(map.view, name).toMatchObject(released.saved);
  let { turn, view } = map;
  for (const { command, events } of released.turns) {
    const played: any = await serviceOf(backend).send({ gameId: map.gameId, turn, command });
    expect(played.events, name).toMatchObject(events);
    ({ turn, view } = played);
  }
  expect(view, name).toMatchObject(released.ended);
  await expectRecorded(backend, name, map.gameId, released.entry);
}

async function expectEveryGameToGoOn(backend: Backend): Promise<void> {
  const service = serviceOf(backend);
  for (const [name, released] of Object.entries<any>(maps)) {
    await expectSameMap(backend, name, await service.openMap({ gameId: released.gameId }), released);
  }
  for (const [name, { gameId, commands, entry }] of Object.entries<any>(flights)) {
    await service.saveFlight({ gameId, turn: (await service.openFlight({ gameId })).turn, commands });
    await expectRecorded(backend, name, gameId, entry);
  }
  const next = await service.startMap({ heroId: ENDINGS.nextMap.heroId, mode: "campaign" });
  await expectSameMap(backend, "next map", next, ENDINGS.nextMap);

  for (const [game, { entry }] of [
    ["rpg", maps.daily],
    ["wings", flights["daily flight"]],
  ] as const) {
    const board = await service.leaderboard({ subject: { type: "daily", game }, pace: "step" });
    expect(board).toMatchObject({ edition: 1, earlier: true, standings: [{ score: entry.score, mine: true }] });
  }
  await backend.store.close();
}

describe("the data of release 1.0.0", () => {
  it("holds open duels, a boss, a relic offer and flights", () => {
    const phases = Object.values<any>(maps).map(({ saved }) => saved.duel?.enemy.rank ?? saved.phase);
    expect(phases).toEqual(expect.arrayContaining(["ordinary", "boss", "relic", "flight"]));
    expect(Object.keys(flights)).toEqual(["flight", "daily flight"]);
  });

  it.each(Object.keys(CHANGES))("goes on from a backup as the same games after %s", SLOW, async (change) => {
    await expectEveryGameToGoOn(await STORED_FORMS.backup!(withTrialEdition(CHANGES[change]!)));
  });

  it.each(Object.keys(STORED_FORMS))("goes on from its %s as the same games after every change", SLOW, async (form) => {
    await expectEveryGameToGoOn(await STORED_FORMS[form]!(everyChange));
  });

  it.each(readdirSync(RELEASE).filter((file) => file.endsWith(".replay")))("verifies its replay %s", async (file) => {
    const verdict = await verdictOn(readFileSync(`${RELEASE}/${file}`), everyChange, file);
    expect(verdict).toMatchObject({ type: "verified" });
  });

  it("goes on from a player's own backup, on a server that plays the open maps again", async () => {
    const backend = backendWith(everyChange, { hosted: true });
    const service = visitor(backend);
    await service.register({ login: "ana", password: "acorn-path" });
    expect(await upload(service, "mine.json", unzipped("player-backup.json"))).toMatchObject({ warnings: [] });
    for (const { name, openMap } of (await service.profile())!.heroes.filter((hero) => hero.openMap)) {
      expect(await service.openMap(openMap!)).toMatchObject({ edition: 1, view: maps[name!].saved });
    }
    expect(await backend.store.find("game")).toHaveLength(6);
  });
});

describe("after an update", () => {
  const updated = async () => serviceOf(await STORED_FORMS.backup!(everyChange));

  it("begins new games in the newest edition, and a campaign too once its hero asks for that", async () => {
    const service = await updated();
    const { heroId } = ENDINGS.nextMap;
    const hero = async () => (await service.profile())!.heroes.find(({ id }) => id === heroId)!;
    expect((await service.startMap({ heroId, mode: "classic" })).edition).toBe(TRIAL);
    expect((await service.startFlight({ maze: { type: "endless" }, pace: 100 })).edition).toBe(TRIAL);
    const before = await hero();
    expect(before.campaignEdition).toBe(1);
    const text = english.withContent(everyChange.newest.rpg);
    const [, goOn, offer] = questChoices(text, before);
    expect(goOn).toMatchObject({ label: "Campaign: map 6" });
    expect(offer).toMatchObject({ label: `Begin the new campaign (edition ${TRIAL})`, confirm: expect.any(String) });
    const fresh = await setOut(service, before, offer!.quest);
    expect(newCampaignOffer(text, await hero())).toBeNull();
    // Stories travel as words, so a map's content leaves them out.
    expect(fresh).toMatchObject({ edition: TRIAL, content: { ...everyChange.newest.rpg, stories: [] } });
    expect(await hero()).toMatchObject({ campaignEdition: TRIAL, level: before.level, campaign: { map: 1 } });
  });

  it("keeps a challenge and its board in the edition that it was set in", async () => {
    const service = await updated();
    await playOut(service, await service.startChallengeMap({ challengeId }));
    let { gameId, turn, edition } = await service.startChallengeMap({ challengeId });
    expect(edition).toBe(1);
    for (const { command, events } of ENDINGS.challengeTurns) {
      expect(await service.send({ gameId, turn: turn++, command })).toMatchObject({ events });
    }
    const board = await service.leaderboard({ subject: { type: "challenge", id: challengeId } });
    expect(board).toMatchObject({ editions: [1], earlier: true, standings: [{ mine: true }] });
  });

  it("starts a maze's board afresh, and still opens the earlier one with its replays", async () => {
    const service = await updated();
    const asked = { subject: { type: "maze", id: mazeId }, pace: "step" } as const;
    expect(await service.leaderboard(asked)).toMatchObject({ earlier: false, editions: [TRIAL, 1], standings: [] });
    const { earlier, standings } = await service.leaderboard({ ...asked, edition: 1 });
    expect(earlier).toBe(true);
    const { file } = await service.scoreReplay(standings[0]!);
    expect(await verdictOn(fromBase64(file), everyChange, "maze")).toMatchObject({ type: "verified" });
  });

  it("plays a rematch link in its own edition, and one of the release in edition 1", async () => {
    const service = await updated();
    const { rematch } = await playOut(service, await service.startMap({ ...ENDINGS.nextMap, mode: "classic" }));
    expect((await service.startRematch({ setup: rematch })).edition).toBe(TRIAL);
    expect((await service.startRematch({ setup: { ...rematch, edition: undefined } })).edition).toBe(1);
  });
});

describe("data from a newer edition", () => {
  async function newerData() {
    const later = backendWith(everyChange);
    const service = visitor(later);
    const { id } = await service.register({ login: "ana", password: "acorn-path" });
    const { id: heroId } = await service.createHero({ name: "Tor", class: "mage" });
    const map = await service.startMap({ heroId, mode: "campaign" });
    const flight = await service.startFlight({ maze: { type: "endless" }, pace: 100 });
    const today = backendWith(builtInEditions, { store: later.store });
    return { later, heroId, map, flight, service: localService({ backend: today, accountId: id }) };
  }

  it("is refused by name when it is a save, and left untouched", async () => {
    const { later, heroId, map, flight, service } = await newerData();
    const before = await contents(later.store);
    const attempts = [
      () => service.openMap(map),
      () => service.send({ ...map, command: { type: "explore" } }),
      () => service.startMap({ heroId, mode: "classic", replace: true }),
      () => service.startMap({ heroId, mode: "campaign", replace: true, restart: true }),
      () => service.openFlight(flight),
      () => service.startFlight({ maze: { type: "endless" }, pace: 100 }),
    ];
    for (const attempt of attempts) {
      const error = await attempt().catch((thrown) => thrown);
      expect(error).toEqual(refusal("editions.newer.game"));
      expect(error.values).toEqual({ edition: TRIAL, newest: TRIAL - 1 });
    }
    expect(await contents(later.store)).toEqual(before);
  });

  it("is refused by name when it is a backup, and nothing of it is stored", async () => {
    const backend = backendWith(builtInEditions);
    const { errors } = await restoring(backend, await backupOf((await newerData()).later));
    expect(errors).toHaveLength(1);
    expect(said(errors)).toContain(`edition ${TRIAL}`);
    expect(await backend.store.find("account")).toEqual([]);
  });
});
