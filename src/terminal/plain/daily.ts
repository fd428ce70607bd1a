import type { GameKind } from "../../play/community/api.ts";
import { standingLine } from "../../text/hosting/boards.ts";
import { dailyStatus } from "../../text/hosting/daily.ts";
import { adventure } from "./adventure.ts";
import { menu } from "./questions.ts";
import type { Talk } from "./talk.ts";

export async function playDailyMap(talk: Talk): Promise<void> {
  talk.print(dailyStatus(talk.text, (await talk.play.dailies()).rpg));
  await adventure(talk, await talk.play.startDailyMap());
}

async function flyDaily(talk: Talk): Promise<void> {
  const { plainFlight } = await import("../flight/plain.ts");
  await plainFlight(talk, await talk.play.startDailyFlight({ pace: "step" }));
}

async function showBoards(talk: Talk, titles: Record<GameKind, string>): Promise<void> {
  for (const game of ["rpg", "wings"] as const) {
    const pace = game === "wings" ? "step" : undefined;
    const { standings } = await talk.play.leaderboard({ subject: { type: "daily", game }, pace });
    talk.print("", titles[game], ...standings.map((standing) => standingLine(talk.text, standing, game)));
    if (standings.length === 0) talk.say("plain.daily.no-scores");
  }
}

export function dailyMenu(talk: Talk): Promise<void> {
  return menu(talk, async () => {
    const { text } = talk;
    const { rpg, wings } = await talk.play.dailies();
    const titles = { rpg: text.say("plain.daily.map"), wings: text.say("plain.daily.maze") };
    return {
      title: text.say("menu.daily"),
      items: [
        { label: titles.rpg, about: dailyStatus(text, rpg), run: () => playDailyMap(talk) },
        { label: titles.wings, about: dailyStatus(text, wings), run: () => flyDaily(talk) },
        { label: text.say("plain.daily.boards"), run: () => showBoards(talk, titles) },
      ],
    };
  });
}
