import type { BotTools, Model } from "../kernel/game.ts";
import { below, openStream, type Stream, seedKey } from "../kernel/random.ts";

/** A bot's dice for the game with this seed. They are its own, apart from the game's. */
export const botDice = (seed: string): Stream => openStream(seedKey(seed), "bot");

export function toolsOf<View, Command>(dice: Stream, model: Model<View, unknown, Command>): BotTools<View, Command> {
  return { random: (limit) => below(dice, limit), model };
}

/** What `marcel sim` hands a bot for the game with this seed. */
export function botTools<View, Command>(seed: string, model: Model<View, unknown, Command>): BotTools<View, Command> {
  return toolsOf(botDice(seed), model);
}
