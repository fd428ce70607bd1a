import type { Bot } from "../../kernel/game.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import type { WingsView } from "../../wings/view.ts";
import { basicBot } from "./basic.ts";
import { skilledBot } from "./skilled.ts";

export const wingsBots: Record<"random" | "basic" | "skilled", Bot<WingsView, WingsCommand>> = {
  random:
    ({ random }) =>
    ({ legal }) =>
      legal[random(legal.length)] as WingsCommand,
  basic: basicBot,
  skilled: skilledBot,
};
