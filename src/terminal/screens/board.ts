import type { BoardSubject } from "../../play/service/api.ts";
import type { Pace } from "../../play/service/shapes.ts";
import { earlierBoardNote, standingLine } from "../../text/hosting/boards.ts";
import type { Ui } from "../ui.ts";
import { attempt, tell } from "../widgets/dialogue.ts";
import { choose } from "../widgets/menu.ts";
import { watchFile } from "./history.ts";

/** A leaderboard. Each line opens its replay, and the last ones open the boards of other editions. */
export async function boardScreen(ui: Ui, title: string, subject: BoardSubject, pace?: Pace): Promise<void> {
  const { text, service } = ui;
  let board = await service.leaderboard({ subject, pace });
  for (let start: number | null = 0; ; ) {
    const { standings, kind, replaysOpen, edition: shown } = board;
    const others = board.editions.filter((edition) => edition !== shown);
    if (standings.length + others.length === 0) return tell(ui, title, text.say("terminal.board.empty"));
    const items = [
      ...standings.map((each) => ({
        label: standingLine(text, each, kind),
        note: each.mine ? text.say("rpg.cell.hero") : "",
      })),
      ...others.map((edition) => ({ label: text.say("editions.board.open", { edition }) })),
    ].map((item, value) => ({ ...item, value }));
    const advice = replaysOpen ? "terminal.board.open" : "hosting.board.closed";
    const lines = [earlierBoardNote(text, board), text.say(standings.length > 0 ? advice : "terminal.board.empty")];
    start = await choose(ui, { title, intro: lines.filter(Boolean).join(" "), items, start, unnumbered: true });
    if (start === null) return;
    const scoreId = standings[start]?.scoreId;
    if (scoreId) await attempt(ui, async () => watchFile(ui, (await service.scoreReplay({ scoreId })).file));
    else {
      board = await service.leaderboard({ subject, pace, edition: others[start - standings.length] });
      start = 0;
    }
  }
}
