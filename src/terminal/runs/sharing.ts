import type { RunReport } from "../../rpg/runs/report.ts";
import { reportLines, runCommand } from "../../text/runs/report.ts";
import type { Text } from "../../text/text.ts";
import { saveLines, savePicture } from "../summary-files.ts";
import type { Ui } from "../ui.ts";
import { read, tell } from "../widgets/dialogue.ts";
import { type Line, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";

/** The run to read, and to save as a picture or as text. */
export function sharingItems(ui: Ui, text: Text, report: RunReport): Item<() => Promise<unknown>>[] {
  const title = text.say("runs.share.summary");
  const lines = (width: number): Line[] =>
    reportLines(text, report, runCommand(report)).flatMap((each) => wrap(each, width));
  const saving = (write: typeof savePicture) => async (): Promise<void> =>
    tell(ui, title, text.say("terminal.replay.saved", { path: await write(text, report) }));
  return [
    { label: title, value: () => read(ui, { title, width: 76, lines }) },
    { label: text.say("runs.share.picture"), value: saving(savePicture) },
    { label: text.say("runs.share.text"), value: saving(saveLines) },
  ];
}
