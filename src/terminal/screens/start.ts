import { MapPresenter } from "../../play/presenters/adventure/map-presenter.ts";
import { questFor, type Start, setOutAsGuest } from "../../play/presenters/adventure/start.ts";
import { TOUR_CLASS, tourStep } from "../../play/presenters/adventure/tour.ts";
import { guestWishes } from "../../play/presenters/runs/starting.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import { MapScreen } from "../adventure/map-screen.ts";
import { playMaps } from "../adventure/play.ts";
import { chooseRun } from "../runs/starting.ts";
import type { Ui } from "../ui.ts";
import { stepFor } from "../widgets/hints.ts";
import { drawBackdrop } from "./backdrop.ts";
import { embarkAnyone } from "./heroes.ts";
import { ensureSignedIn, signIn } from "./sign-in.ts";

const TOUR_STEP_MS = 900;

/** `marcel play`: an account, a hero and the map that the flags ask for. */
export async function startPlaying(
  ui: Ui,
  { mode, map: wishes, guest }: Extract<Start, { type: "play" }>,
): Promise<void> {
  const { service } = ui;
  ui.painter = (canvas) => drawBackdrop(ui, canvas);
  if (guest) ui.adopt((await service.playAsGuest()).settings);
  else if (!(await ensureSignedIn(ui))) return;
  if (mode === "daily") return playMaps(ui, await service.startDailyMap());
  const quest = questFor(mode, wishes, guest ?? {});
  if (guest) return playMaps(ui, await setOutAsGuest(service, quest, guest), quest);
  while (!(await embarkAnyone(ui, quest))) {
    await service.signOut();
    if (!(await signIn(ui))) return;
  }
}

/** `marcel play --mode run`. */
export async function startRunning(ui: Ui, { wishes, guest }: Extract<Start, { type: "run" }>): Promise<void> {
  ui.painter = (canvas) => drawBackdrop(ui, canvas);
  if (guest) ui.adopt((await ui.service.playAsGuest()).settings);
  else if (!(await ensureSignedIn(ui))) return;
  const map = await chooseRun(ui, guest ? await guestWishes(ui.text, ui.service, wishes) : wishes);
  if (map) await playMaps(ui, map);
}

/** Plays the tour by itself. Any key hurries it on, and Esc ends it. */
async function runTour(ui: Ui, map: OpenMap): Promise<void> {
  const screen = new MapScreen(ui, new MapPresenter(ui.service, map));
  const hints = [["Esc", ui.text.say("menu.quit")]] as const;
  for (;;) {
    const step = tourStep(screen.view);
    ui.show(screen.painter({}, [...hints]));
    const key = await ui.key(TOUR_STEP_MS);
    if (!step || (key !== null && stepFor(ui, key) === "back")) return;
    await screen.send(step.command);
  }
}

export async function takeTour(
  ui: Ui,
  { class: heroClass = TOUR_CLASS, seed, auto }: Omit<Extract<Start, { type: "tour" }>, "type">,
): Promise<void> {
  const visiting = !(await ui.service.profile());
  if (visiting) await ui.service.playAsGuest();
  const map = await ui.service.startTour({ class: heroClass, seed });
  await (auto ? runTour(ui, map) : playMaps(ui, map));
  if (visiting) await ui.service.signOut();
}
