import { continueQuest, quickStart, setOut } from "../../play/presenters/adventure/start.ts";
import { TOUR_CLASS } from "../../play/presenters/adventure/tour.ts";
import { type EntryId, heroToContinue, isSubmenu, type MenuId, titleMenu } from "../../play/presenters/title.ts";
import { accountMenu, chooseAccount, enterAsGuest } from "./accounts.ts";
import { adventure } from "./adventure.ts";
import { collectionMenu } from "./collection.ts";
import { dailyMenu } from "./daily.ts";
import { chooseClass, embark, heroesMenu } from "./heroes.ts";
import { showHelp } from "./info-commands.ts";
import { type LineUi, PlayerQuit } from "./line-ui.ts";
import { choose, chooseRequired, type MenuItem } from "./questions.ts";
import { showBestiary, showHistory } from "./records.ts";
import { chooseRun } from "./runs.ts";
import { settingsMenu } from "./settings.ts";
import { shelfMenu } from "./shelf.ts";

async function newGame(ui: LineUi): Promise<void> {
  const heroClass = await chooseClass(ui);
  if (heroClass) await adventure(ui, await quickStart(ui.service, heroClass));
}

async function shortRun(ui: LineUi): Promise<void> {
  const map = await chooseRun(ui);
  if (map) await adventure(ui, map);
}

async function continueRun(ui: LineUi): Promise<void> {
  const [run] = (await ui.service.profile())?.openRuns ?? [];
  if (run) await adventure(ui, await ui.service.continueRun({ gameId: run.gameId }));
}

async function takeTour(ui: LineUi): Promise<void> {
  await adventure(ui, await ui.service.startTour({ class: TOUR_CLASS }));
}

async function flyMazes(ui: LineUi): Promise<void> {
  await (await import("../flight/plain.ts")).plainWingsMenu(ui);
}

async function continueGame(ui: LineUi): Promise<void> {
  const hero = heroToContinue(await ui.service.profile());
  if (hero) await adventure(ui, await setOut(ui.service, hero, continueQuest(hero)));
}

type Screen = (ui: LineUi) => unknown;

/** Lets in whoever is not signed in as a guest. */
function signedIn(screen: Screen): Screen {
  return async (ui) => {
    if (!(await ui.service.profile())) await enterAsGuest(ui);
    return screen(ui);
  };
}

/** What each entry of the title's menus opens. */
const SCREENS: Record<EntryId<"terminal">, Screen> = {
  continue: continueGame,
  "continue-run": continueRun,
  run: signedIn(shortRun),
  collection: signedIn(collectionMenu),
  "new-game": newGame,
  campaign: signedIn((ui) => embark(ui, { mode: "campaign" })),
  classic: signedIn((ui) => embark(ui, { mode: "classic" })),
  daily: signedIn(dailyMenu),
  tour: signedIn(takeTour),
  heroes: signedIn(heroesMenu),
  wings: signedIn(flyMazes),
  bestiary: showBestiary,
  history: signedIn(showHistory),
  files: signedIn(shelfMenu),
  account: accountMenu,
  "sign-in": (ui) => chooseAccount(ui, false),
  settings: settingsMenu,
  browser: async (ui) => ui.say("plain.browser", { address: (await ui.launch.openBrowser?.()) ?? "" }),
  help: showHelp,
};

/** Runs until the player quits. An entry of a menu below the title can be typed by name on the title too. */
export async function runTitle(ui: LineUi): Promise<void> {
  for (;;) {
    const { text, service, launch } = ui;
    const [profile, welcome] = [await service.profile(), await service.welcome()];
    const context = { frontEnd: "terminal", profile, welcome, hasServer: !!launch.openBrowser } as const;
    const itemsOf = (menu: MenuId): (MenuItem & { below: MenuItem[] })[] =>
      titleMenu(text, context, menu).items.map(({ id, label, about }) => {
        if (!isSubmenu(id)) return { label, about, below: [], run: () => SCREENS[id](ui) };
        const below = itemsOf(id);
        return { label, about, below, run: async () => (await choose(ui, label, below))?.run() };
      });
    const items = itemsOf("title");
    const quit = { label: text.say("menu.quit"), run: () => Promise.reject(new PlayerQuit()) };
    const unlisted = items.flatMap(({ below }) => below);
    const chosen = await chooseRequired<MenuItem>(ui, text.say("common.title"), [...items, quit], unlisted);
    await ui.attempt(async () => chosen.run());
  }
}
