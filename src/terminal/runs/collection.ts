import { type CollectionEntry, collectionView, type SectionId } from "../../play/presenters/runs/collection.ts";
import { recordLines } from "../../play/presenters/runs/starting.ts";
import type { Ui } from "../ui.ts";
import { over, read } from "../widgets/dialogue.ts";
import { wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose } from "../widgets/menu.ts";
import { passageLines, prose } from "../widgets/prose.ts";

const MARKS: Record<CollectionEntry["state"], string> = { owned: "★", open: "·", locked: "×" };

export async function recordsScreen(ui: Ui): Promise<void> {
  const { text } = ui;
  const records = recordLines(text, await ui.service.collection());
  const told = records.length > 0 ? records : [text.say("runs.records.none")];
  await read(ui, {
    title: text.say("runs.records"),
    width: 70,
    lines: (width) => told.flatMap((each) => wrap(each, width)),
  });
}

async function sectionScreen(ui: Ui, id: SectionId): Promise<void> {
  for (let start = 0; ; ) {
    const { sections } = collectionView(ui.text, await ui.service.collection(), ui.settings);
    const { title = "", count, entries = [] } = sections.find((section) => section.id === id) ?? {};
    const items = entries.map(
      (entry, value): Item<number> => ({
        label: `${MARKS[entry.state]} ${entry.title}`,
        heading: entry.title,
        note: entry.state === "locked" ? "" : entry.note,
        about: (width) => [...prose(entry.lines, width), ...wrap(entry.choose?.label ?? "", width, { fg: "teal" })],
        value,
      }),
    );
    const picked = await browse(ui, { title, note: count, items, start, unnumbered: true, width: 40 });
    if (picked === null) return;
    start = picked;
    const change = entries[picked]?.choose?.change;
    if (change) ui.adopt(await ui.service.saveSettings(change));
  }
}

export async function collectionScreen(ui: Ui): Promise<void> {
  const { title, next, sections } = collectionView(ui.text, await ui.service.collection(), ui.settings);
  const items: Item<() => Promise<void>>[] = [
    ...sections.map(({ id, title: label, count }) => ({ label, note: count, value: () => sectionScreen(ui, id) })),
    { label: ui.text.say("runs.records"), value: () => recordsScreen(ui) },
  ];
  const intro = (width: number) => (next ? passageLines(next, width) : []);
  for (let start = 0; ; ) {
    const picked = await choose(ui, { title, intro, items, start });
    if (!picked) return;
    start = items.findIndex(({ value }) => value === picked);
    await over(ui, picked);
  }
}
