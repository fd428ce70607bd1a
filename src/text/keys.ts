import type bots from "../../locales/en/bots.json";
import type cli from "../../locales/en/cli.json";
import type common from "../../locales/en/common.json";
import type files from "../../locales/en/files.json";
import type hosting from "../../locales/en/hosting.json";
import type plain from "../../locales/en/plain.json";
import type play from "../../locales/en/play.json";
import type rpg from "../../locales/en/rpg.json";
import type terminal from "../../locales/en/terminal.json";
import type web from "../../locales/en/web.json";
import type wings from "../../locales/en/wings.json";

/** Every key of the English catalogue, so that a misspelt one fails the type check. */
export type MessageKey =
  | keyof typeof bots
  | keyof typeof cli
  | keyof typeof common
  | keyof typeof files
  | keyof typeof hosting
  | keyof typeof plain
  | keyof typeof play
  | keyof typeof rpg
  | keyof typeof terminal
  | keyof typeof web
  | keyof typeof wings;
