import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import type { FlightPresenter } from "../../play/presenters/flying/flight-presenter.ts";
import { describeFlight, flightStatus } from "../../text/wings/around.ts";
import { eagleHabit, eagleName, sayFlightEvents } from "../../text/wings/events.ts";
import { describeRace } from "../../text/wings/ghost.ts";
import { flightRulesText } from "../../text/wings/records.ts";
import { TEMPERAMENTS } from "../../wings/content.ts";
import type { WingsEvent } from "../../wings/events.ts";
import { BIRD, EAGLE } from "../../wings/units.ts";
import type { WingsView } from "../../wings/view.ts";
import { type LineUi, PlayerQuit } from "../plain/line-ui.ts";
import { confirm } from "../plain/questions.ts";
import { numberIn } from "../plain/spelling.ts";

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

function sayWords(ui: LineUi): void {
  const ways = Object.fromEntries(DIRECTIONS.map((direction) => [direction, ui.word(`plain.word.${direction}`)]));
  ui.say("wings.plain.help", { ...ways, others: ui.text.list(OTHERS.map((key) => ui.word(key))) });
}

function sayHelp(ui: LineUi): void {
  const { text } = ui;
  ui.print(...flightRulesText(text));
  for (const each of TEMPERAMENTS)
    ui.say("wings.eagle.named", { eagle: eagleName(text, each), habit: eagleHabit(text, each) });
  sayWords(ui);
}

function letterMap({ rows, bird, eagles }: WingsView): string[] {
  const tiles = rows.map((row) => [...row]);
  for (const flier of [...eagles.filter(({ mode }) => mode !== "homing"), bird]) {
    tiles[flier.row]?.splice(flier.column, 1, flier === bird ? BIRD : EAGLE);
  }
  return tiles.map((row) => row.join(""));
}

/** The caller prints the result. */
function tell(ui: LineUi, events: WingsEvent[]): void {
  ui.print(
    ...sayFlightEvents(
      ui.text,
      events.filter(({ type }) => type !== "lost"),
    ),
  );
}

/** The first tile is always flown. Any after it are flown only while they are safe and nothing new happens. */
function flyOn(ui: LineUi, presenter: FlightPresenter, direction: Direction, tiles: number): void {
  for (let flown = 0; flown < tiles && presenter.phase !== "over"; flown++) {
    if (flown > 0 && presenter.fatalMoves().includes(direction)) {
      ui.say("wings.plain.stopped");
      return;
    }
    const events = presenter.press(direction);
    if (events === null && flown === 0) ui.say("wings.around.wall");
    if (events === null) return;
    tell(ui, events);
    if (events.some(({ type }) => type === "maze-cleared" || type === "eagle-aiming" || type === "power-fading"))
      return;
  }
}

async function save(ui: LineUi, presenter: FlightPresenter): Promise<void> {
  await presenter.save();
  if (presenter.failure) await ui.attempt(() => Promise.reject(presenter.failure));
}

/** Reads moves until the flight ends or the player steps out, and saves however it is left. */
export async function flyInWords(ui: LineUi, presenter: FlightPresenter): Promise<void> {
  const describe = (wide: boolean): void => {
    const { phase, view, ghost } = presenter;
    if (phase === "over") return;
    ui.print(...describeRace(ui.text, view, ghost), ...describeFlight(ui.text, view, presenter.fatalMoves(), wide));
  };
  sayWords(ui);
  describe(true);
  try {
    while (presenter.phase !== "over") {
      const typed = (await ui.ask()).trim();
      const [, head = typed, count = ""] = /^(\S+)\s+(\p{Nd}{1,3})$/u.exec(typed) ?? [];
      const word = ui.matchWord(head, [...WAYS, ...OTHERS, ...SYNONYMS]);
      const direction = DIRECTIONS.find((each) => word === `plain.word.${each}`);
      if (word === "plain.word.quit") throw new PlayerQuit();
      if (word === "plain.word.back" || SYNONYMS.some((each) => each === word)) break;
      if (direction) flyOn(ui, presenter, direction, numberIn(count) ?? 1);
      else if (word === "wings.word.wait") tell(ui, presenter.hover());
      else if (word === "plain.word.map") ui.print(...letterMap(presenter.view), ui.text.say("wings.plain.key"));
      else if (word === "plain.word.status") ui.print(flightStatus(ui.text, presenter.view));
      else if (word === "plain.word.help") sayHelp(ui);
      else if (word === null) sayWords(ui);
      if (direction || word === "wings.word.wait" || word === "plain.word.look") describe(word === "plain.word.look");
    }
  } finally {
    await save(ui, presenter);
  }
  while (presenter.failure && (await confirm(ui, ui.text.say("wings.unsaved.question")))) await save(ui, presenter);
}
