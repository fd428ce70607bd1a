import { historyWords } from "../../play/adventure/menus.ts";
import { fromBase64 } from "../../play/base64.ts";
import type { HistoryEntry } from "../../play/shapes.ts";
import { sayCause } from "../../text/files/problems.ts";
import { portraitLines } from "../art/portrait.ts";
import { replayFileName, writeReplayFile } from "../replay-file.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, tell } from "../widgets/dialogue.ts";
import { fillIn } from "../widgets/form.ts";
import { spaced, wrap } from "../widgets/lines.ts";
import { browse, choose } from "../widgets/menu.ts";
import { watchReplay } from "./replay.ts";

const PATH_LIMIT = 4096;

/** Asks where to write a replay. It never writes over a file. */
async function saveFile(ui: Ui, file: string): Promise<void> {
  const { say } = ui.text;
  const title = say("terminal.replay.save");
  const path = await fillIn(ui, {
    title,
    fields: [
      {
        name: "name",
        label: say("terminal.replay.file"),
        limit: PATH_LIMIT,
        value: replayFileName(),
      },
    ],
    submit: ({ name }) => writeReplayFile(name, file),
  });
  if (path) await tell(ui, title, say("terminal.replay.saved", { path }));
}

/** `file` is a replay in base64. */
export async function watchFile(ui: Ui, file: string): Promise<void> {
  const { readReplay } = await import("../../replay/read.ts");
  const { value, errors } = readReplay(fromBase64(file));
  if (value) await watchReplay(ui, value, () => saveFile(ui, file));
  else await tell(ui, ui.text.say("terminal.refused"), errors.map((problem) => sayCause(ui.text, problem)).join(" "));
}

export async function watchOwnReplay(ui: Ui, replayId: string): Promise<void> {
  await attempt(ui, async () => watchFile(ui, (await ui.play.replay({ replayId })).file));
}

async function entryMenu(ui: Ui, entry: HistoryEntry): Promise<void> {
  const { title, result } = historyWords(ui.text, entry);
  const items = [
    { label: ui.text.say("terminal.replay.watch"), value: watchFile },
    { label: ui.text.say("terminal.replay.save"), value: saveFile },
  ];
  const use = await choose(ui, { title, intro: result, items });
  if (use) await attempt(ui, async () => use(ui, (await ui.play.replay({ replayId: entry.replayId })).file));
}

export async function historyScreen(ui: Ui): Promise<void> {
  const entries = await ui.play.history();
  const title = ui.text.say("menu.history");
  if (entries.length === 0) return tell(ui, title, ui.text.say("menu.history.empty"));
  const items = entries.map((entry) => {
    const words = historyWords(ui.text, entry);
    return {
      label: words.brief,
      heading: words.title,
      about: (width: number) =>
        spaced(wrap(words.result, width), portraitLines(entry.won ? "victory" : "fall", entry.won ? "gold" : "muted")),
      note: `${ui.text.number(entry.score)} ${entry.won ? "▲" : "▼"}`,
      value: entry,
    };
  });
  await over(ui, async () => {
    for (let start = 0; ; ) {
      const entry = await browse(ui, { title, items, start });
      if (!entry) return;
      start = entries.indexOf(entry);
      await entryMenu(ui, entry);
    }
  });
}
