import type { Browser, BrowserContextOptions, Page } from "playwright-core";
import { loadText } from "../../src/cli/languages.ts";
import type { GameService } from "../../src/play/service/api.ts";
import type { Backend } from "../../src/play/service/backend.ts";
import type { MessageKey } from "../../src/text/keys.ts";
import type { Text } from "../../src/text/text.ts";
import { openPage } from "../support/browser.ts";
import { finder, go, openStage, signIn } from "./stage.ts";
import { walkCampaign, walkClassic } from "./walk-adventure.ts";
import { walkRuns } from "./walk-runs.ts";

/** What the walk itself names, which no language translates. */
export const TYPED = ["Ana", "Ilinca", "ilinca", "Ștefan", "k7m2xq9a"];
export const WALK_PATIENCE = 900_000;

interface WalkOptions {
  lang: string;
  /** PHONE or DESKTOP, with any other options of the browser's. */
  size: BrowserContextOptions;
  /** Called on each screen, once it is there. */
  see(name: string, page: Page): Promise<unknown>;
  /** For a language that is not in locales/: its texts, and a build of the page that has them. */
  text?: Text;
  pages?: string;
}

export interface Walk {
  page: Page;
  text: Text;
  service: GameService;
  backend: Backend;
  find: ReturnType<typeof finder>;
  see(name: string): Promise<unknown>;
  makeHost(): Promise<void>;
  /** Presses the button, sees the dialog that it opens, and closes that. */
  seeDialog(name: string, button: MessageKey): Promise<void>;
}

async function walkIn({ page, text, find, see }: Walk): Promise<void> {
  await find.button("menu.play").waitFor();
  await see("title");
  await find.link("menu.account.sign-in").click();
  await find.button("web.gate.guest").waitFor();
  await see("sign-in");
  await find.radio("web.gate.new-here").check();
  await see("register");
  await find.radio("web.gate.have-account").check();
  await signIn(page, "Ana", text);
}

/** Every entry of the title menu, whichever folder it comes from, and the pages about accounts and heroes. */
async function walkMenus({ page, service, find, see, seeDialog }: Walk): Promise<void> {
  await go(page, "");
  await find.link("title.adventures").waitFor();
  await page.locator(".title-begin span").waitFor();
  await see("title-signed-in");
  const listed = () =>
    page.locator("nav a").evaluateAll((all) => all.map((each) => each.getAttribute("href")!.slice(2)));
  const paths = await listed();
  for (const menu of paths.filter((path) => path.startsWith("menu/"))) {
    await go(page, menu);
    paths.push(...(await listed()));
  }
  for (const path of [...paths, "new-hero", "rematch?score=1200", "account"]) {
    await go(page, path);
    if (await page.locator(".lost").count()) throw new Error(`The title leads to ${path}, which is no page`);
    await see(`page-${path.split("?")[0]!.replace("/", "-")}`);
  }
  await seeDialog("change-password", "menu.account.change-password");
  await seeDialog("delete-account", "menu.account.delete");
  await go(page, `hero/${(await service.profile())!.heroes.find(({ campaign }) => campaign)!.id}`);
  await see("hero");
  await seeDialog("rename-hero", "menu.hero.rename");
  await seeDialog("delete-hero", "menu.hero.delete");
  await page.evaluate('location.hash = "#/nowhere"');
  await find.heading("web.lost.title").waitFor();
  await see("no-such-page");
}

/** The screens that other folders of web/ reach from their lists. */
async function walkOthers({ page, find, service, see, makeHost }: Walk): Promise<void> {
  const [maze] = await service.mazes({});
  const flight = await service.startFlight({ maze: { type: "built-in", id: maze!.id }, pace: "step" });
  await go(page, `flight/${flight.gameId}`);
  await page.locator("canvas").first().waitFor();
  await see("flight");
  await go(page, `replay/${(await service.history())[0]!.replayId}`);
  await page.locator(".table").waitFor();
  await see("replay");
  await service.saveSettings({ watchable: true });
  await go(page, `watch/${(await service.startTour({ class: "mage" })).gameId}`);
  await page.locator(".table").waitFor();
  await see("watch");
  await makeHost();
  await page.reload();
  await go(page, "teacher");
  const list = "ক্রমিক;নাম;শ্রেণি\n1;Ilinca;7B\n2;Ilinca;7B";
  await page.locator(".enrol textarea").fill(list);
  await page.getByText("ilinca2").waitFor();
  await see("teacher");
  await find.button("desk.enrol.create", { count: 2 }).click();
  await page.locator(".slip").first().waitFor();
  await service.setChallenge({ title: "7", game: { kind: "wings" }, minutes: 30, attempts: 3 });
  for (const [index, tab] of ["live", "challenges", "results", "coding", "students", "slips"].entries()) {
    await page.locator(".desk-tabs button").nth(index).click();
    await see(`teacher-${tab}`);
  }
}

/** Shows every screen of the browser game in one language and size, and gives the page's uncaught faults. */
export async function walkEveryScreen(browser: Browser, options: WalkOptions): Promise<string[]> {
  const { lang, size, text = loadText(lang) } = options;
  const stage = await openStage(options.pages);
  const { page, context, faults } = await openPage(browser, stage.url, {
    reducedMotion: "reduce",
    ...size,
    locale: lang,
  });
  const find = finder(page, text);
  async function see(name: string): Promise<void> {
    await page.locator("[aria-busy=true]").first().waitFor({ state: "detached" });
    await page.evaluate("document.fonts.ready.then(() => {})");
    await options.see(name, page);
  }
  async function seeDialog(name: string, button: MessageKey): Promise<void> {
    const before = await page.getByRole("dialog").count();
    await find.button(button).last().click();
    await (before ? find.button("menu.continue").waitFor({ state: "detached" }) : page.getByRole("dialog").waitFor());
    await see(name);
    await find.button("web.close").last().click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  try {
    const service = await stage.player("Ana");
    const walk = {
      page,
      text,
      find,
      see,
      seeDialog,
      service,
      backend: stage.backend,
      makeHost: () => stage.makeHost(service),
    };
    // In step mode a flight holds still to be looked at.
    await walk.service.saveSettings({ stepMode: true });
    for (const part of [walkIn, walkCampaign, walkClassic, walkMenus, walkOthers]) await part(walk);
    await walkRuns(walk, stage.backend);
    return faults;
  } finally {
    await context.close();
    await stage.stop();
  }
}
