import { readFileSync } from "node:fs";
import type { Browser, Page } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { remove } from "../../src/play/service/store.ts";
import type { MessageKey } from "../../src/text/keys.ts";
import { LESSON_IDS } from "../../src/workshop/ids.ts";
import { marcelWeb, testClient } from "../server/site.ts";
import { accessFaults, DESKTOP, launchBrowser, openPage, PHONE } from "../support/browser.ts";
import { marcel, tempDir } from "../support/marcel.ts";
import { hasPostgres, startPostgres } from "../support/postgres.ts";
import { english } from "../support/text.ts";
import { layoutFaults } from "../web/layout.ts";
import { finder, go, openStage, signIn } from "../web/stage.ts";
import { enrolled } from "./community.ts";
import { playOut } from "./playing.ts";

const MARKUP = "<img src=x onerror=alert(1)>";
const MAP = { title: "Week 1", game: { kind: "rpg", mode: "classic", class: "rogue" } } as const;

let browser: Browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

async function open(url: string, size: object = DESKTOP) {
  const { page, context, faults } = await openPage(browser, url, { reducedMotion: "reduce", ...size });
  onTestFinished(() => context.close());
  const find = finder(page);
  return {
    page,
    find,
    tab: (key: MessageKey) =>
      page
        .locator(".desk-tabs")
        .getByRole("button", { name: english.say(key) })
        .click(),
    isSound: async () => expect([...faults, ...(await accessFaults(page)), ...(await layoutFaults(page))]).toEqual([]),
    async enter(login: string | null, password: string) {
      if (login !== null) await find.field("menu.field.login").fill(login);
      await find.field("menu.field.password").fill(password);
      await find.button("menu.account.sign-in").click();
    },
  };
}

async function downloaded(page: Page, press: Promise<void>): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent("download"), press]);
  return readFileSync(await download.path(), "utf8");
}

async function stagedDesk() {
  const stage = await openStage();
  onTestFinished(stage.stop);
  const teacher = await stage.player("Teacher");
  await stage.makeHost(teacher);
  return { stage, teacher };
}

async function lesson(setting: { dataDir?: string; env?: Record<string, string> }) {
  const password = /password is (\S+)/.exec((await marcel(["host", "grant", "teacher"], setting)).stdout)![1]!;
  const { address } = await marcelWeb(["--no-registration", "--public-url", "http://school.test/"], setting);
  const desk = await open(address, { ...DESKTOP, timezoneId: "Asia/Dhaka" });
  const { page, find, tab, isSound } = desk;
  await go(page, "sign-in");
  await desk.enter("teacher", password);
  await find.link("hosting.class").click();

  const names = ["Ștefan Țurcanu", "=SUM(A1)", MARKUP, ...Array.from({ length: 27 }, (_, at) => `Pupil ${at}`)];
  const rows = names.map((name, at) => `${at + 1}\t${name}\t${at < 20 ? "7A" : "7B"}\tpupil${at}@example.org`);
  await find.field("desk.enrol.list").fill(["Nr.\tName\tClass\tE-mail", ...rows].join("\n"));
  await page.getByRole("cell", { name: "stefan.turcanu" }).waitFor();
  await isSound();
  await find.button("desk.enrol.create", { count: 30 }).click();
  await page.locator(".slip").nth(29).waitFor();
  await page.reload();
  await page.locator(".slip .qr").nth(29).waitFor();
  await isSound();
  await page.emulateMedia({ media: "print" });
  expect(await page.locator(".slip:visible").count()).toBe(30);
  expect(await page.locator(".button:visible").count()).toBe(0);
  const slips = await Promise.all(
    (await page.locator(".slip").all()).map((slip) => slip.locator("dd").allInnerTexts()),
  );
  expect(new Set(slips.map(([place]) => place))).toEqual(new Set(["school.test"]));
  await page.emulateMedia({ media: "screen" });

  const students = await Promise.all(
    slips.map(async ([, login, password]) => {
      const { service } = testClient(address);
      await service.signIn({ login: login!, password: password! });
      return Object.assign(service, { login });
    }),
  );
  const stefan = students.find(({ login }) => login === "stefan.turcanu")!;
  await find.field("desk.group").selectOption({ label: "7A (20)" });
  await tab("desk.tab.challenges");
  await find.field("hosting.challenge.title").fill(MARKUP);
  await page.getByRole("radio", { name: "Classic" }).check();
  await find.field("desk.challenge.closes").selectOption("10");
  await find.button("desk.challenge.set-for", { group: "7A" }).click();
  await page.locator('.seat[data-state="signed-in"]').nth(19).waitFor();
  expect(await page.locator(".timing").innerText()).toMatch(/(?:10:00|\d:\d\d) left/);
  expect(await students.at(-1)!.challenges()).toEqual([]);

  const challengeId = (await stefan.challenges())[0]!.id;
  const first = await stefan.startChallengeMap({ challengeId });
  await page.locator('.seat[data-state="playing"] a').click();
  await find.heading("hosting.watch.title", { name: "Ștefan Țurcanu" }).waitFor();
  await playOut(stefan, first, 8);
  const second = await stefan.startChallengeMap({ challengeId });
  await page.waitForURL(({ hash }) => hash.includes(second.gameId));
  await find.link("menu.back").click();
  await page.locator(".seat").nth(19).waitFor();
  await isSound();

  await find.link("desk.projector").click();
  await page.locator(".projector .standing").waitFor();
  const others = students.slice(0, 20).filter((each) => each !== stefan);
  await Promise.all(others.map(async (each) => playOut(each, await each.startChallengeMap({ challengeId }))));
  await page.locator(".projector .standing").nth(9).waitFor();
  await isSound();
  await find.link("menu.back").click();
  await find.button("desk.challenge.close-now").click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: english.say("desk.challenge.close-now") })
    .click();
  await page.locator('.timing[data-phase="closed"]').waitFor();
  await playOut(stefan, second);

  await tab("desk.tab.students");
  await find.button("hosting.class.reset", { name: "Ștefan Țurcanu" }).click();
  await find.button("desk.renew.yes", { count: 1 }).click();
  const renewed = await page.locator(".dialog .slip dd").last().innerText();
  await find.button("web.close").click();
  expect(await stefan.profile()).toBeNull();
  const pupil = await open(`${address}#/sign-in?login=stefan.turcanu&next=%23/teacher`, PHONE);
  await pupil.enter(null, renewed);
  expect(await pupil.page.getByRole("alert").innerText()).toBe(english.say("hosting.class.hosts-only"));

  await tab("desk.tab.results");
  const csv = await downloaded(page, find.button("hosting.class.progress-csv").click());
  expect(csv.trim().split("\r\n")).toHaveLength(21);
  expect(csv).toContain('"Last played (Asia/Dhaka)"');
  expect(csv).toContain(`\r\n"'=SUM(A1)","sum.a1","7A",`);
  const [, time] = /"Ștefan Țurcanu","stefan\.turcanu","7A",0,0,0,0,0,\d+,2,"(.*)"/.exec(csv)!;
  expect(Math.abs(Date.parse(`${time}+06:00`) - Date.now())).toBeLessThan(600_000);
  await page.setViewportSize(PHONE.viewport);
  await page.locator(".pupil").first().waitFor();
  await isSound();
  await page.getByRole("link", { name: "Ștefan Țurcanu" }).click();
  await page.getByText(english.say("desk.work.late")).waitFor();
  await page.locator(".standing a").first().click();
  await find.button("bots.player.verify").waitFor();
}

test("a lesson runs from the class list to the CSV, on SQLite", { timeout: 400_000 }, () =>
  lesson({ dataDir: tempDir() }),
);

test.runIf(hasPostgres())("and on PostgreSQL", { timeout: 400_000 }, async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.stop);
  await lesson({ env: { MARCEL_DATABASE_URL: await postgres.database() } });
});

test("the page reads the samples, asks about an unclear list, and moves, exports and removes a group", async () => {
  const { stage, teacher } = await stagedDesk();
  const { page, find, tab, isSound } = await open(`${stage.url}#/teacher`);
  await signIn(page, "Teacher");
  for (const [file, logins] of Object.entries({
    "numbered-columns.tsv": ["ilinca.soimu", "mihnea.tarca", "oana.vrabie"],
    "semicolons.csv": ["lucja.sroka", "isil.serce", "soren.spurv"],
    "quoted.csv": ["ada.lark", "mary.ellen.wren", "tom.finch"],
    "names-only.txt": ["ada.lark", "ada.lark2", expect.stringMatching(/^[a-z]+\.[a-z]+$/), "tom.finch"],
  })) {
    await page.locator(".enrol input[type=file]").setInputFiles(`tests/samples/class-lists/${file}`);
    await expect.poll(() => page.locator("td.typed").allInnerTexts(), { timeout: 30_000 }).toEqual(logins);
  }
  await find.field("desk.enrol.list").fill("Soyad;Ad\nLark;Ada\nFinch;Tom");
  await page.getByText("It is not clear which columns").waitFor();
  await page.getByLabel("Column 1").selectOption("last");
  await page.getByRole("checkbox", { name: "Ad Soyad" }).uncheck();
  await find.field("desk.enrol.group").fill("7B");
  expect((await teacher.roster({})).people).toHaveLength(1);
  await find.button("desk.enrol.create", { count: 2 }).dblclick();
  await page.getByText(english.say("desk.slips.unreachable")).waitFor();
  await find.button("desk.slips.dismiss").click();
  await find.button("desk.slips.dismiss.yes", { count: 2 }).click();
  await find.button("desk.slips.renew-group").click();
  await find.button("desk.renew.yes", { count: 2 }).click();
  await page.locator(".slip").nth(1).waitFor();

  await tab("desk.tab.students");
  await page.getByRole("checkbox", { name: "Tom Finch" }).check();
  await find.button("desk.students.move").click();
  await find.field("desk.group.name").fill("8A");
  await find.button("desk.students.move.yes", { count: 1 }).click();
  await page.getByText("tom.finch").first().waitFor({ state: "detached" });
  await find.button("desk.group.remove").click();
  await isSound();
  const dialog = page.getByRole("dialog");
  expect(await downloaded(page, dialog.getByText(english.say("desk.group.export")).click())).toContain('"ada.lark"');
  await find.radio("desk.students.remove.yes", { count: 1 }).check();
  await dialog.getByRole("button", { name: english.say("desk.group.remove") }).click();
  await find.button("desk.damage.search").click();
  await page.getByText(english.say("upkeep.damage.none")).waitFor();
  expect((await teacher.roster({})).people.map(({ login }) => login)).toEqual(["Teacher", "tom.finch"]);
});

test("a host sees that a student is locked out, and lets them in", async () => {
  const { stage, teacher } = await stagedDesk();
  await enrolled(teacher, "7B", "Ada");
  const [slip] = await teacher.slips();
  const { service } = testClient(stage.url);
  for (const _ of Array(10)) await service.signIn({ login: "ada", password: "wrong" }).catch(() => {});
  const { page, find } = await open(`${stage.url}#/teacher`);
  await signIn(page, "Teacher");
  await find.button("desk.locks.lift").click();
  await find.heading("desk.locks").waitFor({ state: "detached" });
  expect(await service.signIn({ login: "ada", password: slip!.password })).toMatchObject({ name: "Ada" });
});

test("a challenge's link offers sign-in first, warns a guest, and its maze's board opens where the entries are", async () => {
  const { stage, teacher } = await stagedDesk();
  const { id: challengeId } = await teacher.setChallenge({ title: "Maze", game: { kind: "wings" } });
  const ana = await stage.player("Ana");
  const { gameId } = await ana.startChallengeFlight({ challengeId, pace: "step" });
  await ana.saveFlight({ gameId, turn: 0, commands: Array(5000).fill({ type: "wait" }) });

  const { page, find, isSound } = await open(`${stage.url}#/challenge/${challengeId}`, PHONE);
  await page.getByText(english.say("desk.challenge.guest")).waitFor();
  expect(await page.locator("main .button").allInnerTexts()).toEqual(["Sign in", english.say("web.gate.guest")]);
  await find.button("web.gate.guest").click();
  await page.locator(".tile").getByText(english.say("desk.challenge.guest")).waitFor();
  await isSound();
  await find.link("menu.account.sign-in").click();
  await signIn(page, "Ana");
  await find.link("hosting.board").click();
  await page.locator(".standing", { hasText: "Ana (you)" }).waitFor();
  expect(await page.getByRole("radio", { name: /step/i }).isChecked()).toBe(true);
});

test("a student keeps the settings chosen before signing in, finds the challenge, and can sign in again", async () => {
  const { stage, teacher } = await stagedDesk();
  await enrolled(teacher, "7B", "Ada");
  await teacher.setChallenge(MAP);
  const { password, accountId } = (await teacher.slips())[0]!;
  const { page, find, enter } = await open(stage.url);
  const romanian = page.getByRole("button", { name: "Română" });
  await romanian.waitFor();
  await page.route(/assets\/.*\.js/, (route) => route.abort());
  await romanian.click();
  await page.getByText(english.say("desk.language.offline")).waitFor();
  await page.unrouteAll();

  await go(page, "settings");
  await page.getByRole("checkbox", { name: new RegExp(`^${english.say("menu.setting.stepMode")}`) }).check();
  await go(page, "sign-in");
  await enter("ada", password);
  await find.link("desk.challenge.notice", { title: "Week 1" }).waitFor();
  expect((await stage.backend.store.get("account", accountId))!.settings).toEqual({ stepMode: true });

  await stage.backend.store.commit((await stage.backend.store.find("login")).map(({ id }) => remove("login", id)));
  await find.link("desk.challenge.notice", { title: "Week 1" }).click();
  await find.button("menu.account.sign-in").click();
  await enter("ada", password);
  await find.button("menu.play").waitFor();
});

test("a pasted list outlives a reload until it is enrolled, and Back leads to the desk's tab before", async () => {
  const { stage } = await stagedDesk();
  const { page, find, tab } = await open(`${stage.url}#/teacher?tab=enrol`);
  const list = find.field("desk.enrol.list");
  await signIn(page, "Teacher");
  await list.fill("Ana Pop\nRadu Ilie");
  await page.reload();
  expect(await list.inputValue()).toBe("Ana Pop\nRadu Ilie");

  await tab("desk.tab.students");
  await list.waitFor({ state: "detached" });
  await page.goBack();
  await find.button("desk.enrol.create", { count: 2 }).click();
  await page.locator(".slip").nth(1).waitFor();
  await page.goBack();
  await list.waitFor();
  await page.reload();
  expect(await list.inputValue()).toBe("");
});

test("choosing a group on the tab that the desk opened with adds no step for Back", async () => {
  const { stage, teacher } = await stagedDesk();
  await enrolled(teacher, "9B", "Ana Pop");
  const { page, find } = await open(`${stage.url}#/teacher`);
  await signIn(page, "Teacher");
  await find.field("desk.group").waitFor();
  const steps = await page.evaluate("history.length");
  await find.field("desk.group").selectOption({ index: 1 });
  await page.waitForURL(/group=/);
  expect(await page.evaluate("history.length")).toBe(steps);
});

test("a desk keeps its chosen task, and undoes nothing that another desk has changed", async () => {
  const { stage, teacher } = await stagedDesk();
  const groupId = await enrolled(teacher, "9B", "Ana Pop");
  const { id: challengeId } = await teacher.setChallenge({ ...MAP, minutes: 30, attempts: 3 });
  await teacher.setChallenge({ ...MAP, title: "Week 2" });
  const { page, find, tab } = await open(`${stage.url}#/teacher?group=${groupId}`);
  await signIn(page, "Teacher");
  await find.field("desk.lesson.challenge").selectOption(challengeId);
  await page.reload();
  expect(await find.field("desk.lesson.challenge").inputValue()).toBe(challengeId);
  await teacher.editChallenge({ challengeId, closesAt: "now" });
  await page.locator(".timing[data-phase=closed]").waitFor();

  await tab("desk.tab.challenges");
  await find.button("desk.challenge.edit", { title: MAP.title }).click();
  await teacher.editChallenge({ challengeId, attempts: 1 });
  await page.locator("dialog input").first().fill("First week");
  await find.button("web.save").click();
  await expect
    .poll(() => teacher.challenges())
    .toContainEqual(expect.objectContaining({ title: "First week", attempts: 1 }));

  await go(page, `teacher?tab=coding&group=${groupId}`);
  const boxes = page.locator(".workshop-lessons input");
  await boxes.first().waitFor();
  await teacher.assignLessons({ groupId, lessonIds: [LESSON_IDS[1]] });
  await boxes.first().check();
  await expect.poll(async () => (await teacher.lessonResults({ groupId })).assigned).toEqual(LESSON_IDS.slice(0, 2));
  await expect.poll(() => boxes.nth(1).isChecked()).toBe(true);
});
