import { continueQuest, quickStart } from "../../play/adventure/start.ts";
import { playMaps } from "../adventure/play.ts";
import { wingsMenu } from "../flight/maze-list.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, tell } from "../widgets/dialogue.ts";
import { choose } from "../widgets/menu.ts";
import { accountScreen } from "./account.ts";
import { bestiaryScreen } from "./bestiary.ts";
import { dailiesScreen } from "./dailies.ts";
import { helpScreen } from "./help.ts";
import { chooseClass, embark, heroesScreen } from "./heroes.ts";
import { historyScreen } from "./history.ts";
import { settingsScreen } from "./settings.ts";
import { shelfScreen } from "./shelf.ts";
import { ensureSignedIn, signIn } from "./sign-in.ts";
import { takeTour } from "./start.ts";

type Screen = (ui: Ui) => Promise<unknown>;

function signedIn(screen: Screen): Screen {
  return async (ui) => (await ensureSignedIn(ui)) && screen(ui);
}

async function goOn(ui: Ui): Promise<void> {
  const known = await ui.play.profile();
  const hero = known?.heroes[0];
  if (hero) await embark(ui, hero, continueQuest(hero));
  else if (await signIn(ui)) await heroesScreen(ui);
}

async function newGame(ui: Ui): Promise<void> {
  const heroClass = await chooseClass(ui);
  if (!heroClass) return;
  const map = await quickStart(ui.play, heroClass);
  ui.adopt(await ui.play.settings());
  await playMaps(ui, map);
}

async function library(ui: Ui): Promise<void> {
  const { say } = ui.text;
  const items = [
    { label: say("menu.bestiary"), about: say("terminal.library.bestiary"), value: bestiaryScreen },
    { label: say("menu.history"), about: say("terminal.library.history"), value: historyScreen },
    { label: say("terminal.shelf"), about: say("terminal.library.shelf"), value: shelfScreen },
  ];
  for (let start = 0; ; ) {
    const screen = await choose(ui, { title: say("terminal.library"), items, start });
    if (!screen) return;
    start = items.findIndex((item) => item.value === screen);
    await over(ui, () => attempt(ui, () => screen(ui)));
  }
}

async function openBrowser(ui: Ui): Promise<void> {
  const address = (await ui.launch.openBrowser?.()) ?? "";
  await tell(ui, ui.text.say("menu.browser"), ui.text.say("terminal.browser.open", { address }));
}

/** What each line of the title menu opens. */
export const ENTRIES = {
  continue: goOn,
  play: newGame,
  heroes: signedIn(heroesScreen),
  daily: signedIn(dailiesScreen),
  wings: signedIn(wingsMenu),
  tour: (ui) => takeTour(ui, { auto: false }),
  library: signedIn(library),
  account: accountScreen,
  settings: settingsScreen,
  browser: openBrowser,
  help: (ui) => helpScreen(ui),
} satisfies Record<string, Screen>;

export type Entry = keyof typeof ENTRIES;
