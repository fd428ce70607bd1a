import { keyBindings, type SettingRow, settingRow, settingRows } from "../../play/presenters/settings.ts";
import type { Settings } from "../../play/service/settings.ts";
import { settingsContext } from "../launch.ts";
import type { LineUi } from "./line-ui.ts";
import { choose, confirm, type MenuItem, menu } from "./questions.ts";
import { pickByName } from "./spelling.ts";

async function save(ui: LineUi, changed: Partial<Settings>): Promise<void> {
  ui.adopt(await ui.service.saveSettings(changed), "lang" in changed);
}

/** Flips a switch, or asks which option. */
async function changeSetting(ui: LineUi, { kind, label, about, options, next }: SettingRow): Promise<void> {
  ui.print(about);
  const chosen = kind === "switch" ? next : await choose(ui, label, options);
  if (chosen) await save(ui, chosen.change);
}

/** `typed` may name the language, by its code or its own name. */
export async function changeLanguage(ui: LineUi, typed = ""): Promise<void> {
  const row = settingRow(settingsContext(ui), "lang");
  const named = pickByName(typed, row.options, ({ lang, label }) => [lang ?? label, label]);
  await (named ? save(ui, named.change) : changeSetting(ui, row));
}

/** Full-screen settings are listed too, so that someone who can't use that screen yet can change them from here. */
export function settingsMenu(ui: LineUi): Promise<void> {
  return menu(ui, async () => {
    const items = settingRows(settingsContext(ui)).map(
      (row): MenuItem => ({ label: row.label, about: row.current.label, run: () => changeSetting(ui, row) }),
    );
    const { reset } = keyBindings(ui.text, ui.settings.keys);
    if (reset) {
      items.push({
        label: reset.label,
        run: async () => (await confirm(ui, reset.question)) && save(ui, reset.change),
      });
    }
    return { title: ui.text.say("menu.settings"), items };
  });
}
