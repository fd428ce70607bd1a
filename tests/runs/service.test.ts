import { describe, expect, it } from "vitest";
import { rulebookOf } from "../../src/play/files/rulebook.ts";
import { sequelsOf } from "../../src/play/presenters/adventure/menus.ts";
import { aftermathWords } from "../../src/play/presenters/runs/aftermath.ts";
import { weeklyWords } from "../../src/play/presenters/runs/starting.ts";
import { titleMenu } from "../../src/play/presenters/title.ts";
import { fromBase64 } from "../../src/play/service/base64.ts";
import { WEEK_MS } from "../../src/play/service/community/contests.ts";
import { update } from "../../src/play/service/store.ts";
import { readReplay } from "../../src/replay/read.ts";
import { verifyReplay } from "../../src/replay/verify.ts";
import { optionWords } from "../../src/text/rpg/options.ts";
import { runPicture } from "../../src/text/runs/picture.ts";
import { reportLines, runCommand } from "../../src/text/runs/report.ts";
import { svgOf } from "../../src/text/runs/shapes.ts";
import { upload } from "../files/support.ts";
import { refusal } from "../hosting/playing.ts";
import { visitor } from "../support/backend.ts";
import { english } from "../support/text.ts";
import { playOn, playRun, runner } from "./playing.ts";

const DEADLY = 5000;
const WARRIOR = { class: "warrior" };

describe("a short run", () => {
  it("ends with one summary, one history entry and one replay that verifies", async () => {
    const { service, backend } = await runner();
    const first = await playOn(service, await service.startRun(WARRIOR));
    expect(first).toMatchObject({ seed: null, rematch: null, replayId: null, view: { status: "won" } });
    expect(await service.history()).toEqual([]);

    const last = await playRun(service, first);
    const report = last.aftermath!.report!;
    expect(report).toMatchObject({ won: true, seed: last.seed, relics: last.view.hero.relics, moment: { won: true } });
    expect(report.route).toHaveLength(3);
    expect(await service.history()).toMatchObject([{ won: true, score: report.score, game: { run: report } }]);
    const replay = readReplay(fromBase64((await service.replay({ replayId: last.replayId! })).file)).value!;
    expect(verifyReplay(replay, rulebookOf(null, backend.editions!.newest))).toMatchObject({ type: "verified" });
    expect((await service.collection()).records).toEqual([
      { mode: "run", class: "warrior", ladder: 0, played: 1, won: 1, best: report.score },
    ]);
  });

  it("is over at a loss, says what went wrong, and offers another", async () => {
    const { service } = await runner(DEADLY);
    const lost = await playRun(service, await service.startRun(WARRIOR));
    expect(lost.aftermath?.report).toMatchObject({ won: false, moment: { won: false, map: 1 } });
    expect(aftermathWords(english, lost).advice?.lines.length).toBeGreaterThan(0);
    expect((await service.profile())?.openRuns).toEqual([]);
    const [again] = sequelsOf(english, service, lost);
    expect(await again!.start()).toMatchObject({ mode: "run", turn: 0, view: { journey: { map: 1 } } });
  });

  it("counts as played when its first duel is lost, and not when it is given up at once", async () => {
    const { service } = await runner(DEADLY);
    await service.startRun(WARRIOR);
    const run = await service.startRun({ ...WARRIOR, replace: true });
    expect((await service.collection()).records).toEqual([]);
    const fallen = await playOn(service, run, ({ phase }) => phase === "fallen");
    const decline = fallen.view.options.find(({ command }) => command.type === "decline")!;
    expect(optionWords(english, fallen.view, decline).about).toBe("End this run.");
    const lost = await playOn(service, fallen, undefined, () => decline.command);
    expect(lost.aftermath?.report?.route).toMatchObject([{ duels: 0 }]);
    expect(lost.aftermath?.feats).toContain("first-run");
  });

  it("is the same from a seed with spaces around it", async () => {
    const { service } = await runner();
    const { view } = await service.startRun({ ...WARRIOR, seed: "k7m2xq9a~ff" });
    const pasted = await service.startRun({ ...WARRIOR, seed: " k7m2xq9a~ff ", replace: true });
    expect(pasted).toMatchObject({ view, seed: "k7m2xq9a~ff" });
  });

  it("goes on to one next map, however often that is asked for", async () => {
    const { service } = await runner();
    const { gameId } = await playOn(service, await service.startRun(WARRIOR));
    const [one, other] = await Promise.all([service.continueRun({ gameId }), service.continueRun({ gameId })]);
    expect(other.gameId).toBe(one.gameId);
    expect(await service.continueRun({ gameId })).toMatchObject({ gameId: one.gameId, view: { journey: { map: 2 } } });
  });

  it("is given up only when asked, between two maps too, and then counts as lost", async () => {
    const { service } = await runner();
    await playOn(service, await service.startRun(WARRIOR));
    await expect(service.startRun(WARRIOR)).rejects.toEqual(refusal("runs.open"));
    await service.startRun({ ...WARRIOR, replace: true });
    expect(await service.history()).toMatchObject([{ won: false, game: { mode: "run" } }]);
  });

  it("makes way for a new one when its save is damaged between two maps", async () => {
    const { service, backend } = await runner();
    const { gameId } = await playOn(service, await service.startRun(WARRIOR));
    const game = (await backend.store.get("game", gameId))!;
    await backend.store.commit([update("game", game, { snapshot: { ...game.snapshot, state: {} } })]);
    expect(await service.startRun({ ...WARRIOR, replace: true })).toMatchObject({ turn: 0 });
  });

  it("is the title's first offer, until there is a game to go on with", async () => {
    const { service } = await runner();
    const first = async () => {
      const context = { profile: await service.profile(), welcome: await service.welcome(), hasServer: false };
      return titleMenu(english, { ...context, frontEnd: "browser" }).items[0]?.id;
    };
    const { id: heroId } = await service.createHero({ name: "Tor", class: "mage" });
    expect(await first()).toBe("run");
    await service.startRun(WARRIOR);
    expect(await first()).toBe("continue-run");
    await service.startMap({ heroId, mode: "campaign" });
    expect(await first()).toBe("continue");
  });

  it("is the same for a friend with the seed, whatever each has opened", async () => {
    const { service, player } = await runner();
    const own = await playRun(service, await service.startRun(WARRIOR));
    const friend = await player("bogdan");
    await friend.saveSettings({ openAll: true });
    const shared = await playRun(friend, await friend.startRun({ ...WARRIOR, seed: own.seed! }));
    expect(own.seed).toContain("~");
    expect(shared.aftermath?.report).toEqual(own.aftermath?.report);
  });

  it.each([false, true])(
    "comes back from a player's backup in a duel and between maps (server: %s)",
    async (hosted) => {
      const { service } = await runner();
      const between = await playOn(service, await service.startRun(WARRIOR));
      const early = await service.downloadData();
      const duel = await playOn(service, await service.continueRun(between), (view) => view.duel !== null);
      for (const [{ file }, { view }] of [
        [early, between],
        [await service.downloadData(), duel],
      ] as const) {
        const { service: elsewhere } = await runner(10, { hosted });
        expect(await upload(elsewhere, "mine.json", file)).toMatchObject({ warnings: [] });
        const [run] = (await elsewhere.profile())!.openRuns;
        expect((await elsewhere.openMap(run!)).view).toEqual(view);
        expect((await playRun(elsewhere, await elsewhere.continueRun(run!))).aftermath?.report?.won).toBe(true);
      }
    },
  );

  it("is shown as text and as a picture in which a seed stays text", async () => {
    const { service } = await runner();
    const seed = `<b>&'; rm x`;
    const report = (await playRun(service, await service.startRun({ ...WARRIOR, seed }))).aftermath!.report!;
    expect(runCommand(report)).toBe(`marcel play --mode run --guest --class warrior --seed='<b>&'\\''; rm x'`);
    const lines = reportLines(english, report, "LINK").join("\n");
    for (const part of ["Route:", "Techniques:", "Relics:", "The deciding moment:", seed, "LINK"])
      expect(lines).toContain(part);
    expect(svgOf(runPicture(english, report))).toContain("Seed: &#60;b&#62;&#38;");
  });
});

describe("the ladder", () => {
  it("opens a step at a time, for the class that won", async () => {
    const { service } = await runner();
    await expect(service.startRun({ ...WARRIOR, ladder: 1 })).rejects.toEqual(refusal("runs.locked.step"));
    await expect(service.startRun({ ...WARRIOR, ladder: 16 })).rejects.toMatchObject({ values: { most: 15 } });
    const won = await playRun(service, await service.startRun(WARRIOR));
    expect(won.aftermath?.openedStep).toBe(1);
    expect((await service.collection()).steps).toMatchObject({ warrior: 1, mage: 0 });
    expect((await service.startRun({ ...WARRIOR, ladder: 1 })).view.journey?.ladder).toBe(1);

    const campaignFor = async (heroClass: string) =>
      service.startMap({
        heroId: (await service.createHero({ name: "", class: heroClass })).id,
        mode: "campaign",
        ladder: 1,
      });
    expect((await campaignFor("warrior")).view.journey?.ladder).toBe(1);
    await expect(campaignFor("mage")).rejects.toEqual(refusal("runs.locked.step"));
  });

  it("lets a friend's seed be played on any step, which sets no record", async () => {
    const { service } = await runner();
    const won = await playRun(service, await service.startRun({ ...WARRIOR, ladder: 7, seed: "friend" }));
    expect(won.aftermath?.report).toMatchObject({ won: true, ladder: 7 });
    expect(await service.collection()).toMatchObject({ records: [], steps: { warrior: 0 } });
    expect(await sequelsOf(english, service, won)[0]!.start()).toMatchObject({ seed: "friend" });
  });
});

describe("the weekly run", () => {
  const board = (ladder: number, day?: string) => ({ subject: { type: "weekly", ladder, day } }) as const;

  it("ranks one attempt on each step's own board, and hides its replays until then", async () => {
    const { service: ana, player, backend } = await runner(10, { hosted: true });
    const bogdan = await player("bogdan");
    const first = await ana.startWeeklyRun({ ladder: 2 });
    expect((await bogdan.startWeeklyRun({ ladder: 2 })).view).toEqual(first.view);
    const { setup } = (await backend.store.get("game", first.gameId)) as any;
    expect(setup.campaign.locked).toBeUndefined();
    await playOn(bogdan, await bogdan.startWeeklyRun({ ladder: 2 }));
    await expect(bogdan.startRun({ ...WARRIOR, seed: setup.seed })).rejects.toEqual(refusal("runs.seed.weekly"));

    const { score, seed } = (await playRun(ana, first)).aftermath!.report!;
    expect(seed).toBeNull();
    expect(await bogdan.leaderboard(board(2))).toMatchObject({
      standings: [{ name: "ana", score }],
      replaysOpen: false,
    });
    expect((await ana.leaderboard(board(0))).standings).toEqual([]);
    expect(await ana.weeklyRun({ ladder: 2 })).toMatchObject({ state: "played", ranked: false, score });
    expect((await ana.startWeeklyRun({ ladder: 2 })).ranked).toBe(false);
    expect(await bogdan.startWeeklyRun({ ladder: 2 })).toMatchObject({ ranked: true, view: { journey: { map: 2 } } });
  });

  it("says that it ends a guest's practice, which then goes into the history", async () => {
    const service = visitor((await runner(10, { hosted: true })).backend);
    await service.playAsGuest();
    await playOn(service, await service.startWeeklyRun({}));
    await service.register({ login: "bogdan", password: "acorn-path" });
    expect(weeklyWords(english, await service.weeklyRun({})).status).toContain("ends the earlier one");
    expect(await service.startWeeklyRun({})).toMatchObject({ ranked: true, turn: 0 });
    expect(await service.history()).toMatchObject([{ purpose: "weekly", won: false }]);
  });

  it("changes on Monday, and keeps the last week's board", async () => {
    const clock = { now: Date.parse("2027-03-07T22:00:00Z") };
    const { service } = await runner(DEADLY, { now: () => clock.now });
    const sunday = await service.weeklyRun({});
    await playRun(service, await service.startWeeklyRun({}));
    clock.now += 4 * 3600_000;
    const monday = await service.weeklyRun({});
    expect(monday).toMatchObject({ state: "fresh", ranked: true, endsAt: sunday.endsAt + WEEK_MS });
    expect(monday.class).not.toBe(sunday.class);
    expect((await service.leaderboard(board(0))).standings).toEqual([]);
    expect((await service.leaderboard(board(0, "2027-03-01"))).standings).toHaveLength(1);
  });
});

describe("help", () => {
  it("is offered after a loss, a level at a time, is shown on the summary, and can be put down", async () => {
    const { service } = await runner();
    const { id: heroId } = await service.createHero({ name: "", class: "rogue" });
    const lose = (map: any) => playOn(service, map, undefined, () => ({ type: "surrender" }));
    let map = await service.startMap({ heroId, mode: "campaign", help: true });
    expect(map.view.journey?.help).toBeUndefined();
    for (const level of [1, 2]) {
      map = await sequelsOf(english, service, await lose(map))[1]!.start();
      expect(map.view.journey?.help).toBe(level);
    }
    const lost = await lose(map);
    expect(aftermathWords(english, lost).helped).toContain("Marcel’s supper");
    const sequels = sequelsOf(english, service, lost);
    expect(sequels.map(({ label }) => label)).toEqual([
      "Try this map again",
      "Try again with more help",
      "Try again with no help",
    ]);
    expect((await sequels[2]!.start()).view.journey?.help).toBeUndefined();
  });
});
