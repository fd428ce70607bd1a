import type { VNode } from "preact";
import { settingRows } from "../../play/presenters/settings.ts";
import { useApp } from "../shell/app.ts";
import { LANGUAGES } from "../shell/languages.ts";
import { Choice, Toggle } from "../ui/field.tsx";

/** Each change is saved, and takes effect, at once. */
export function SettingsForm(): VNode {
  const { text, settings, saveSettings, welcome } = useApp();
  const rows = settingRows({ text, settings, frontEnd: "browser", languages: LANGUAGES, hosted: welcome.hosted });
  return (
    <div class="stack">
      {rows.map(({ name, kind, label, about, options, current }) =>
        kind === "switch" ? (
          <Toggle
            key={name}
            label={label}
            hint={about}
            value={settings[name] === true}
            onChange={(on) => saveSettings({ [name]: on })}
          />
        ) : (
          <Choice
            key={name}
            label={label}
            hint={about}
            value={options.indexOf(current)}
            onChange={(index) => saveSettings((options[index] ?? current).change)}
            options={options.map((option, value) => ({ value, label: option.label, lang: option.lang }))}
          />
        ),
      )}
    </div>
  );
}
