import { shelfQuests } from "../../play/adventure/shelf.ts";
import type { ShelfItem } from "../../play/files/api.ts";
import { paceOf } from "../../play/flying/session.ts";
import { sayShelved } from "../../text/files/reports.ts";
import { printable } from "../../text/printable.ts";
import { flyFlight } from "../flight/fly.ts";
import { wingsMenu } from "../flight/maze-list.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, tell } from "../widgets/dialogue.ts";
import { spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose, confirm } from "../widgets/menu.ts";
import { chooseHero, embark } from "./heroes.ts";

type Use = Item<() => Promise<unknown>>;

function usesOf(ui: Ui, item: ShelfItem): Use[] {
  const { text, play, settings } = ui;
  if (item.kind === "maze") {
    const request = { maze: { type: "rows", rows: item.rows }, pace: paceOf(settings), resume: true } as const;
    return [{ label: text.say("menu.play"), value: async () => flyFlight(ui, await play.startFlight(request)) }];
  }
  const quests = shelfQuests(text, item).map(
    ({ label, quest }): Use => ({
      label,
      async value() {
        const hero = await chooseHero(ui);
        if (hero) await embark(ui, hero, quest);
      },
    }),
  );
  if (item.kind !== "pack") return quests;
  return [...quests, { label: text.say("menu.wings"), value: () => wingsMenu(ui, { packId: item.packId }) }];
}

async function itemMenu(ui: Ui, item: ShelfItem): Promise<void> {
  const { say } = ui.text;
  const label = say("terminal.shelf.remove");
  const remove = async (): Promise<void> => {
    if (await confirm(ui, say("terminal.shelf.remove.confirm", { name: item.name }), label))
      await ui.play.removeFromShelf({ itemId: item.id });
  };
  const items = [...usesOf(ui, item), ...(item.removable ? [{ label, value: remove }] : [])];
  const use = items.length > 0 && (await choose(ui, { title: printable(item.name), items }));
  if (use) await attempt(ui, use);
}

/** The maps, mazes, packs and stories that were imported. */
export async function shelfScreen(ui: Ui): Promise<void> {
  const { say } = ui.text;
  const title = say("terminal.shelf");
  const next = async (): Promise<boolean> => {
    const items = (await ui.play.shelf()).map((item) => ({
      label: printable(item.name),
      note: say("terminal.shelf.kind", { kind: item.kind }),
      about(width: number) {
        const use = item.kind === "stories" ? say("files.shelf.stories-use") : "";
        const about = item.kind === "pack" ? printable(item.about) : use;
        return spaced(wrap(sayShelved(ui.text, item), width), wrap(about, width, { fg: "muted" }));
      },
      value: item,
    }));
    if (items.length === 0) await tell(ui, title, say("files.shelf.empty-terminal"));
    const item = items.length > 0 && (await browse(ui, { title, items }));
    if (item) await itemMenu(ui, item);
    return Boolean(item);
  };
  while (await over(ui, next));
}
