import { SIM_MODES } from "../../bots/plan.ts";
import { NEWEST_EDITION } from "../../editions/editions.ts";
import { rpgContent } from "../../rpg/built-in.ts";
import { classIds } from "../../rpg/classes.ts";
import { MAX_LADDER } from "../../rpg/runs/rules.ts";
import { DIFFICULTIES } from "../../rpg/setup.ts";
import type { CommandSpec } from "./spec.ts";

const TEXT = { type: "text" } as const;
const TEXTS = { type: "texts" } as const;

export const BOTS_COMMANDS: CommandSpec[] = [
  {
    name: "sim",
    about: "bots.usage.sim",
    args: [{ name: "<MODE>", choices: SIM_MODES }],
    flags: [
      { flag: "--bot <BOT>", about: "bots.usage.bot", value: TEXTS },
      { flag: "--bot-cmd <CMD>", about: "bots.usage.bot-cmd", value: TEXTS },
      { flag: "--games <N>", about: "bots.usage.games", value: { type: "number", least: 1, most: 1_000_000_000 } },
      { flag: "--seed <S>", about: "cli.flag.seed", value: TEXT },
      {
        flag: "--class <C>",
        about: "bots.usage.class",
        value: { type: "choice", choices: classIds(rpgContent), orOther: true },
      },
      { flag: "--level <N>", about: "bots.usage.level", value: TEXTS },
      { flag: "--size <WxH>", about: "cli.play.size", value: { type: "size" } },
      { flag: "--difficulty <D>", about: "bots.usage.difficulty", value: { type: "choice", choices: DIFFICULTIES } },
      { flag: "--ladder <N>", about: "runs.flag.ladder", value: { type: "number", least: 0, most: MAX_LADDER } },
      { flag: "--maze <FILE>", about: "bots.usage.maze", value: TEXTS },
      { flag: "--pack <FILE>", about: "cli.flag.pack", value: TEXT },
      { flag: "--edition <N>", about: "bots.usage.edition", value: { type: "number", least: 1, most: NEWEST_EDITION } },
      { flag: "--jobs <N>", about: "bots.usage.jobs", value: { type: "number", least: 1, most: 256 } },
      { flag: "--max-steps <N>", about: "bots.usage.max-steps", value: { type: "number", least: 1, most: 10_000_000 } },
      { flag: "--timeout <SECONDS>", about: "bots.usage.timeout", value: { type: "number", least: 1, most: 86_400 } },
      { flag: "--record <DIR>", about: "bots.usage.record", value: TEXT },
      { flag: "--record-losses <DIR>", about: "kit.usage.record-losses", value: TEXT },
      { flag: "--watch", about: "kit.usage.watch" },
      { flag: "--keep-going", about: "kit.usage.keep-going" },
      { flag: "--csv <FILE>", about: "kit.usage.csv", value: TEXT },
      { flag: "--report <FILE>", about: "bots.usage.report", value: TEXT },
      { flag: "--json", about: "cli.flag.json" },
    ],
    load: () => import("../commands/sim.ts"),
  },
  {
    name: "bot init",
    about: "kit.usage.init",
    args: [{ name: "<DIR>" }],
    flags: [
      {
        flag: "--language <L>",
        about: "kit.usage.language",
        value: { type: "choice", choices: ["python", "java", "typescript"] },
      },
    ],
    load: () => import("../commands/bot-init.ts"),
  },
  { name: "env", about: "kit.usage.env", load: () => import("../commands/env.ts") },
  {
    name: "grade",
    about: "kit.usage.grade",
    args: [{ name: "<ASSIGNMENT>" }, { name: "<DIR>" }],
    flags: [
      { flag: "--csv <FILE>", about: "kit.usage.grade-csv", value: TEXT },
      { flag: "--feedback <DIR>", about: "kit.usage.feedback", value: TEXT },
      { flag: "--wrap <CMD>", about: "kit.usage.wrap", value: TEXT },
      { flag: "--jobs <N>", about: "kit.usage.grade-jobs", value: { type: "number", least: 1, most: 256 } },
      { flag: "--json", about: "cli.flag.json" },
    ],
    load: () => import("../commands/grade.ts"),
  },
  {
    name: "replay",
    about: "bots.usage.replay",
    args: [{ name: "<FILE>" }],
    flags: [
      { flag: "--verify", about: "bots.usage.verify" },
      { flag: "--pack <FILE>", about: "bots.usage.verify-pack", value: TEXT },
      { flag: "--plain", about: "bots.usage.plain" },
    ],
    load: () => import("../commands/replay.ts"),
  },
];
