import type { MessageKey } from "../../../text/keys.ts";
import type { Text } from "../../../text/text.ts";
import { isContest, type Purpose } from "../shapes.ts";

const NAMES: Partial<Record<Purpose, MessageKey>> = {
  daily: "hosting.daily.title.rpg",
  challenge: "hosting.challenge.map",
  weekly: "runs.weekly",
  rematch: "web.rematch.title",
};

/** A game's title, saying whether it counts where that is in doubt: in a contest. */
export function withRanking(text: Text, title: string, game: { purpose: Purpose; ranked?: boolean }): string {
  if (game.ranked === undefined || !isContest(game.purpose)) return title;
  return text.say(game.ranked ? "desk.game.ranked" : "desk.game.practice", { title });
}

/** A map with a loaned hero stands alone: named for its land, it would pass for "map 2 of 4" of a campaign. */
export function contestName(text: Text, game: { purpose: Purpose; ranked?: boolean }): string | null {
  const key = NAMES[game.purpose];
  return key ? withRanking(text, text.say(key), game) : null;
}
