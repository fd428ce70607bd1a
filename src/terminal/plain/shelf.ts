import { type ShelfRemoval, type ShelfRow, type ShelfUse, shelfRow } from "../../play/presenters/shelf.ts";
import { embark } from "./heroes.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, confirm, type MenuItem, menu } from "./questions.ts";

async function play(ui: LineUi, use: ShelfUse): Promise<unknown> {
  if (use.type === "quest") return embark(ui, use.quest);
  const { plainFlight, plainWingsMenu } = await import("../flight/plain.ts");
  if (use.type === "mazes") return plainWingsMenu(ui, { packId: use.packId });
  const maze = { type: "rows", rows: use.rows } as const;
  return plainFlight(ui, await ui.service.startFlight({ maze, pace: "step", resume: true }));
}

async function remove(ui: LineUi, removal: ShelfRemoval): Promise<void> {
  if (await confirm(ui, removal.question)) ui.print(await removal.run(ui.service));
}

async function fileMenu(ui: LineUi, { name, about, uses, removal }: ShelfRow): Promise<void> {
  const items = uses.map((use): MenuItem => ({ label: use.label, run: () => play(ui, use) }));
  if (removal) items.push({ label: removal.label, run: () => remove(ui, removal) });
  if (about) ui.print(about);
  if (items.length > 0) await (await choose(ui, name, items))?.run();
}

/** The maps, mazes, packs and stories that were imported. */
export function shelfMenu(ui: LineUi): Promise<void> {
  return menu(ui, async () => {
    const { text } = ui;
    const rows = (await ui.service.shelf()).map((item) => shelfRow(text, item));
    const items = rows.map((row) => ({ label: row.name, about: row.contents, run: () => fileMenu(ui, row) }));
    if (items.length > 0) return { title: text.say("terminal.shelf"), items };
    ui.say("files.shelf.empty-terminal");
    return null;
  });
}
