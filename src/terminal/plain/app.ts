import type { Quest } from "../../play/presenters/adventure/start.ts";
import { questFor, reopenGuest, type Start, setOutAsGuest } from "../../play/presenters/adventure/start.ts";
import { TOUR_CLASS } from "../../play/presenters/adventure/tour.ts";
import { guestWishes } from "../../play/presenters/runs/starting.ts";
import type { Launch } from "../launch.ts";
import { chooseAccount, enterAsGuest, LockedOut } from "./accounts.ts";
import { adventure, autoTour } from "./adventure.ts";
import { playDailyMap } from "./daily.ts";
import { embark } from "./heroes.ts";
import { type LineUi, withLineUi } from "./line-ui.ts";
import { chooseRun } from "./runs.ts";
import { runTitle } from "./title.ts";

async function playWithAccount(ui: LineUi, quest: Quest): Promise<void> {
  for (;;) {
    await chooseAccount(ui, true);
    if (await embark(ui, quest)) return;
    await ui.service.signOut();
  }
}

async function play(ui: LineUi, { mode, map, guest }: Start & { type: "play" }): Promise<void> {
  if (guest) await enterAsGuest(ui);
  if (mode === "daily") {
    if (!guest) await chooseAccount(ui, true);
    return playDailyMap(ui);
  }
  const quest = questFor(mode, map, guest ?? {});
  return guest ? adventure(ui, await setOutAsGuest(ui.service, quest, guest), quest) : playWithAccount(ui, quest);
}

async function playRun(ui: LineUi, { wishes, guest }: Start & { type: "run" }): Promise<void> {
  await (guest ? enterAsGuest(ui) : chooseAccount(ui, true));
  const map = await chooseRun(ui, guest ? await guestWishes(ui.text, ui.service, wishes) : wishes);
  if (map) await adventure(ui, map);
}

async function begin(ui: LineUi, start: Start): Promise<void> {
  if (start.type === "tour") {
    await enterAsGuest(ui);
    const tour = await ui.service.startTour({ class: start.class ?? TOUR_CLASS, seed: start.seed });
    return start.auto ? autoTour(ui, tour) : adventure(ui, tour);
  }
  if (start.type === "play") await play(ui, start);
  else if (start.type === "run") await playRun(ui, start);
  else await reopenGuest(ui.service);
  await runTitle(ui);
}

/** Plain mode: the whole game in lines of text. Gives the exit code. */
export async function runPlain(launch: Launch, start: Start): Promise<number> {
  try {
    return await withLineUi(launch, (ui) => begin(ui, start));
  } catch (error) {
    throw error instanceof LockedOut ? error.cause : error;
  }
}
