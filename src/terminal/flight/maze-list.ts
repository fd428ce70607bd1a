import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { type FlightChoices, mazeChoiceOf, PACES, settingsForPace } from "../../play/presenters/flying/free-flight.ts";
import type { MazeEntry, Pace } from "../../play/service/shapes.ts";
import { MOST_STARS, mazeAbout, mazeName, paceName, recordLines } from "../../text/wings/records.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { WALL } from "../../wings/units.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose } from "../widgets/menu.ts";
import { flyFlight } from "./fly.ts";
import { raceMenu } from "./race.ts";

/** The maze in small: two of its rows to each line. */
function thumbnail({ settings }: Ui, { id, unlocked, words }: MazeEntry): Line[] {
  const rows = words || settings.ascii ? [] : (wingsContent.mazes.find((maze) => maze.id === id)?.rows ?? []);
  const blockAt = (column: number, row: number): string =>
    " ▀▄█"[Number(rows[row]?.[column] === WALL) + 2 * Number(rows[row + 1]?.[column] === WALL)] as string;
  return rows.flatMap((line, row): Line[] =>
    row % 2
      ? []
      : [[[[...line].map((_, column) => blockAt(column, row)).join(""), { fg: unlocked ? "moss" : "faint" }]]],
  );
}

function mazeItem(ui: Ui, entry: MazeEntry): Item<MazeEntry | "pace" | "boards" | "race"> {
  const text = ui.text.withWords(entry.words);
  const { id, unlocked, record, saved } = entry;
  const stars = record?.stars ?? 0;
  const facts = unlocked ? recordLines(text, record) : [text.say("wings.list.locked-about")];
  if (saved) facts.push(text.say("wings.list.saved"));
  return {
    label: mazeName(text, id),
    value: entry,
    note: unlocked ? "★".repeat(stars) + "☆".repeat(MOST_STARS - stars) : text.say("wings.list.locked"),
    disabled: !unlocked,
    about: (width) =>
      spaced(
        wrap(mazeAbout(text, id), width),
        facts.flatMap((fact) => wrap(fact, width, { fg: "muted" })),
        thumbnail(ui, entry),
      ),
  };
}

async function pickPace(ui: Ui, current: Pace): Promise<Pace> {
  const { text } = ui;
  const items = PACES.map((pace) => ({ label: paceName(text, pace), value: pace }));
  const menu = { title: text.say("wings.pace"), intro: text.say("wings.pace.about"), items };
  const pace = await choose(ui, { ...menu, start: PACES.indexOf(current) });
  if (pace !== null) await attempt(ui, async () => ui.adopt(await ui.service.saveSettings(settingsForPace(pace))));
  return pace ?? current;
}

async function showBoard(ui: Ui, entries: MazeEntry[], pace: Pace): Promise<void> {
  const { text } = ui;
  const items = entries.filter(({ words }) => !words).map(({ id }) => ({ label: mazeName(text, id), value: id }));
  const id = await choose(ui, { title: text.say("wings.do.board"), note: paceName(text, pace), items });
  if (id === null) return;
  const { boardScreen } = await import("../screens/board.ts");
  await attempt(ui, () => boardScreen(ui, mazeName(text, id), { type: "maze", id }, pace));
}

function askToResume(ui: Ui, entry: MazeEntry): Promise<boolean | null> {
  const text = ui.text.withWords(entry.words);
  const items = [
    { label: text.say("wings.list.resume"), value: true },
    { label: text.say("wings.list.afresh"), value: false },
  ];
  return choose(ui, { title: mazeName(text, entry.id), intro: text.say("wings.list.saved"), items });
}

/** The list of mazes, and the flights that start from it. `step` begins it in step mode, whatever the settings say. */
export async function wingsMenu(ui: Ui, choices: FlightChoices = {}, step = false): Promise<void> {
  let pace = step ? "step" : paceOf(ui.settings);
  let lastId: string | undefined;
  for (;;) {
    const entries = await attempt(ui, () => ui.service.mazes({ packId: choices.packId }));
    if (!entries) return;
    const { text } = ui;
    const items = entries.map((entry) => mazeItem(ui, entry));
    items.push({
      label: text.say("wings.pace"),
      note: paceName(text, pace),
      value: "pace",
      about: text.say("wings.pace.about"),
    });
    items.push({ label: text.say("wings.do.board"), value: "boards", about: text.say("wings.list.boards") });
    items.push({ label: text.say("ghost.race"), value: "race", about: text.say("ghost.about") });
    const stars = entries.reduce((sum, { record }) => sum + (record?.stars ?? 0), 0);
    const start = entries.findIndex(({ id, unlocked, record }) =>
      lastId ? id === lastId : unlocked && !record?.stars,
    );
    const note = text.say("wings.stars", { n: stars, most: MOST_STARS * entries.length });
    const picked = await browse(ui, { title: text.say("menu.wings"), note, items, start });
    if (picked === null) return;
    if (picked === "pace") pace = await pickPace(ui, pace);
    if (picked === "boards") await showBoard(ui, entries, pace);
    if (picked === "race") await attempt(ui, () => raceMenu(ui, entries, choices, pace));
    if (typeof picked === "string") continue;
    lastId = picked.id;
    const resume = picked.saved && (await askToResume(ui, picked));
    if (resume === null) continue;
    const flight = await attempt(ui, () =>
      ui.service.startFlight({ ...choices, maze: mazeChoiceOf(picked.id), pace, resume }),
    );
    const last = flight && (await flyFlight(ui, flight, pace, choices)).setup.maze;
    if (last?.type === "built-in") lastId = last.id;
  }
}
