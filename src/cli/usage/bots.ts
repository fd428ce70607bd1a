import { SIM_MODES } from "../../bots/plan.ts";
import { DIFFICULTIES, HERO_CLASSES } from "../../rpg/setup.ts";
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
      { flag: "--class <C>", about: "bots.usage.class", value: { type: "choice", choices: HERO_CLASSES } },
      { flag: "--level <N>", about: "bots.usage.level", value: TEXTS },
      { flag: "--size <WxH>", about: "cli.play.size", value: { type: "size" } },
      { flag: "--difficulty <D>", about: "bots.usage.difficulty", value: { type: "choice", choices: DIFFICULTIES } },
      { flag: "--maze <FILE>", about: "bots.usage.maze", value: TEXT },
      { flag: "--pack <FILE>", about: "cli.flag.pack", value: TEXT },
      { flag: "--jobs <N>", about: "bots.usage.jobs", value: { type: "number", least: 1, most: 256 } },
      { flag: "--max-steps <N>", about: "bots.usage.max-steps", value: { type: "number", least: 1, most: 10_000_000 } },
      { flag: "--timeout <SECONDS>", about: "bots.usage.timeout", value: { type: "number", least: 1, most: 86_400 } },
      { flag: "--record <DIR>", about: "bots.usage.record", value: TEXT },
      { flag: "--report <FILE>", about: "bots.usage.report", value: TEXT },
      { flag: "--json", about: "cli.flag.json" },
    ],
    load: () => import("../commands/sim.ts"),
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
