import type { Text } from "../../text/text.ts";
import { FLIGHT_SPEEDS, PALETTES, type Settings, VOLUMES } from "../service/settings.ts";
import { ACTIONS, type Action, keysFor, type Rebound } from "./keymap.ts";

/** What the settings screen needs to know about the front end that draws it. */
export interface SettingsContext {
  text: Text;
  settings: Settings;
  frontEnd: "browser" | "terminal";
  /** Each language on offer, with its own name for itself. */
  languages: readonly { lang: string; name: string }[];
  /** Whether the game is played on a server. */
  hosted: boolean;
}

export interface SettingOption {
  label: string;
  /** What to save when it is picked. */
  change: Partial<Settings>;
  /** The language of the label, where that is not the screen's. */
  lang?: string;
}

/** Keys have a screen of their own (see `keyBindings`), and a bird is chosen in the collection. */
type SettingName = Exclude<keyof Settings, "keys" | "bird">;

export interface SettingRow {
  name: SettingName;
  /** A switch has two options: off, then on. */
  kind: "switch" | "choice";
  label: string;
  about: string;
  options: SettingOption[];
  current: SettingOption;
  /** For a front end where one key steps through the options. */
  next: SettingOption;
}

type Choices = (context: SettingsContext) => SettingOption[];

const volumes =
  (name: "musicVolume" | "effectsVolume"): Choices =>
  ({ text }) =>
    VOLUMES.map((value) => ({ label: text.say("menu.percent", { value }), change: { [name]: value } }));

/** A terminal has only its bell. */
const BROWSER_ONLY: SettingName[] = ["musicVolume", "effectsVolume"];

/** Every setting, in the order shown. One that is added to `Settings` fails the type check until it is here. */
const SETTINGS: Record<SettingName, Choices | "switch"> = {
  lang: ({ text, languages }) => [
    { label: text.say("menu.setting.lang.auto"), change: { lang: null } },
    ...languages.map(({ lang, name }) => ({ label: name, lang, change: { lang } })),
  ],
  palette: ({ text }) =>
    PALETTES.map((palette) => ({ label: text.say(`menu.palette.${palette}`), change: { palette } })),
  flightSpeed: ({ text }) =>
    FLIGHT_SPEEDS.map((value) => ({ label: text.say("menu.percent", { value }), change: { flightSpeed: value } })),
  stepMode: "switch",
  sound: "switch",
  musicVolume: volumes("musicVolume"),
  effectsVolume: volumes("effectsVolume"),
  reducedMotion: "switch",
  ascii: "switch",
  openAll: "switch",
  watchable: "switch",
};

export function settingRow(context: SettingsContext, name: SettingName): SettingRow {
  const { text, settings, frontEnd } = context;
  const choices = SETTINGS[name];
  const options =
    choices === "switch"
      ? [false, true].map((on) => ({ label: text.say(on ? "menu.on" : "menu.off"), change: { [name]: on } }))
      : choices(context);
  // A saved language that is no longer on offer counts as the first option, which is "Automatic".
  const index = Math.max(
    0,
    options.findIndex(({ change }) => change[name] === settings[name]),
  );
  return {
    name,
    kind: choices === "switch" ? "switch" : "choice",
    label: text.say(`menu.setting.${name}`),
    about: text.say(`menu.setting.${name}.about`, { frontEnd }),
    options,
    current: options[index] as SettingOption,
    next: options[(index + 1) % options.length] as SettingOption,
  };
}

/** The rows of the settings screen. Only a server has spectators, but consent that was given can be withdrawn anywhere. */
export function settingRows(context: SettingsContext): SettingRow[] {
  return (Object.keys(SETTINGS) as SettingName[])
    .filter((name) => name !== "watchable" || context.hosted || context.settings.watchable)
    .filter((name) => context.frontEnd === "browser" || !BROWSER_ONLY.includes(name))
    .map((name) => settingRow(context, name));
}

export interface KeyBindingsView {
  bindings: { action: Action; label: string; keys: readonly string[] }[];
  /** null while every key is the usual one. */
  reset: { label: string; question: string; change: Partial<Settings> } | null;
}

export function keyBindings(text: Text, rebound: Rebound): KeyBindingsView {
  const reset = {
    label: text.say("menu.setting.keys.reset"),
    question: text.say("menu.setting.keys.reset.confirm"),
    change: { keys: {} },
  };
  return {
    bindings: ACTIONS.map((action) => ({
      action,
      label: text.say(`menu.action.${action}`),
      keys: keysFor(action, rebound),
    })),
    reset: Object.keys(rebound).length > 0 ? reset : null,
  };
}

/** Keys that confirm, move the focus or only modify another key. Bindings follow an account to every front end. */
const RESERVED_KEYS =
  /^(Enter|Tab|ShiftTab|Ctrl-.*|Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead|Process|Unidentified)$/;

/** What to do with a key that is pressed while `action` waits for its new one. Escape can only open the menu. */
export function meaningOfNewKey(action: Action, key: string): "bind" | "cancel" | "ignore" {
  if (key === "Escape") return action === "menu" ? "bind" : "cancel";
  return RESERVED_KEYS.test(key) ? "ignore" : "bind";
}
