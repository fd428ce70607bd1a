import { reopenGuest } from "../../play/adventure/start.ts";
import { actionFor } from "../../play/keymap.ts";
import type { Profile } from "../../play/shapes.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { type Canvas, centred } from "../screen/canvas.ts";
import type { Ui } from "../ui.ts";
import { attempt } from "../widgets/dialogue.ts";
import { drawHints, type Hint, keyOf } from "../widgets/hints.ts";
import { drawLines, widest } from "../widgets/lines.ts";
import { type Item, List } from "../widgets/list.ts";
import { linesOf, menuHints } from "../widgets/menu.ts";
import { drawBackdrop } from "./backdrop.ts";
import type { Entry } from "./entries.ts";

const ABOUT_ROWS = 2;

function itemsFor(ui: Ui, profile: Profile | null, hasAccounts: boolean): Item<Entry | "quit">[] {
  const { say } = ui.text;
  const hero = profile?.heroes[0];
  const item = (value: "play" | "daily" | "wings" | "tour" | "browser"): Item<Entry> => ({
    label: say(`menu.${value}`),
    about: say(`menu.${value}.about`),
    value,
  });
  const own = (value: "heroes" | "account" | "settings"): Item<Entry> => ({
    label: say(`menu.${value}`),
    about: say(`terminal.title.${value}`),
    value,
  });
  const resume = hero ? say("menu.continue.about", { hero: heroLabel(ui.text, hero) }) : say("terminal.title.signIn");
  const newGame = profile && !profile.guest ? { ...item("play"), about: say("terminal.title.play") } : item("play");
  return [
    ...(hero || (hasAccounts && profile?.guest !== false)
      ? [{ label: say("menu.continue"), about: resume, value: "continue" as const }]
      : []),
    hero ? { ...newGame, label: say("terminal.title.newGame") } : newGame,
    own("heroes"),
    item("daily"),
    item("wings"),
    item("tour"),
    { label: say("terminal.library"), about: say("terminal.title.library"), value: "library" },
    profile && !profile.guest ? { ...own("account"), about: say("terminal.title.ownAccount") } : own("account"),
    own("settings"),
    ...(ui.launch.openBrowser ? [item("browser")] : []),
    { label: say("menu.quit"), about: say("terminal.menu.saved"), value: "quit" },
  ];
}

function drawTitle(ui: Ui, canvas: Canvas, list: List<unknown>, hints: Hint[]): void {
  const rows = list.items.length;
  const room = drawBackdrop(ui, canvas, rows + 2 + ABOUT_ROWS);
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

async function pickEntry(ui: Ui, list: List<Entry | "quit">): Promise<Entry | "quit"> {
  for (let wrongKey: string | null = null; ; ) {
    const hints: Hint[] = [
      ...menuHints(ui, wrongKey).slice(0, -1),
      [keyOf(ui, "help"), ui.text.say("menu.action.help")],
    ];
    const key = await ui.ask((canvas) => drawTitle(ui, canvas, list, hints));
    if (actionFor("choice", key, ui.settings.keys) === "help") return "help";
    const result = list.press(ui, key);
    if (result === "pick" && list.current) return list.current.value;
    // The first Esc only goes to "Quit", since it may be one too many on the way back from a game.
    if (result === "back" && list.current?.value === "quit") return "quit";
    if (result === "back") list.index = list.items.length - 1;
    wrongKey = result === "wrong" ? key : null;
  }
}

export async function titleScreen(ui: Ui): Promise<void> {
  const { play } = ui;
  await attempt(ui, () => reopenGuest(play));
  ui.adopt(await play.settings());
  for (let last: Entry | null = null; ; ) {
    const profile = await play.profile();
    const { accounts } = await play.welcome();
    const items = itemsFor(ui, profile, Boolean(accounts?.some(({ guest }) => !guest || !profile)));
    const start = last === "play" ? 0 : items.findIndex((item) => item.value === last);
    const entry = await pickEntry(ui, new List(items, start));
    if (entry === "quit") return;
    // Nothing else loads until the title is on show.
    const { ENTRIES } = await import("./entries.ts");
    await attempt(ui, () => ENTRIES[entry](ui));
    last = entry;
  }
}
