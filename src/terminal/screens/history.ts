import { historyView } from "../../play/presenters/history.ts";
import { fromBase64 } from "../../play/service/base64.ts";
import { sayCause } from "../../text/files/problems.ts";
import { portraitLines } from "../art/portrait.ts";
import { replayFileName, writeReplayFile } from "../replay-file.ts";
import { recordsScreen } from "../runs/collection.ts";
import { sharingItems } from "../runs/sharing.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, tell } from "../widgets/dialogue.ts";
import { fillIn } from "../widgets/form.ts";
import { spaced, wrap } from "../widgets/lines.ts";
import { browse, choose } from "../widgets/menu.ts";

const PATH_LIMIT = 4096;

/** Asks where to write a replay. It never writes over a file. */
async function saveFile(ui: Ui, file: string): Promise<void> {
  const { say } = ui.text;
  const title = say("menu.history.save");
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
  // Loaded here, since checking a replay takes zod, which would slow every start.
  const [{ readReplay }, { watchReplay }] = await Promise.all([import("../../replay/read.ts"), import("./replay.ts")]);
  const { value, errors } = readReplay(fromBase64(file));
  if (value) await watchReplay(ui, value, () => saveFile(ui, file));
  else await tell(ui, ui.text.say("terminal.refused"), errors.map((problem) => sayCause(ui.text, problem)).join(" "));
}

export async function watchOwnReplay(ui: Ui, replayId: string): Promise<void> {
  await attempt(ui, async () => watchFile(ui, (await ui.service.replay({ replayId })).file));
}

export async function historyScreen(ui: Ui): Promise<void> {
  const { title, about, rows, actions } = historyView(ui.text, await ui.service.history());
  if (rows.length === 0) return tell(ui, title, about);
  const uses = actions.map(({ id, label }) => ({ label, value: { watch: watchFile, save: saveFile }[id] }));
  const items = rows.map((row) => {
    const { won, score } = row.entry;
    return {
      label: row.brief,
      heading: row.title,
      about: (width: number) => spaced(wrap(row.result, width), wrap(about, width, { fg: "muted" })),
      picture: portraitLines(won ? "victory" : "fall", won ? "gold" : "muted"),
      note: `${ui.text.number(score)} ${won ? "▲" : "▼"}`,
      value: row,
    };
  });
  await over(ui, async () => {
    for (let start = 0; ; ) {
      const row = await browse(ui, { title, items, start });
      if (!row) return;
      start = rows.indexOf(row);
      const replay = async (): Promise<string> => (await ui.service.replay({ replayId: row.entry.replayId })).file;
      const offered = [
        ...(row.run ? sharingItems(ui, ui.text, row.run) : []),
        ...uses.map(({ label, value }) => ({ label, value: async () => value(ui, await replay()) })),
        ...(row.run ? [{ label: ui.text.say("runs.records"), value: () => recordsScreen(ui) }] : []),
      ];
      const use = await choose<() => Promise<unknown>>(ui, { title: row.title, intro: row.result, items: offered });
      if (use) await attempt(ui, use);
    }
  });
}
