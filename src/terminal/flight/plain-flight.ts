import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import type { FlightSession } from "../../play/flying/session.ts";
import { describeFlight, flightStatus } from "../../text/wings/around.ts";
import { eagleHabit, eagleName, sayFlightEvents } from "../../text/wings/events.ts";
import { flightRulesText } from "../../text/wings/records.ts";
import { TEMPERAMENTS } from "../../wings/content.ts";
import type { WingsEvent } from "../../wings/events.ts";
import { BIRD, EAGLE } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import { numberIn } from "../plain/spelling.ts";
import { Goodbye, type Talk } from "../plain/talk.ts";

const WAYS = DIRECTIONS.map((direction) => `plain.word.${direction}` as const);
const OTHERS = [
  "wings.word.wait",
  "plain.word.look",
  "plain.word.map",
  "plain.word.status",
  "plain.word.help",
  "plain.word.back",
  "plain.word.quit",
] as const;
const SYNONYMS = ["plain.word.menu", "plain.word.leave"] as const;

function sayWords(talk: Talk): void {
  const ways = Object.fromEntries(DIRECTIONS.map((direction) => [direction, talk.word(`plain.word.${direction}`)]));
  talk.say("wings.plain.help", { ...ways, others: talk.text.list(OTHERS.map((key) => talk.word(key))) });
}

function sayHelp(talk: Talk): void {
  const { text } = talk;
  talk.print(...flightRulesText(text));
  for (const each of TEMPERAMENTS)
    talk.say("wings.eagle.named", { eagle: eagleName(text, each), habit: eagleHabit(text, each) });
  sayWords(talk);
}

function letterMap({ rows, bird, eagles }: WingsView): string[] {
  const tiles = rows.map((row) => [...row]);
  for (const flier of [...eagles.filter(({ mode }) => mode !== "homing"), bird]) {
    tiles[flier.row]?.splice(flier.column, 1, flier === bird ? BIRD : EAGLE);
  }
  return tiles.map((row) => row.join(""));
}

/** The ending is told by whoever began the flight. */
function tell(talk: Talk, events: WingsEvent[]): void {
  talk.print(
    ...sayFlightEvents(
      talk.text,
      events.filter(({ type }) => type !== "lost"),
    ),
  );
}

/** The first tile is always flown. Any after it are flown only while they are safe and nothing new happens. */
function flyOn(talk: Talk, session: FlightSession, direction: Direction, tiles: number): void {
  for (let flown = 0; flown < tiles && session.stage !== "over"; flown++) {
    if (flown > 0 && session.fatalMoves().includes(direction)) {
      talk.say("wings.plain.stopped");
      return;
    }
    const events = session.press(direction);
    if (events === null && flown === 0) talk.say("wings.around.wall");
    if (events === null) return;
    tell(talk, events);
    if (events.some(({ type }) => type === "maze-cleared" || type === "eagle-aiming" || type === "power-fading"))
      return;
  }
}

async function save(talk: Talk, session: FlightSession): Promise<void> {
  await session.save();
  if (session.failure) await talk.attempt(() => Promise.reject(session.failure));
}

/** Reads moves until the flight ends or the player steps out, and saves however it is left. */
export async function flyInWords(talk: Talk, session: FlightSession): Promise<void> {
  const describe = (wide: boolean): void => {
    if (session.stage !== "over") talk.print(...describeFlight(talk.text, session.view, session.fatalMoves(), wide));
  };
  sayWords(talk);
  describe(true);
  try {
    while (session.stage !== "over") {
      const typed = (await talk.ask()).trim();
      const [, head = typed, count = ""] = /^(\S+)\s+(\p{Nd}{1,3})$/u.exec(typed) ?? [];
      const word = talk.meaning(head, [...WAYS, ...OTHERS, ...SYNONYMS]);
      const direction = DIRECTIONS.find((each) => word === `plain.word.${each}`);
      if (word === "plain.word.quit") throw new Goodbye();
      if (word === "plain.word.back" || SYNONYMS.some((each) => each === word)) return;
      if (direction) flyOn(talk, session, direction, numberIn(count) ?? 1);
      else if (word === "wings.word.wait") tell(talk, session.hover());
      else if (word === "plain.word.map") talk.print(...letterMap(session.view), talk.text.say("wings.plain.key"));
      else if (word === "plain.word.status") talk.print(flightStatus(talk.text, session.view));
      else if (word === "plain.word.help") sayHelp(talk);
      else if (word === null) sayWords(talk);
      if (direction || word === "wings.word.wait" || word === "plain.word.look") describe(word === "plain.word.look");
    }
  } finally {
    await save(talk, session);
  }
}
