import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import type { GameKind, Leaderboard } from "../../play/service/community/api.ts";
import { earlierBoardNote, standingLine } from "../../text/hosting/boards.ts";
import { dailyStatus } from "../../text/hosting/daily.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { playMaps } from "../adventure/play.ts";
import { portraitLines } from "../art/portrait.ts";
import { flyFlight } from "../flight/fly.ts";
import type { Ui } from "../ui.ts";
import { attempt, over } from "../widgets/dialogue.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse } from "../widgets/menu.ts";
import { boardScreen } from "./board.ts";

/** Standings beside a daily, before its board is opened. */
const PREVIEWED = 8;

function boardLines({ text }: Ui, board: Leaderboard, width: number): Line[] {
  if (board.standings.length === 0) return wrap(text.say("terminal.board.empty"), width, { fg: "muted" });
  const note = earlierBoardNote(text, board);
  const rows = board.standings
    .slice(0, PREVIEWED)
    .flatMap((each) => wrap(standingLine(text, each, board.kind), width, { bold: each.mine }));
  return note ? spaced(wrap(note, width, { fg: "gold" }), rows) : rows;
}

async function dailyItems(ui: Ui): Promise<{ day: string; items: Item<() => Promise<unknown>>[] }> {
  const { text, service, settings } = ui;
  const pace = paceOf(settings);
  const dailies = await service.dailies();
  const itemsFor = async (
    game: GameKind,
    about: string,
    start: () => Promise<unknown>,
  ): Promise<Item<typeof start>[]> => {
    const subject = { type: "daily", game } as const;
    const boardPace = game === "wings" ? pace : undefined;
    const board = await service.leaderboard({ subject, pace: boardPace });
    const title = text.say(`terminal.daily.${game}.board`);
    const picture = game === "rpg" ? `class.${dailies.rpg.hero.class}` : "aerie";
    const status = (width: number): Line[] => wrap(dailyStatus(text, dailies[game]), width, { fg: "teal" });
    return [
      {
        label: text.say(`terminal.daily.${game}`),
        about: (width) => spaced(wrap(about, width), status(width)),
        picture: portraitLines(picture, "gold"),
        value: start,
      },
      {
        label: title,
        about: (width) => boardLines(ui, board, width),
        value: () => boardScreen(ui, title, subject, boardPace),
      },
    ];
  };
  const loaned = text.say("terminal.daily.rpg.about", { hero: heroLabel(text, dailies.rpg.hero) });
  const items = [
    ...(await itemsFor("rpg", loaned, async () => playMaps(ui, await service.startDailyMap()))),
    ...(await itemsFor("wings", text.say("terminal.daily.wings.about"), async () =>
      flyFlight(ui, await service.startDailyFlight({ pace }), pace),
    )),
  ];
  return { day: text.say("terminal.daily.ends", { time: text.date(dailies.endsAt) }), items };
}

export function dailiesScreen(ui: Ui): Promise<void> {
  return over(ui, async () => {
    for (let start = 0; ; ) {
      const { day, items } = await dailyItems(ui);
      const picked = await browse(ui, { title: ui.text.say("menu.daily"), intro: day, items, start });
      if (!picked) return;
      start = items.findIndex((item) => item.value === picked);
      await attempt(ui, picked);
    }
  });
}
