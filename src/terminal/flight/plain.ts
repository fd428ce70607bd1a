import type { Snapshot } from "../../kernel/game.ts";
import {
  aeriePresenter,
  type FlightChoices,
  FreeFlight,
  mazeChoiceOf,
  type SendMoves,
} from "../../play/presenters/flying/free-flight.ts";
import { canRace, rivalsIn } from "../../play/presenters/flying/rivals.ts";
import { withRanking } from "../../play/service/community/contest-name.ts";
import type { Flight, MazeEntry, MazeRecord } from "../../play/service/shapes.ts";
import { flightStatus } from "../../text/wings/around.ts";
import { describeRace } from "../../text/wings/ghost.ts";
import {
  flightResult,
  flightTime,
  flightTitle,
  goalsOf,
  MOST_STARS,
  mazeAbout,
  mazeName,
  recordLines,
} from "../../text/wings/records.ts";
import type { WingsView } from "../../wings/view.ts";
import { type LineUi, PlayerQuit } from "../plain/line-ui.ts";
import { choose, type MenuItem, menu } from "../plain/questions.ts";
import { flyInWords } from "./plain-flight.ts";

function tellResult(ui: LineUi, view: WingsView, earlier: MazeRecord | null, feats?: string[]): void {
  const { title, lines } = flightResult(ui.text, view, earlier, feats);
  ui.print("", title, ...lines, flightStatus(ui.text, view));
}

async function askWhatNext(ui: LineUi, free: FreeFlight): Promise<"retry" | "next" | null> {
  const keys = ["plain.word.next", "wings.word.retry", "plain.word.back", "plain.word.quit"] as const;
  const words = { next: ui.word(keys[0]), retry: ui.word(keys[1]), back: ui.word(keys[2]) };
  for (;;) {
    ui.say(free.leadsOn ? "wings.plain.onward" : "wings.plain.again", words);
    const typed = await ui.ask();
    // A stray "n" for north, after the last seed, must not start the next maze.
    const word = ui.matchWord(typed, ["plain.word.north", ...keys]);
    if (word === "plain.word.quit") throw new PlayerQuit();
    if (word === "plain.word.back") return null;
    if (word === "wings.word.retry") return "retry";
    if (word === "plain.word.next" && free.leadsOn) return "next";
  }
}

/** Flies this flight step by step, and any that the player goes on to. */
export async function plainFlight(ui: LineUi, first: Flight, choices: FlightChoices = {}): Promise<void> {
  let flight: Flight | undefined = first;
  while (flight) {
    if (flight.pace !== "step") return ui.say("wings.plain.real-time");
    const free: FreeFlight = new FreeFlight(ui.service, flight, choices);
    const { presenter } = free;
    ui.print(
      "",
      withRanking(ui.text, flightTitle(ui.text.withWords(flight.words), presenter.view, flight.purpose), flight),
    );
    await ui.attempt(() => free.meetGhost());
    await flyInWords(ui, presenter);
    if (presenter.phase !== "over") return;
    const { view } = presenter;
    tellResult(ui, view, flight.earlierRecord, free.flight.feats);
    ui.print(...describeRace(ui.text, view, presenter.ghost));
    ui.say("wings.result.summary", { time: flightTime(ui.text, view.tick), n: view.stars, most: MOST_STARS });
    for (const { label, met } of free.flight.locked ? [] : goalsOf(ui.text, view))
      ui.say(met ? "wings.goal.met" : "wings.goal.missed", { goal: label });
    const wish = free.canRetry ? await askWhatNext(ui, free) : null;
    flight = wish ? await ui.attempt(() => free[wish]("step")) : undefined;
  }
}

/** "left" when the player steps out with the flight still open. */
export async function plainAerie(ui: LineUi, snapshot: Snapshot, send: SendMoves): Promise<"ended" | "left"> {
  const presenter = aeriePresenter(snapshot, "step", send);
  await flyInWords(ui, presenter);
  if (presenter.phase !== "over" || !presenter.isSaved) return "left";
  tellResult(ui, presenter.view, null);
  return "ended";
}

function mazeItem(ui: LineUi, { id, record, saved, words }: MazeEntry, choices: FlightChoices): MenuItem {
  const text = ui.text.withWords(words);
  const facts = record
    ? [text.say("wings.record.stars", { n: record.stars, most: MOST_STARS }), ...recordLines(text, record)]
    : [];
  const answers = [
    { label: text.say("wings.list.resume"), resume: true },
    { label: text.say("wings.list.afresh"), resume: false },
  ];
  return {
    label: mazeName(text, id),
    about: record ? facts.join(" ") : mazeAbout(text, id),
    async run() {
      const answer = saved ? await choose(ui, text.say("wings.list.saved"), answers) : { resume: false };
      if (!answer) return;
      const request = { ...choices, maze: mazeChoiceOf(id), pace: "step", resume: answer.resume } as const;
      await plainFlight(ui, await ui.service.startFlight(request), choices);
    },
  };
}

/** Asks for a maze and a rival, and flies. A paused flight in that maze goes on, with the ghost beside it. */
async function race(ui: LineUi, entries: MazeEntry[], choices: FlightChoices): Promise<void> {
  const { text, service } = ui;
  const mazes = entries
    .filter(canRace)
    .map((entry) => ({ label: mazeName(text.withWords(entry.words), entry.id), entry }));
  const maze = await choose(ui, text.say("ghost.race"), mazes);
  if (!maze) return;
  const rivals = await rivalsIn(service, text, maze.entry, "step");
  if (rivals.length === 0) return ui.say("ghost.none");
  const rival = await choose(ui, text.say("ghost.about"), rivals);
  if (!rival) return;
  const flight = await service.startFlight({
    ...choices,
    maze: mazeChoiceOf(maze.entry.id),
    pace: "step",
    resume: true,
  });
  await plainFlight(ui, flight, { ...choices, rival: rival.value });
}

/** The mazes that are open, and the flights that start from them. */
export function plainWingsMenu(ui: LineUi, choices: FlightChoices = {}): Promise<void> {
  return menu(ui, async () => {
    const entries = await ui.service.mazes({ packId: choices.packId });
    const items = entries.filter(({ unlocked }) => unlocked).map((entry) => mazeItem(ui, entry, choices));
    items.push({ label: ui.text.say("ghost.race"), run: () => race(ui, entries, choices) });
    return { title: ui.text.say("menu.wings"), items };
  });
}
