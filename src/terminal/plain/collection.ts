import { aftermathWords } from "../../play/presenters/runs/aftermath.ts";
import { type CollectionSection, collectionView } from "../../play/presenters/runs/collection.ts";
import { recordLines } from "../../play/presenters/runs/starting.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { RunReport } from "../../rpg/runs/report.ts";
import { reportLines, runCommand } from "../../text/runs/report.ts";
import type { Text } from "../../text/text.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, menu } from "./questions.ts";
import { textOf } from "./show.ts";

export const tellReport = (ui: LineUi, text: Text, report: RunReport): void =>
  ui.print("", ...reportLines(text, report, runCommand(report)));

export async function saveReportPicture(ui: LineUi, text: Text, report: RunReport): Promise<void> {
  const { savePicture } = await import("../summary-files.ts");
  ui.say("terminal.replay.saved", { path: await savePicture(text, report) });
}

/** What came of a map that has just ended, after its summary. */
export function tellAftermath(ui: LineUi, text: Text, map: OpenMap): void {
  const { earned, advice, helped, next } = aftermathWords(text, map);
  if (helped) ui.print(helped);
  if (map.aftermath?.report) tellReport(ui, text, map.aftermath.report);
  if (map.aftermath?.isBest) ui.say("runs.report.best");
  for (const passage of [advice, ...earned, next]) if (passage) ui.print("", passage.title, ...textOf(passage.lines));
}

export async function showRecords(ui: LineUi): Promise<void> {
  const records = recordLines(ui.text, await ui.service.collection());
  ui.print("", ui.text.say("runs.records"), ...(records.length > 0 ? records : [ui.text.say("runs.records.none")]));
}

async function showSection(ui: LineUi, { id, title, entries }: CollectionSection): Promise<void> {
  // Things that have yet to turn up have nothing to tell, and the count says how many there are.
  const items = entries
    .filter(({ state }) => id === "feats" || state !== "open")
    .map((entry) => ({
      label: entry.note ? `${entry.title} (${entry.note})` : entry.title,
      about: textOf(entry.lines).join(" "),
      change: entry.choose?.change,
    }));
  if (id !== "bird")
    return ui.print("", title, ...items.map(({ label: name, about }) => ui.text.say("rpg.named", { name, about })));
  const change = (await choose(ui, title, items))?.change;
  if (change) await ui.service.saveSettings(change);
}

export function collectionMenu(ui: LineUi): Promise<void> {
  return menu(ui, async () => {
    const { text, service } = ui;
    const { title, next, sections } = collectionView(text, await service.collection(), await service.settings());
    if (next) ui.print("", next.title, ...textOf(next.lines));
    const items = sections.map((section) => ({
      label: section.title,
      about: section.count,
      run: () => showSection(ui, section),
    }));
    return { title, items: [...items, { label: text.say("runs.records"), run: () => showRecords(ui) }] };
  });
}
