import type { Bot } from "../../kernel/game.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgView } from "../../rpg/view.ts";
import { basic } from "./basic.ts";
import { skilled } from "./skilled.ts";

export type RpgBot = Bot<RpgView, RpgCommand>;

const random: RpgBot =
  (tools) =>
  ({ legal }) =>
    legal[tools.random(legal.length)] as RpgCommand;

export const rpgBots: Record<"random" | "basic" | "skilled", RpgBot> = { random, basic, skilled };
