import { type FlightChoices, mazeChoiceOf } from "../../play/presenters/flying/free-flight.ts";
import { canRace, rivalsIn } from "../../play/presenters/flying/rivals.ts";
import type { MazeEntry, Pace } from "../../play/service/shapes.ts";
import { mazeName } from "../../text/wings/records.ts";
import type { Ui } from "../ui.ts";
import { tell } from "../widgets/dialogue.ts";
import { choose } from "../widgets/menu.ts";
import { flyFlight } from "./fly.ts";

/** Asks for a maze and a rival, and flies. A paused flight in that maze goes on, with the ghost beside it. */
export async function raceMenu(ui: Ui, entries: MazeEntry[], choices: FlightChoices, pace: Pace): Promise<void> {
  const { text, service } = ui;
  const title = text.say("ghost.race");
  const mazes = entries
    .filter(canRace)
    .map((value) => ({ label: mazeName(text.withWords(value.words), value.id), value }));
  const entry = await choose(ui, { title, items: mazes });
  if (!entry) return;
  const items = await rivalsIn(service, text, entry, pace);
  if (items.length === 0) return tell(ui, title, text.say("ghost.none"));
  const rival = await choose(ui, { title, intro: text.say("ghost.about"), items, unnumbered: true });
  if (!rival) return;
  const flight = await service.startFlight({ ...choices, maze: mazeChoiceOf(entry.id), pace, resume: true });
  await flyFlight(ui, flight, pace, { ...choices, rival });
}
