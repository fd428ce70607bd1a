import { continueQuest, quickStart } from "../../play/presenters/adventure/start.ts";
import { type EntryId, heroToContinue } from "../../play/presenters/title.ts";
import { playMaps } from "../adventure/play.ts";
import { wingsMenu } from "../flight/maze-list.ts";
import { collectionScreen } from "../runs/collection.ts";
import { chooseRun } from "../runs/starting.ts";
import type { Ui } from "../ui.ts";
import { tell } from "../widgets/dialogue.ts";
import { accountScreen } from "./account.ts";
import { bestiaryScreen } from "./bestiary.ts";
import { dailiesScreen } from "./dailies.ts";
import { helpScreen } from "./help.ts";
import { chooseClass, embark, embarkAnyone, heroesScreen } from "./heroes.ts";
import { historyScreen } from "./history.ts";
import { settingsScreen } from "./settings.ts";
import { shelfScreen } from "./shelf.ts";
import { ensureSignedIn, signIn } from "./sign-in.ts";
import { takeTour } from "./start.ts";

type Screen = (ui: Ui) => Promise<unknown>;

function signedIn(screen: Screen): Screen {
  return async (ui) => (await ensureSignedIn(ui)) && screen(ui);
}

async function continueGame(ui: Ui): Promise<void> {
  const hero = heroToContinue(await ui.service.profile());
  if (hero) await embark(ui, hero, continueQuest(hero));
}

async function newGame(ui: Ui): Promise<void> {
  const heroClass = await chooseClass(ui);
  if (!heroClass) return;
  const map = await quickStart(ui.service, heroClass);
  ui.adopt(await ui.service.settings());
  await playMaps(ui, map);
}

async function shortRun(ui: Ui): Promise<void> {
  if (!(await ui.service.profile())) ui.adopt((await ui.service.playAsGuest()).settings);
  const map = await chooseRun(ui);
  if (map) await playMaps(ui, map);
}

async function continueRun(ui: Ui): Promise<void> {
  const [run] = (await ui.service.profile())?.openRuns ?? [];
  if (run) await playMaps(ui, await ui.service.continueRun({ gameId: run.gameId }));
}

async function openBrowser(ui: Ui): Promise<void> {
  const address = (await ui.launch.openBrowser?.()) ?? "";
  await tell(ui, ui.text.say("menu.browser"), ui.text.say("terminal.browser.open", { address }));
}

/** What each entry of the title's menus opens. */
export const SCREENS: Record<EntryId<"terminal">, Screen> = {
  continue: continueGame,
  "continue-run": continueRun,
  run: shortRun,
  collection: signedIn(collectionScreen),
  "new-game": newGame,
  campaign: signedIn((ui) => embarkAnyone(ui, { mode: "campaign" })),
  classic: signedIn((ui) => embarkAnyone(ui, { mode: "classic" })),
  daily: signedIn(dailiesScreen),
  tour: (ui) => takeTour(ui, { auto: false }),
  heroes: signedIn(heroesScreen),
  wings: signedIn(wingsMenu),
  bestiary: signedIn(bestiaryScreen),
  history: signedIn(historyScreen),
  files: signedIn(shelfScreen),
  account: accountScreen,
  "sign-in": signIn,
  settings: settingsScreen,
  browser: openBrowser,
  help: (ui) => helpScreen(ui),
};
