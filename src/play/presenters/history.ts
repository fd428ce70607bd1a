import type { RunReport } from "../../rpg/runs/report.ts";
import { heroLabel, modeName, nameOf } from "../../text/rpg/names.ts";
import { runnerName } from "../../text/runs/names.ts";
import type { Text } from "../../text/text.ts";
import { contestName } from "../service/community/contest-name.ts";
import { LIMITS } from "../service/limits.ts";
import type { HistoryEntry } from "../service/shapes.ts";

/** A finished game, as every front end shows it. */
export interface HistoryRow {
  entry: HistoryEntry;
  /** What was played. */
  title: string;
  /** The title for a narrow list. */
  brief: string;
  /** How it went, and when. */
  result: string;
  /** For a short run. */
  run?: RunReport;
}

export interface HistoryView {
  title: string;
  /** Which games are kept, or that there are none yet. */
  about: string;
  rows: HistoryRow[];
  /** What can be done with each row's replay. */
  actions: { id: "watch" | "save"; label: string }[];
}

function titlesOf(text: Text, { game, purpose }: HistoryEntry): Pick<HistoryRow, "title" | "brief"> {
  if (game.kind === "rpg" && game.run) {
    const mode = text.say(purpose === "weekly" ? "runs.weekly" : "menu.run");
    const title = text.say("menu.history.map", { mode, hero: runnerName(text, game.run) });
    return { title, brief: title };
  }
  if (game.kind === "rpg") {
    const mode =
      purpose === "daily" ? text.say("menu.daily") : (contestName(text, { purpose }) ?? modeName(text, game.mode));
    const titled = (hero: string): string => text.say("menu.history.map", { mode, hero });
    // On a narrow row, a hero's name would push off the level, which tells one map from the next.
    const brief = titled(`${nameOf(text, "class", game.hero.class)} ${text.number(game.hero.level)}`);
    return { title: titled(heroLabel(text, game.hero)), brief };
  }
  const maze =
    purpose === "daily"
      ? text.say("menu.daily")
      : purpose === "challenge"
        ? text.say("wings.title.challenge")
        : (game.packMazeName ?? mazeName(text, game.mazeId));
  const title = text.say("menu.history.flight", { maze });
  return { title, brief: title };
}

function mazeName(text: Text, id: string | null): string {
  if (id === "endless") return text.say("menu.history.endless");
  const key = `maze.${id}.name`;
  // A pack's maze has no name once its pack is out of reach.
  return text.content(key) === key ? text.say("menu.history.other-maze") : text.content(key);
}

/** With `linear`, a replay is read out turn by turn instead of being drawn. */
export function historyView(text: Text, entries: readonly HistoryEntry[], linear = false): HistoryView {
  const rows = entries.map((entry) => {
    const { won, score, finishedAt } = entry;
    const result = text.say("menu.history.result", { won: String(won), score, date: text.date(finishedAt) });
    return { entry, ...titlesOf(text, entry), result, ...(entry.game.kind === "rpg" && { run: entry.game.run }) };
  });
  return {
    title: text.say("menu.history"),
    about: rows.length > 0 ? text.say("bots.history.about", { kept: LIMITS.replays }) : text.say("menu.history.empty"),
    rows,
    actions: [
      { id: "watch", label: text.say(linear ? "menu.history.read" : "menu.history.watch") },
      { id: "save", label: text.say("menu.history.save") },
    ],
  };
}
