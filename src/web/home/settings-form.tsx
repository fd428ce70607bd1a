import type { VNode } from "preact";
import { FLIGHT_SPEEDS, PALETTES } from "../../play/settings.ts";
import { useApp } from "../shell/app.ts";
import { LANGUAGES } from "../shell/languages.ts";
import { Choice, Toggle } from "../ui/field.tsx";

const SWITCHES = ["stepMode", "sound", "reducedMotion", "ascii", "watchable"] as const;

/** Each change is saved, and takes effect, at once. */
export function SettingsForm(): VNode {
  const { text, settings, saveSettings, welcome } = useApp();
  return (
    <div class="stack">
      <Choice<string | null>
        label={text.say("menu.setting.lang")}
        value={settings.lang}
        onChange={(lang) => saveSettings({ lang })}
        options={[
          { value: null, label: text.say("menu.setting.lang.auto") },
          ...LANGUAGES.map(({ lang, name }) => ({ value: lang, label: name, lang })),
        ]}
      />
      <Choice
        label={text.say("menu.setting.palette")}
        value={settings.palette}
        onChange={(palette) => saveSettings({ palette })}
        options={PALETTES.map((value) => ({ value, label: text.say(`menu.palette.${value}`) }))}
      />
      <Choice
        label={text.say("menu.setting.flightSpeed")}
        value={settings.flightSpeed}
        onChange={(flightSpeed) => saveSettings({ flightSpeed })}
        options={FLIGHT_SPEEDS.map((value) => ({ value, label: text.say("menu.percent", { value }) }))}
      />
      {SWITCHES.filter((name) => name !== "watchable" || welcome.hosted).map((name) => (
        <Toggle
          key={name}
          label={text.say(`menu.setting.${name}`)}
          hint={text.say(`web.setting.${name}`)}
          value={settings[name]}
          onChange={(value) => saveSettings({ [name]: value })}
        />
      ))}
    </div>
  );
}
