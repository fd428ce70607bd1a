import { shelfQuests } from "../../play/adventure/shelf.ts";
import type { ShelfItem } from "../../play/files/api.ts";
import { sayShelved } from "../../text/files/reports.ts";
import { printable } from "../../text/printable.ts";
import { embark } from "./heroes.ts";
import { choose, confirm, type MenuItem, menu } from "./questions.ts";
import type { Talk } from "./talk.ts";

async function fly(talk: Talk, item: ShelfItem): Promise<void> {
  const { plainFlight, plainWingsMenu } = await import("../flight/plain.ts");
  if (item.kind === "pack") return plainWingsMenu(talk, { packId: item.packId });
  if (item.kind !== "maze") return;
  const maze = { type: "rows", rows: item.rows } as const;
  return plainFlight(talk, await talk.play.startFlight({ maze, pace: "step", resume: true }));
}

async function remove(talk: Talk, { id, name }: ShelfItem): Promise<void> {
  if (await confirm(talk, talk.text.say("terminal.shelf.remove.confirm", { name }))) {
    await talk.play.removeFromShelf({ itemId: id });
  }
}

async function use(talk: Talk, item: ShelfItem): Promise<void> {
  const { text } = talk;
  const uses: MenuItem[] = shelfQuests(text, item).map(({ label, quest }) => ({
    label,
    run: () => embark(talk, quest),
  }));
  if (item.kind === "pack" || item.kind === "maze")
    uses.push({ label: text.say("menu.wings"), run: () => fly(talk, item) });
  if (item.removable) uses.push({ label: text.say("terminal.shelf.remove"), run: () => remove(talk, item) });
  if (uses.length > 0) await (await choose(talk, printable(item.name), uses))?.run();
}

/** The maps, mazes, packs and stories that were imported. */
export function shelfMenu(talk: Talk): Promise<void> {
  return menu(talk, async () => {
    const { text } = talk;
    const items = (await talk.play.shelf()).map((item) => ({
      label: printable(item.name),
      about: sayShelved(text, item),
      run: () => use(talk, item),
    }));
    if (items.length > 0) return { title: text.say("terminal.shelf"), items };
    talk.say("files.shelf.empty-terminal");
    return null;
  });
}
