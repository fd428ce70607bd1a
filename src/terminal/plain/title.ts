import { accountLabel } from "../../play/adventure/menus.ts";
import { continueQuest, quickStart, setOut } from "../../play/adventure/start.ts";
import { TOUR_CLASS } from "../../play/adventure/tour.ts";
import type { Profile } from "../../play/shapes.ts";
import type { MessageKey } from "../../text/keys.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { accountMenu, chooseAccount, enterAsGuest } from "./accounts.ts";
import { adventure } from "./adventure.ts";
import { showHelp } from "./asides.ts";
import { dailyMenu } from "./daily.ts";
import { chooseClass, heroesMenu } from "./heroes.ts";
import { insist, type MenuItem } from "./questions.ts";
import { showBestiary, showHistory } from "./records.ts";
import { settingsMenu } from "./settings.ts";
import { shelfMenu } from "./shelf.ts";
import { Goodbye, type Talk } from "./talk.ts";

async function playAtOnce(talk: Talk): Promise<void> {
  const heroClass = await chooseClass(talk);
  if (heroClass) await adventure(talk, await quickStart(talk.play, heroClass));
}

async function takeTour(talk: Talk): Promise<void> {
  await adventure(talk, await talk.play.startTour({ class: TOUR_CLASS }));
}

async function flyMazes(talk: Talk): Promise<void> {
  await (await import("../flight/plain.ts")).plainWingsMenu(talk);
}

function titleItems(talk: Talk, profile: Profile | null): MenuItem[] {
  const { text, play, launch } = talk;
  const item = (label: MessageKey, run: (talk: Talk) => unknown, about?: string): MenuItem => ({
    label: text.say(label),
    about,
    run: () => run(talk),
  });
  const asAnyone = (run: (talk: Talk) => Promise<void>) => async (): Promise<void> => {
    if (!profile) await enterAsGuest(talk);
    await run(talk);
  };
  const hero = profile?.heroes[0];
  const { openBrowser } = launch;
  const items = [
    hero &&
      item(
        "menu.continue",
        async () => adventure(talk, await setOut(play, hero, continueQuest(hero))),
        heroLabel(text, hero),
      ),
    !hero && item("menu.play", playAtOnce, profile?.guest === false ? undefined : text.say("menu.play.about")),
    item("menu.heroes", asAnyone(heroesMenu), text.say("plain.heroes.about")),
    profile &&
      item("menu.account", accountMenu, profile.guest ? text.say("menu.account.keep") : accountLabel(text, profile)),
    (!profile || profile.guest) && item("menu.account.sign-in", () => chooseAccount(talk, false)),
    item("menu.daily", asAnyone(dailyMenu), text.say("menu.daily.about")),
    item("menu.wings", asAnyone(flyMazes), text.say("menu.wings.about")),
    item("menu.tour", asAnyone(takeTour)),
    openBrowser &&
      item(
        "menu.browser",
        async () => talk.say("plain.browser", { address: await openBrowser() }),
        text.say("menu.browser.about"),
      ),
    profile && item("menu.bestiary", showBestiary),
    profile && item("menu.history", showHistory),
    item("terminal.shelf", asAnyone(shelfMenu)),
    item("menu.settings", settingsMenu),
    item("menu.help", showHelp),
    item("menu.quit", () => Promise.reject(new Goodbye())),
  ];
  return items.filter((each) => !!each);
}

/** Runs until the player quits. */
export async function titleMenu(talk: Talk): Promise<void> {
  for (;;) {
    const chosen = await insist(talk, talk.text.say("common.title"), titleItems(talk, await talk.play.profile()));
    await talk.attempt(async () => chosen.run());
  }
}
