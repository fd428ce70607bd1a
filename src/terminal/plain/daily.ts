import type { GameKind } from "../../play/service/community/api.ts";
import { earlierBoardNote, standingLine } from "../../text/hosting/boards.ts";
import { dailyStatus } from "../../text/hosting/daily.ts";
import { adventure } from "./adventure.ts";
import type { LineUi } from "./line-ui.ts";
import { menu } from "./questions.ts";

export async function playDailyMap(ui: LineUi): Promise<void> {
  ui.print(dailyStatus(ui.text, (await ui.service.dailies()).rpg));
  await adventure(ui, await ui.service.startDailyMap());
}

async function flyDaily(ui: LineUi): Promise<void> {
  const { plainFlight } = await import("../flight/plain.ts");
  await plainFlight(ui, await ui.service.startDailyFlight({ pace: "step" }));
}

async function showBoards(ui: LineUi, titles: Record<GameKind, string>): Promise<void> {
  for (const game of ["rpg", "wings"] as const) {
    const pace = game === "wings" ? "step" : undefined;
    const subject = { type: "daily", game } as const;
    ui.print("", titles[game]);
    for (const edition of (await ui.service.leaderboard({ subject, pace })).editions) {
      const board = await ui.service.leaderboard({ subject, pace, edition });
      const note = earlierBoardNote(ui.text, board);
      ui.print(...(note ? [note] : []), ...board.standings.map((standing) => standingLine(ui.text, standing, game)));
      if (board.standings.length === 0) ui.say("plain.daily.no-scores");
    }
  }
}

export function dailyMenu(ui: LineUi): Promise<void> {
  return menu(ui, async () => {
    const { text } = ui;
    const { rpg, wings } = await ui.service.dailies();
    const titles = { rpg: text.say("plain.daily.map"), wings: text.say("plain.daily.maze") };
    return {
      title: text.say("menu.daily"),
      items: [
        { label: titles.rpg, about: dailyStatus(text, rpg), run: () => playDailyMap(ui) },
        { label: titles.wings, about: dailyStatus(text, wings), run: () => flyDaily(ui) },
        { label: text.say("plain.daily.boards"), run: () => showBoards(ui, titles) },
      ],
    };
  });
}
