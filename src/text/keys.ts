import type bots from "../../locales/en/bots.json";
import type builds from "../../locales/en/builds.json";
import type cli from "../../locales/en/cli.json";
import type common from "../../locales/en/common.json";
import type desk from "../../locales/en/desk.json";
import type editions from "../../locales/en/editions.json";
import type files from "../../locales/en/files.json";
import type ghost from "../../locales/en/ghost.json";
import type hosting from "../../locales/en/hosting.json";
import type kit from "../../locales/en/kit.json";
import type packs from "../../locales/en/packs.json";
import type plain from "../../locales/en/plain.json";
import type play from "../../locales/en/play.json";
import type rpg from "../../locales/en/rpg.json";
import type runs from "../../locales/en/runs.json";
import type scene from "../../locales/en/scene.json";
import type terminal from "../../locales/en/terminal.json";
import type title from "../../locales/en/title.json";
import type upkeep from "../../locales/en/upkeep.json";
import type web from "../../locales/en/web.json";
import type wings from "../../locales/en/wings.json";
import type workshop from "../../locales/en/workshop.json";
import type world from "../../locales/en/world.json";

/** Every key of the English catalogue, so that a misspelt one fails the type check. */
export type MessageKey =
  | keyof typeof bots
  | keyof typeof builds
  | keyof typeof cli
  | keyof typeof common
  | keyof typeof desk
  | keyof typeof editions
  | keyof typeof files
  | keyof typeof ghost
  | keyof typeof hosting
  | keyof typeof kit
  | keyof typeof packs
  | keyof typeof plain
  | keyof typeof play
  | keyof typeof rpg
  | keyof typeof scene
  | keyof typeof runs
  | keyof typeof terminal
  | keyof typeof title
  | keyof typeof upkeep
  | keyof typeof web
  | keyof typeof world
  | keyof typeof wings
  | keyof typeof workshop;
