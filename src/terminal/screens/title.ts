import { reopenGuest } from "../../play/presenters/adventure/start.ts";
import { actionFor } from "../../play/presenters/keymap.ts";
import { type EntryId, isSubmenu, type MenuId, type SubmenuId, titleMenu } from "../../play/presenters/title.ts";
import { type Canvas, centred } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { drawHints, type Hint, keyOf } from "../widgets/hints.ts";
import { drawLines, widest } from "../widgets/lines.ts";
import { type Item, List } from "../widgets/list.ts";
import { linesOf, menuHints } from "../widgets/menu.ts";
import { drawBackdrop } from "./backdrop.ts";

const ABOUT_ROWS = 2;
/** Room for the longest menu, so that the logo stays put from one to the next. */
const LEAST_ROWS = 9;

/** "leave" quits the title, and goes up from a menu below it. */
type Choice = EntryId<"terminal"> | SubmenuId | "leave";

async function itemsOf(ui: Ui, menu: MenuId): Promise<Item<Choice>[]> {
  const { text, service, launch } = ui;
  const [profile, welcome] = [await service.profile(), await service.welcome()];
  const { items } = titleMenu(text, { frontEnd: "terminal", profile, welcome, hasServer: !!launch.openBrowser }, menu);
  const quit: Item<Choice> = { label: text.say("menu.quit"), about: text.say("terminal.menu.saved"), value: "leave" };
  return [...items.map(({ id, label, about }) => ({ label, about, value: id })), ...(menu === "title" ? [quit] : [])];
}

function drawTitle(ui: Ui, canvas: Canvas, list: List<unknown>, hints: Hint[]): void {
  const rows = list.items.length;
  const room = drawBackdrop(ui, canvas, Math.max(rows, LEAST_ROWS) + 2 + ABOUT_ROWS);
  const menu = { ...centred(room, Math.max(28, widest(list.items.map((item) => item.label)) + 5), rows), y: room.y };
  const about = { x: room.x + 2, y: room.y + rows + 1, width: room.width - 4, height: ABOUT_ROWS };
  canvas.fill({ ...menu, x: menu.x - 3, width: menu.width + 6 });
  canvas.fill({ ...about, x: 0, width: canvas.width });
  list.draw(ui, canvas, menu);
  const told = linesOf(list.current?.about, about.width).map((row) =>
    row.map(([words]) => [words, { fg: "muted" }] as const),
  );
  drawLines(canvas, about, told, "centre");
  drawHints(canvas, hints);
}

async function pickItem(ui: Ui, menu: MenuId, list: List<Choice>): Promise<Choice> {
  for (let wrongKey: string | null = null; ; ) {
    const help: Hint = [keyOf(ui, "help"), ui.text.say("menu.action.help")];
    const hints = [...menuHints(ui, wrongKey).slice(0, menu === "title" ? -1 : undefined), help];
    const key = await ui.ask(list, (canvas) => drawTitle(ui, canvas, list, hints));
    if (actionFor("choice", key, ui.settings.keys) === "help") return "help";
    const result = list.press(ui, key);
    if (result === "pick" && list.current) return list.current.value;
    // On the title, the first Esc only goes to "Quit", since it may be one too many on the way back from a game.
    if (result === "back" && (menu !== "title" || list.current?.value === "leave")) return "leave";
    if (result === "back") list.index = list.items.length - 1;
    wrongKey = result === "wrong" ? key : null;
  }
}

async function runMenu(ui: Ui, menu: MenuId): Promise<void> {
  const accountId = async (): Promise<string | undefined> => (await ui.service.profile())?.id;
  for (let last: Choice | null = null; ; ) {
    const items = await itemsOf(ui, menu);
    const start = items.findIndex((item) => item.value === last);
    const picked = await pickItem(ui, menu, new List(items, start));
    if (picked === "leave") return;
    last = picked === "adventures" ? null : picked;
    if (isSubmenu(picked)) {
      await runMenu(ui, picked);
      continue;
    }
    // Nothing else loads until the title is on show.
    const { SCREENS } = await import("./entries.ts");
    const before = await accountId();
    await attempt(ui, () => SCREENS[picked](ui));
    // After a game or a change of account, the title's first button is the likeliest next step.
    const changedAccount = (picked === "account" || picked === "sign-in") && before !== (await accountId());
    if (menu === "adventures" || (menu !== "title" && changedAccount)) return;
  }
}

export async function titleScreen(ui: Ui): Promise<void> {
  await attempt(ui, () => reopenGuest(ui.service));
  ui.adopt(await ui.service.settings());
  await runMenu(ui, "title");
}
