import { type Action, rebind } from "../../play/presenters/keymap.ts";
import { keyBindings, meaningOfNewKey, settingRows } from "../../play/presenters/settings.ts";
import type { Settings } from "../../play/service/settings.ts";
import { LETTERS } from "../../rpg/cells.ts";
import { cellName } from "../../text/rpg/names.ts";
import { TOKENS } from "../art/tiles.ts";
import { settingsContext } from "../launch.ts";
import type { Ui } from "../ui.ts";
import { bar } from "../widgets/bar.ts";
import { attempt, drawDialogue, over } from "../widgets/dialogue.ts";
import { keyCap } from "../widgets/hints.ts";
import { drawLines, type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, confirm } from "../widgets/menu.ts";

async function save(ui: Ui, request: Partial<Settings>): Promise<void> {
  const settings = await attempt(ui, () => ui.service.saveSettings(request));
  if (settings) ui.adopt(settings, "lang" in request);
}

/** The key to bind, or null if the player cancels. */
function askKey(ui: Ui, action: Action, title: string): Promise<string | null> {
  const lines = wrap(ui.text.say("terminal.keys.press"), 40);
  return over(ui, async (under) => {
    for (;;) {
      const key = await ui.ask(under, (canvas) => {
        under(canvas);
        const hints = [["Esc", ui.text.say("terminal.hint.cancel")]] as const;
        drawLines(canvas, drawDialogue(canvas, 40, lines.length, { title }, hints), lines, "centre");
      });
      const meaning = meaningOfNewKey(action, key);
      if (meaning !== "ignore") return meaning === "bind" ? key : null;
    }
  });
}

async function keysScreen(ui: Ui): Promise<void> {
  for (let start = 0; ; ) {
    const { say } = ui.text;
    const { bindings, reset } = keyBindings(ui.text, ui.settings.keys);
    const rows = bindings.map(({ label, keys }) => ({ label, note: keys.map((key) => keyCap(ui, key)).join(" ") }));
    const items = [...rows, ...(reset ? [{ label: reset.label }] : [])].map((row, value) => ({ ...row, value }));
    const picked = await browse(ui, {
      title: say("menu.setting.keys"),
      intro: say("terminal.keys.about"),
      items,
      start: Math.min(start, items.length - 1),
    });
    if (picked === null) return;
    start = picked;
    const binding = bindings[picked];
    if (binding) {
      const key = await askKey(ui, binding.action, binding.label);
      if (key) await save(ui, { keys: rebind(ui.settings.keys, binding.action, key) });
    } else if (reset && (await confirm(ui, reset.question, reset.label))) await save(ui, reset.change);
  }
}

/** Things that a palette has to keep apart. */
function paletteSample({ text }: Ui): Line[] {
  const kinds = ["finish", "shop", "enemy", "elite", "well", "shrine"] as const;
  return [
    ...kinds.map((kind): Line => [[`${LETTERS[kind]} ${cellName(text, kind)}`, { fg: TOKENS[kind].colour }]]),
    ...(["green", "red", "blue"] as const).map((colour) => bar(20, 3, 4, colour)),
  ];
}

function settingItems(ui: Ui): Item<() => Promise<void>>[] {
  const rows = settingRows(settingsContext(ui)).map(({ name, label, about, current, next }) => ({
    label,
    about: (width: number) => spaced(wrap(about, width), name === "palette" ? paletteSample(ui) : []),
    note: current.label,
    value: () => save(ui, next.change),
  }));
  const { say } = ui.text;
  const keys = { label: say("menu.setting.keys"), about: say("menu.setting.keys.about"), note: "›" };
  return [...rows, { ...keys, value: () => keysScreen(ui) }];
}

/** Each change is saved, and takes effect, at once. */
export function settingsScreen(ui: Ui): Promise<void> {
  return over(ui, async () => {
    for (let start = 0; ; ) {
      const items = settingItems(ui);
      const picked = await browse(ui, { title: ui.text.say("menu.settings"), items, start, width: 48 });
      if (!picked) return;
      start = items.findIndex((item) => item.value === picked);
      await picked();
    }
  });
}
