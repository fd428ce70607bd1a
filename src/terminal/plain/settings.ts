import { FLIGHT_SPEEDS, PALETTES, type Settings } from "../../play/settings.ts";
import { choose, type MenuItem, menu } from "./questions.ts";
import { pickByName } from "./spelling.ts";
import type { Talk } from "./talk.ts";

const SWITCHES = ["stepMode", "reducedMotion", "ascii", "sound", "watchable"] as const;

async function save(talk: Talk, changed: Partial<Settings>): Promise<void> {
  talk.adopt(await talk.play.saveSettings(changed), "lang" in changed);
}

/** `typed` may name the language, by its code or its own name. */
export async function changeLanguage(talk: Talk, typed = ""): Promise<void> {
  const { languages, loadText } = talk.launch;
  const items = [
    ...languages.map((lang) => ({ lang, label: loadText(lang).say("common.language") })),
    { lang: null, label: talk.text.say("menu.setting.lang.auto") },
  ];
  const named = pickByName(typed, items, ({ lang, label }) => [lang ?? label, label]);
  const chosen = named ?? (await choose(talk, talk.text.say("menu.setting.lang"), items));
  if (chosen) await save(talk, { lang: chosen.lang });
}

function pickOne<Name extends "flightSpeed" | "palette">(
  talk: Talk,
  name: Name,
  values: readonly Settings[Name][],
  labelOf: (value: Settings[Name]) => string,
): MenuItem {
  const label = talk.text.say(`menu.setting.${name as "flightSpeed" | "palette"}`);
  return {
    label,
    about: labelOf(talk.settings[name]),
    async run() {
      const chosen = await choose(
        talk,
        label,
        values.map((value) => ({ value, label: labelOf(value) })),
      );
      if (chosen) await save(talk, { [name]: chosen.value });
    },
  };
}

/** Those that only touch the full screen are here too, so that nobody has to get through it to change them. */
export function settingsMenu(talk: Talk): Promise<void> {
  return menu(talk, async () => {
    const { text, settings } = talk;
    const items: MenuItem[] = [
      { label: text.say("menu.setting.lang"), about: text.say("common.language"), run: () => changeLanguage(talk) },
      pickOne(talk, "flightSpeed", FLIGHT_SPEEDS, (value) => text.say("menu.percent", { value })),
      pickOne(talk, "palette", PALETTES, (palette) => text.say(`menu.palette.${palette}`)),
      ...SWITCHES.map((name) => ({
        label: text.say(`menu.setting.${name}`),
        about: text.say(settings[name] ? "menu.on" : "menu.off"),
        run: () => save(talk, { [name]: !settings[name] }),
      })),
    ];
    const reset = { label: text.say("menu.setting.keys.reset"), run: () => save(talk, { keys: {} }) };
    return {
      title: text.say("menu.settings"),
      items: Object.keys(settings.keys).length > 0 ? [...items, reset] : items,
    };
  });
}
