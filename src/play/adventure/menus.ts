import { printable } from "../../text/printable.ts";
import { heroLabel, modeName, nameOf } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import type { Play } from "../api.ts";
import type { Hero, HistoryEntry, ListedAccount, OpenMap } from "../shapes.ts";
import { continueQuest, type Quest, wouldReplace } from "./start.ts";

/** What to settle with the player before `setOut`. */
export interface Questions {
  /** To ask first. */
  confirm: string | null;
  /** Ask for a difficulty, and add it to the quest. */
  needsDifficulty: boolean;
}

export interface QuestChoice extends Questions {
  id: "resume" | "campaign" | "classic" | "restart";
  label: string;
  about: string;
  quest: Quest;
}

export function questionsFor(text: Text, hero: Hero, quest: Quest): Questions {
  const { mode, restart = false, difficulty } = quest;
  const question = restart ? "menu.campaign.restart.confirm" : wouldReplace(hero, quest) && "menu.replace.confirm";
  return {
    confirm: question ? text.say(question) : null,
    needsDifficulty: mode === "campaign" && (restart || !hero.campaign) && !difficulty,
  };
}

function campaignLabel(text: Text, { campaign }: Hero): string {
  if (!campaign) return text.say("menu.campaign.begin");
  return text.say(campaign.retries > 0 ? "menu.campaign.retry" : "menu.campaign.next", { map: campaign.map });
}

/** Where a hero can go, the likeliest first. */
export function questChoices(text: Text, hero: Hero): QuestChoice[] {
  const { openMap, campaign } = hero;
  const choice = (id: QuestChoice["id"], label: string, quest: Quest): QuestChoice => ({
    id,
    label,
    quest,
    about: text.say(`menu.${quest.mode}.about`),
    ...questionsFor(text, hero, quest),
  });
  return [
    openMap && choice("resume", text.say("menu.resume"), continueQuest(hero)),
    openMap?.mode !== "campaign" && choice("campaign", campaignLabel(text, hero), { mode: "campaign" }),
    openMap?.mode !== "classic" && choice("classic", text.say("menu.classic"), { mode: "classic" }),
    campaign && choice("restart", text.say("menu.campaign.restart"), { mode: "campaign", restart: true }),
  ].filter((each) => each !== null && each !== false);
}

/** What a summary offers next, if anything. Pass the quest that led here, so that the next map is like it. */
export function sequelOf(
  text: Text,
  play: Play,
  { heroId, purpose, mode, packId, view, rematch }: OpenMap,
  quest?: Quest,
): { label: string; start(): Promise<OpenMap> } | null {
  if (purpose === "daily") return { label: text.say("menu.try-again"), start: () => play.startDailyMap() };
  if (purpose === "rematch" && rematch) {
    return { label: text.say("menu.try-again"), start: () => play.startRematch({ setup: rematch }) };
  }
  if (heroId === null) return null;
  if (mode === "campaign") {
    const label = text.say(view.status === "won" ? "menu.next-map" : "menu.try-again");
    return { label, start: () => play.startMap({ heroId, mode, tag: quest?.tag }) };
  }
  // The same seed would only give the same map again.
  const request = { heroId, size: quest?.size, map: quest?.map, tag: quest?.tag, packId: packId ?? undefined };
  return { label: text.say("menu.another-map"), start: () => play.startMap({ ...request, mode: "classic" }) };
}

export function accountLabel(text: Text, { login, name, guest }: ListedAccount): string {
  if (guest) return text.say("menu.account.guest");
  return name === "" || name === login ? printable(login) : text.say("menu.account.listed", { name, login });
}

/** A finished game: what was played, and how it went. */
export function historyWords(text: Text, entry: HistoryEntry): { title: string; brief: string; result: string } {
  const { game, purpose, won, score, finishedAt } = entry;
  const result = text.say("menu.history.result", { won: String(won), score, date: text.date(finishedAt) });
  const daily = purpose === "daily" ? text.say("menu.daily") : null;
  if (game.kind === "rpg") {
    const mode = daily ?? modeName(text, game.mode);
    const titled = (hero: string): string => text.say("menu.history.map", { mode, hero });
    // On a narrow row, a hero's name would push off the level, which tells one map from the next.
    const brief = titled(`${nameOf(text, "class", game.hero.class)} ${text.number(game.hero.level)}`);
    return { title: titled(heroLabel(text, game.hero)), brief, result };
  }
  const maze = daily ?? mazeName(text, game.mazeId);
  const title = text.say("menu.history.flight", { maze });
  return { title, brief: title, result };
}

function mazeName(text: Text, id: string | null): string {
  if (id === "endless") return text.say("menu.history.endless");
  const key = `maze.${id}.name`;
  // A pack's maze has no name once its pack is out of reach.
  return text.content(key) === key ? text.say("menu.history.other-maze") : text.content(key);
}
