import { MapSession } from "../../play/adventure/session.ts";
import { questFor, type Start, setOutAsGuest } from "../../play/adventure/start.ts";
import { TOUR_CLASS, tourStep } from "../../play/adventure/tour.ts";
import type { OpenMap } from "../../play/shapes.ts";
import { playMaps } from "../adventure/play.ts";
import { Table } from "../adventure/table.ts";
import type { Ui } from "../ui.ts";
import { stepFor } from "../widgets/hints.ts";
import { drawBackdrop } from "./backdrop.ts";
import { chooseHero, embark } from "./heroes.ts";
import { ensureSignedIn, signIn } from "./sign-in.ts";

const TOUR_STEP_MS = 900;

/** `marcel play`: an account, a hero and the map that the flags ask for. */
export async function startPlaying(
  ui: Ui,
  { mode, map: wishes, guest }: Extract<Start, { type: "play" }>,
): Promise<void> {
  const { play } = ui;
  const backdrop = (): void => {
    ui.painter = (canvas) => drawBackdrop(ui, canvas);
  };
  backdrop();
  if (guest) ui.adopt((await play.playAsGuest()).settings);
  else if (!(await ensureSignedIn(ui))) return;
  if (mode === "daily") return playMaps(ui, await play.startDailyMap());
  const quest = questFor(mode, wishes, guest ?? {});
  if (guest) return playMaps(ui, await setOutAsGuest(play, quest, guest), quest);
  for (; ; backdrop()) {
    const hero = await chooseHero(ui);
    if (hero && (await embark(ui, hero, quest))) return;
    if (hero) continue;
    backdrop();
    await play.signOut();
    if (!(await signIn(ui))) return;
  }
}

/** Plays the tour by itself. Any key hurries it on, and Esc ends it. */
async function runTour(ui: Ui, map: OpenMap): Promise<void> {
  const table = new Table(ui, new MapSession(ui.play, map));
  const hints = [["Esc", ui.text.say("menu.quit")]] as const;
  for (;;) {
    const step = tourStep(table.view);
    ui.show(table.painter({}, [...hints]));
    const key = await ui.key(TOUR_STEP_MS);
    if (!step || (key !== null && stepFor(ui, key) === "back")) return;
    await table.send(step.command);
  }
}

export async function takeTour(
  ui: Ui,
  { class: heroClass = TOUR_CLASS, seed, auto }: Omit<Extract<Start, { type: "tour" }>, "type">,
): Promise<void> {
  const visiting = !(await ui.play.profile());
  if (visiting) await ui.play.playAsGuest();
  const map = await ui.play.startTour({ class: heroClass, seed });
  await (auto ? runTour(ui, map) : playMaps(ui, map));
  if (visiting) await ui.play.signOut();
}
