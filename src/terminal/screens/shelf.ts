import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { type ShelfRemoval, type ShelfRow, type ShelfUse, shelfRow } from "../../play/presenters/shelf.ts";
import { flyFlight } from "../flight/fly.ts";
import { wingsMenu } from "../flight/maze-list.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, tell } from "../widgets/dialogue.ts";
import { spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose, confirm } from "../widgets/menu.ts";
import { chooseHero, embark } from "./heroes.ts";

async function play(ui: Ui, use: ShelfUse): Promise<unknown> {
  if (use.type === "mazes") return wingsMenu(ui, { packId: use.packId });
  if (use.type === "maze") {
    const maze = { type: "rows", rows: use.rows } as const;
    const pace = paceOf(ui.settings);
    return flyFlight(ui, await ui.service.startFlight({ maze, pace, resume: true }), pace);
  }
  const hero = await chooseHero(ui, use.quest);
  return hero && embark(ui, hero, use.quest);
}

async function remove(ui: Ui, removal: ShelfRemoval): Promise<void> {
  if (!(await confirm(ui, removal.question, removal.label))) return;
  await tell(ui, ui.text.say("terminal.shelf"), await removal.run(ui.service));
}

async function fileMenu(ui: Ui, { name, uses, removal }: ShelfRow): Promise<void> {
  const items = uses.map((use): Item<() => Promise<unknown>> => ({ label: use.label, value: () => play(ui, use) }));
  if (removal) items.push({ label: removal.label, value: () => remove(ui, removal) });
  const picked = items.length > 0 && (await choose(ui, { title: name, items }));
  if (picked) await attempt(ui, picked);
}

/** The maps, mazes, packs and stories that were imported. */
export async function shelfScreen(ui: Ui): Promise<void> {
  const { say } = ui.text;
  const title = say("terminal.shelf");
  const next = async (): Promise<boolean> => {
    const rows = (await ui.service.shelf()).map((item) => shelfRow(ui.text, item));
    const items = rows.map((row) => ({
      label: row.name,
      note: say("terminal.shelf.kind", { kind: row.kind }),
      about: (width: number) => spaced(wrap(row.contents, width), wrap(row.about, width, { fg: "muted" })),
      value: row,
    }));
    if (items.length === 0) await tell(ui, title, say("files.shelf.empty-terminal"));
    const item = items.length > 0 && (await browse(ui, { title, items }));
    if (item) await fileMenu(ui, item);
    return Boolean(item);
  };
  while (await over(ui, next));
}
