import type { Quest } from "../../play/adventure/start.ts";
import { questFor, reopenGuest, type Start, setOutAsGuest } from "../../play/adventure/start.ts";
import { TOUR_CLASS } from "../../play/adventure/tour.ts";
import type { Launch } from "../launch.ts";
import { chooseAccount, enterAsGuest, LockedOut } from "./accounts.ts";
import { adventure, autoTour } from "./adventure.ts";
import { playDailyMap } from "./daily.ts";
import { embark } from "./heroes.ts";
import { type Talk, withTalk } from "./talk.ts";
import { titleMenu } from "./title.ts";

async function playWithAccount(talk: Talk, quest: Quest): Promise<void> {
  for (;;) {
    await chooseAccount(talk, true);
    if (await embark(talk, quest)) return;
    await talk.play.signOut();
  }
}

async function play(talk: Talk, { mode, map, guest }: Start & { type: "play" }): Promise<void> {
  if (guest) await enterAsGuest(talk);
  if (mode === "daily") {
    if (!guest) await chooseAccount(talk, true);
    return playDailyMap(talk);
  }
  const quest = questFor(mode, map, guest ?? {});
  return guest ? adventure(talk, await setOutAsGuest(talk.play, quest, guest), quest) : playWithAccount(talk, quest);
}

async function begin(talk: Talk, start: Start): Promise<void> {
  if (start.type === "tour") {
    await enterAsGuest(talk);
    const tour = await talk.play.startTour({ class: start.class ?? TOUR_CLASS, seed: start.seed });
    return start.auto ? autoTour(talk, tour) : adventure(talk, tour);
  }
  if (start.type === "play") await play(talk, start);
  else await reopenGuest(talk.play);
  await titleMenu(talk);
}

/** Plain mode: the whole game in lines of text. Gives the exit code. */
export async function runPlain(launch: Launch, start: Start): Promise<number> {
  try {
    return await withTalk(launch, (talk) => begin(talk, start));
  } catch (error) {
    throw error instanceof LockedOut ? error.cause : error;
  }
}
