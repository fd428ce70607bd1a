import { CODE_LANGUAGES, LESSON_IDS, RULE_IDS } from "../../workshop/ids.ts";
import type { CommandSpec } from "./spec.ts";

const LANGUAGE = {
  flag: "--language <LANGUAGE>",
  about: "workshop.usage.language",
  value: { type: "choice", choices: CODE_LANGUAGES },
} as const;

export const LEARN_COMMANDS: CommandSpec[] = [
  {
    name: "learn init",
    about: "workshop.usage.init",
    args: [{ name: "<DIR>" }],
    flags: [LANGUAGE],
    load: () => import("../commands/learn-init.ts"),
  },
  {
    name: "learn check",
    about: "workshop.usage.check",
    args: [{ name: "<DIR>" }],
    flags: [
      { flag: "--lesson <ID>", about: "workshop.usage.lesson", value: { type: "choice", choices: LESSON_IDS } },
      { flag: "--hints <N>", about: "workshop.usage.hints", value: { type: "number", least: 1, most: 9 } },
      {
        flag: "--play <SCENE>",
        about: "workshop.usage.play",
        value: { type: "choice", choices: [...RULE_IDS, "maze", "map"] },
      },
      { flag: "--plain", about: "cli.flag.plain" },
      { flag: "--json", about: "cli.flag.json" },
    ],
    load: () => import("../commands/learn-check.ts"),
  },
];
