import { type HistoryRow, type HistoryView, historyView } from "../../play/presenters/history.ts";
import { bestiaryWords } from "../../text/rpg/bestiary.ts";
import { saveReportPicture, showRecords, tellReport } from "./collection.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, menu } from "./questions.ts";

export async function showBestiary(ui: LineUi): Promise<void> {
  const { progress, entries } = bestiaryWords(ui.text, (await ui.service.profile())?.bestiary ?? {});
  const items = entries.filter(({ met }) => met).map((entry) => ({ label: entry.title, run: () => ui.tell(entry) }));
  if (items.length === 0) ui.print(progress);
  else await menu(ui, async () => ({ title: progress, items }));
}

async function gameMenu(ui: LineUi, { entry, title, run }: HistoryRow, actions: HistoryView["actions"]): Promise<void> {
  const { readOut, saveToFile } = await import("./replay.ts");
  if (run) tellReport(ui, ui.text, run);
  const picture = { id: "picture", label: ui.text.say("runs.share.picture") } as const;
  const chosen = await choose(ui, title, [...actions, ...(run ? [picture] : [])]);
  if (!chosen) return;
  if (chosen.id === "picture") return run && saveReportPicture(ui, ui.text, run);
  const { file } = await ui.service.replay({ replayId: entry.replayId });
  await { watch: readOut, save: saveToFile }[chosen.id](ui, file);
}

export async function showHistory(ui: LineUi): Promise<void> {
  const { title, about, rows, actions } = historyView(ui.text, await ui.service.history(), true);
  const items = rows.map((row) => ({ label: row.title, about: row.result, run: () => gameMenu(ui, row, actions) }));
  if (rows.some(({ run }) => run)) await showRecords(ui);
  ui.print(about);
  if (items.length > 0) await menu(ui, async () => ({ title, items }));
}
