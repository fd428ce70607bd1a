import type { Snapshot } from "../../kernel/game.ts";
import {
  aerieSession,
  type FlightWishes,
  FreeFlight,
  mazeChoiceOf,
  type SendMoves,
} from "../../play/flying/free-flight.ts";
import type { Flight, MazeEntry, MazeRecord } from "../../play/shapes.ts";
import { flightStatus } from "../../text/wings/around.ts";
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
import { choose, type MenuItem, menu } from "../plain/questions.ts";
import { Goodbye, type Talk } from "../plain/talk.ts";
import { flyInWords } from "./plain-flight.ts";

function tellResult(talk: Talk, view: WingsView, earlier: MazeRecord | null): void {
  const { title, lines } = flightResult(talk.text, view, earlier);
  talk.print("", title, ...lines, flightStatus(talk.text, view));
}

async function askWhatNext(talk: Talk, free: FreeFlight): Promise<"retry" | "next" | null> {
  const keys = ["plain.word.next", "wings.word.retry", "plain.word.back", "plain.word.quit"] as const;
  const words = { next: talk.word(keys[0]), retry: talk.word(keys[1]), back: talk.word(keys[2]) };
  for (;;) {
    talk.say(free.leadsOn ? "wings.plain.onward" : "wings.plain.again", words);
    const typed = await talk.ask();
    // A stray "n" for north, after the last seed, is not a wish for the next maze.
    const word = talk.meaning(typed, ["plain.word.north", ...keys]);
    if (word === "plain.word.quit") throw new Goodbye();
    if (word === "plain.word.back") return null;
    if (word === "wings.word.retry") return "retry";
    if (word === "plain.word.next" && free.leadsOn) return "next";
  }
}

/** Flies this flight step by step, and any that the player goes on to. */
export async function plainFlight(talk: Talk, first: Flight, wishes: FlightWishes = {}): Promise<void> {
  let flight: Flight | undefined = first;
  while (flight) {
    if (flight.pace !== "step") return talk.say("wings.plain.real-time");
    const free: FreeFlight = new FreeFlight(talk.play, flight, wishes);
    const { session } = free;
    talk.print("", flightTitle(talk.text.withWords(flight.words), session.view, flight.purpose));
    await flyInWords(talk, session);
    if (session.stage !== "over") return;
    const { view } = session;
    tellResult(talk, view, flight.earlierRecord);
    talk.say("wings.result.summary", { time: flightTime(talk.text, view.tick), n: view.stars, most: MOST_STARS });
    for (const { label, met } of goalsOf(talk.text, view))
      talk.say(met ? "wings.goal.met" : "wings.goal.missed", { goal: label });
    const wish = free.canRetry ? await askWhatNext(talk, free) : null;
    flight = wish ? await talk.attempt(() => free[wish]()) : undefined;
  }
}

/** "left" when the player steps out with the flight still open. */
export async function plainAerie(talk: Talk, snapshot: Snapshot, send: SendMoves): Promise<"ended" | "left"> {
  const session = aerieSession(snapshot, "step", send);
  await flyInWords(talk, session);
  if (session.stage !== "over" || !session.isSaved) return "left";
  tellResult(talk, session.view, null);
  return "ended";
}

function mazeItem(talk: Talk, { id, record, saved, words }: MazeEntry, wishes: FlightWishes): MenuItem {
  const text = talk.text.withWords(words);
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
      const answer = saved ? await choose(talk, text.say("wings.list.saved"), answers) : { resume: false };
      if (!answer) return;
      const request = { ...wishes, maze: mazeChoiceOf(id), pace: "step", resume: answer.resume } as const;
      await plainFlight(talk, await talk.play.startFlight(request), wishes);
    },
  };
}

/** The mazes that are open, and the flights that start from them. */
export function plainWingsMenu(talk: Talk, wishes: FlightWishes = {}): Promise<void> {
  return menu(talk, async () => {
    const entries = await talk.play.mazes({ packId: wishes.packId });
    const items = entries.filter(({ unlocked }) => unlocked).map((entry) => mazeItem(talk, entry, wishes));
    return { title: talk.text.say("menu.wings"), items };
  });
}
