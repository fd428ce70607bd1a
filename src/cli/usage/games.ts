import { rpgContent } from "../../rpg/built-in.ts";
import { classIds } from "../../rpg/classes.ts";
import { MAX_LADDER } from "../../rpg/runs/rules.ts";
import { MAX_LEVEL } from "../../rpg/setup.ts";
import type { CommandSpec, Flag } from "./spec.ts";

const TEXT = { type: "text" } as const;
const SEED: Flag = { flag: "--seed <S>", about: "cli.flag.seed", value: TEXT };
const PLAIN: Flag = { flag: "--plain", about: "cli.flag.plain" };
const PACK: Flag = { flag: "--pack <FILE>", about: "cli.flag.pack", value: TEXT };
const CLASS: Flag = {
  flag: "--class <C>",
  about: "cli.flag.class",
  value: { type: "choice", choices: classIds(rpgContent) },
};

export const TITLE_COMMAND: CommandSpec = {
  name: "menu",
  about: "cli.about",
  flags: [PLAIN],
  load: () => import("../commands/title.ts"),
};

export const GAME_COMMANDS: CommandSpec[] = [
  {
    name: "play",
    about: "cli.play",
    flags: [
      {
        flag: "--mode <M>",
        about: "cli.play.mode",
        value: { type: "choice", choices: ["classic", "campaign", "daily", "run"] },
      },
      { flag: "--ladder <N>", about: "runs.flag.ladder", value: { type: "number", least: 0, most: MAX_LADDER } },
      SEED,
      { flag: "--size <WxH>", about: "cli.play.size", value: { type: "size" } },
      { flag: "--map <FILE>", about: "cli.play.map", value: TEXT },
      PLAIN,
      { flag: "--guest", about: "cli.play.guest" },
      { ...CLASS, value: { type: "choice", choices: classIds(rpgContent), orOther: true } },
      { flag: "--level <N>", about: "cli.play.level", value: { type: "number", least: 1, most: MAX_LEVEL } },
      { flag: "--accounts <FILE>", about: "cli.play.accounts", value: TEXT },
      { flag: "--stories <FILE>", about: "cli.play.stories", value: TEXT },
      PACK,
    ],
    load: () => import("../commands/play.ts"),
  },
  {
    name: "wings",
    about: "cli.wings",
    args: [{ name: "[FILE.lay]" }],
    flags: [SEED, { flag: "--step", about: "cli.wings.step" }, PLAIN, PACK],
    load: () => import("../commands/wings.ts"),
  },
  {
    name: "demo",
    about: "cli.demo",
    flags: [{ flag: "--auto", about: "cli.demo.auto" }, CLASS, SEED, PLAIN],
    load: () => import("../commands/demo.ts"),
  },
  {
    name: "accounts",
    about: "cli.accounts",
    flags: [{ flag: "--json", about: "cli.flag.json" }],
    load: () => import("../commands/accounts.ts"),
  },
];
