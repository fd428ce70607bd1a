import type { BoardSubject, GameKind, Leaderboard } from "../../play/community/api.ts";
import { paceOf } from "../../play/flying/session.ts";
import type { Pace } from "../../play/shapes.ts";
import { standingLine } from "../../text/hosting/boards.ts";
import { dailyStatus } from "../../text/hosting/daily.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { playMaps } from "../adventure/play.ts";
import { portraitLines } from "../art/portrait.ts";
import { flyFlight } from "../flight/fly.ts";
import type { Ui } from "../ui.ts";
import { attempt, over, tell } from "../widgets/dialogue.ts";
import { type Line, spaced, wrap } from "../widgets/lines.ts";
import type { Item } from "../widgets/list.ts";
import { browse, choose } from "../widgets/menu.ts";
import { watchFile } from "./history.ts";

/** Standings beside a daily, before its board is opened. */
const PREVIEWED = 8;

function boardLines({ text }: Ui, { standings, kind }: Leaderboard, width: number): Line[] {
  if (standings.length === 0) return wrap(text.say("terminal.board.empty"), width, { fg: "muted" });
  return standings
    .slice(0, PREVIEWED)
    .flatMap((each) => wrap(standingLine(text, each, kind), width, { bold: each.mine }));
}

/** A leaderboard. Each line opens its replay. */
export async function boardScreen(ui: Ui, title: string, subject: BoardSubject, pace?: Pace): Promise<void> {
  const { text, play } = ui;
  const { standings, kind, replaysOpen } = await play.leaderboard({ subject, pace });
  if (standings.length === 0) return tell(ui, title, text.say("terminal.board.empty"));
  const items = standings.map((each, value) => ({
    label: standingLine(text, each, kind),
    note: each.mine ? text.say("rpg.cell.hero") : "",
    value,
  }));
  const intro = text.say(replaysOpen ? "terminal.board.open" : "hosting.board.closed");
  for (let start: number | null = 0; ; ) {
    start = await choose(ui, { title, intro, items, start, unnumbered: true });
    const scoreId = standings[start ?? -1]?.scoreId;
    if (start === null || !scoreId) return;
    await attempt(ui, async () => watchFile(ui, (await play.scoreReplay({ scoreId })).file));
  }
}

async function dailyItems(ui: Ui): Promise<{ day: string; items: Item<() => Promise<unknown>>[] }> {
  const { text, play, settings } = ui;
  const pace = paceOf(settings);
  const dailies = await play.dailies();
  const itemsFor = async (
    game: GameKind,
    about: string,
    start: () => Promise<unknown>,
  ): Promise<Item<typeof start>[]> => {
    const subject = { type: "daily", game } as const;
    const boardPace = game === "wings" ? pace : undefined;
    const board = await play.leaderboard({ subject, pace: boardPace });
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
    ...(await itemsFor("rpg", loaned, async () => playMaps(ui, await play.startDailyMap()))),
    ...(await itemsFor("wings", text.say("terminal.daily.wings.about"), async () =>
      flyFlight(ui, await play.startDailyFlight({ pace })),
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
