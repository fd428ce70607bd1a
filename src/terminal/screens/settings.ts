import { ACTIONS, keysFor, rebind } from "../../play/keymap.ts";
import { FLIGHT_SPEEDS, PALETTES, type Settings } from "../../play/settings.ts";
import { LETTERS } from "../../rpg/cells.ts";
import { cellName } from "../../text/rpg/names.ts";
import { TOKENS } from "../art/tiles.ts";
import type { Ui } from "../ui.ts";
import { bar } from "../widgets/bar.ts";
import { attempt, drawDialogue, over } from "../widgets/dialogue.ts";
import { keyCap } from "../widgets/hints.ts";
import { drawLines, type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse } from "../widgets/menu.ts";

const SWITCHES = ["ascii", "reducedMotion", "sound", "stepMode"] as const;

async function change(ui: Ui, request: Partial<Settings>): Promise<void> {
  const settings = await attempt(ui, () => ui.play.saveSettings(request));
  if (settings) ui.adopt(settings, "lang" in request);
}

function after<Value>(values: readonly Value[], current: Value): Value {
  return values[(values.indexOf(current) + 1) % values.length] as Value;
}

/** The key to bind, or null for Esc. */
function askKey(ui: Ui, action: string): Promise<string | null> {
  const lines = wrap(ui.text.say("terminal.keys.press"), 40);
  return over(ui, async (under) => {
    for (;;) {
      const key = await ui.ask((canvas) => {
        under(canvas);
        const hints = [["Esc", ui.text.say("terminal.hint.cancel")]] as const;
        drawLines(canvas, drawDialogue(canvas, 40, lines.length, { title: action }, hints), lines, "centre");
      });
      if (key === "Escape") return null;
      // Enter confirms everywhere, and a browser could not take the other two.
      if (key !== "Enter" && key !== "ShiftTab" && !key.startsWith("Ctrl-")) return key;
    }
  });
}

async function keysScreen(ui: Ui): Promise<void> {
  for (let start = 0; ; ) {
    const { say } = ui.text;
    const items = ACTIONS.map((action, value) => ({
      label: say(`menu.action.${action}`),
      note: keysFor(action, ui.settings.keys)
        .map((key) => keyCap(ui, key))
        .join(" "),
      value,
    }));
    const picked = await browse(ui, {
      title: say("menu.setting.keys"),
      intro: say("terminal.keys.about"),
      items: [...items, { label: say("menu.setting.keys.reset"), value: items.length }],
      start,
    });
    if (picked === null) return;
    start = picked;
    const action = ACTIONS[picked];
    const key = action && (await askKey(ui, say(`menu.action.${action}`)));
    if (!action) await change(ui, { keys: {} });
    else if (key) await change(ui, { keys: rebind(ui.settings.keys, action, key) });
  }
}

/** Things that a palette has to keep apart. */
function sample({ text }: Ui): Line[] {
  const kinds = ["finish", "shop", "enemy", "elite", "well", "shrine"] as const;
  return [
    ...kinds.map((kind): Line => [[`${LETTERS[kind]} ${cellName(text, kind)}`, { fg: TOKENS[kind].colour }]]),
    ...(["green", "red", "blue"] as const).map((colour) => bar(20, 3, 4, colour)),
  ];
}

function settingItems(ui: Ui): Item<() => Promise<void>>[] {
  const { text, settings, launch } = ui;
  const { say } = text;
  const item = (
    name: Exclude<keyof Settings, "watchable">,
    note: string,
    value: () => Promise<void>,
  ): Item<typeof value> => ({
    label: say(`menu.setting.${name}`),
    about: (width) => spaced(wrap(say(`terminal.setting.${name}`), width), name === "palette" ? sample(ui) : []),
    note,
    value,
  });
  const language = settings.lang ? say("common.language") : say("menu.setting.lang.auto");
  const speed = say("menu.percent", { value: settings.flightSpeed });
  return [
    item("lang", language, () => change(ui, { lang: after([null, ...launch.languages], settings.lang) })),
    item("keys", "›", () => keysScreen(ui)),
    item("palette", say(`menu.palette.${settings.palette}`), () =>
      change(ui, { palette: after(PALETTES, settings.palette) }),
    ),
    ...SWITCHES.map((name) =>
      item(name, say(settings[name] ? "menu.on" : "menu.off"), () => change(ui, { [name]: !settings[name] })),
    ),
    item("flightSpeed", speed, () => change(ui, { flightSpeed: after(FLIGHT_SPEEDS, settings.flightSpeed) })),
  ];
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
