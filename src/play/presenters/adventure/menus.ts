import { FIRST_EDITION } from "../../../editions/editions.ts";
import { isClassicClass } from "../../../rpg/classes.ts";
import { printable } from "../../../text/printable.ts";
import type { Text } from "../../../text/text.ts";
import type { GameService } from "../../service/api.ts";
import type { Hero, ListedAccount, OpenMap } from "../../service/shapes.ts";
import { helpChoices, helpSequels, runSequels, type Sequel } from "../runs/aftermath.ts";
import { continueQuest, type Quest, startsOver, wouldReplace } from "./start.ts";

/** What to settle with the player before `setOut`. */
export interface Questions {
  /** To ask first. */
  confirm: string | null;
  /** Ask for a difficulty, and add it to the quest. */
  needsDifficulty: boolean;
}

export interface QuestChoice extends Questions {
  id: "resume" | "campaign" | "classic" | "restart" | "help" | "no-help";
  label: string;
  about: string;
  quest: Quest;
}

export function questionsFor(text: Text, hero: Hero, quest: Quest): Questions {
  const { mode, difficulty } = quest;
  const restart = startsOver(hero, quest);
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

/** What a hero in the campaign of an earlier edition is offered. null for any other hero. */
export function newCampaignOffer(text: Text, { campaignEdition }: Hero): { label: string; about: string } | null {
  const values = { edition: campaignEdition ?? 0, newest: text.rpg.edition ?? FIRST_EDITION };
  if (campaignEdition === null || campaignEdition >= values.newest) return null;
  return { label: text.say("editions.campaign.offer", values), about: text.say("editions.campaign.about", values) };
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
  const offer = newCampaignOffer(text, hero);
  // An earlier edition has no help to give.
  const hasLost = campaign !== null && campaign.retries > 0 && openMap?.mode !== "campaign" && !offer;
  const helps = (hasLost ? helpChoices(text, campaign.help) : []).map(({ help, label, about }) => ({
    ...choice(help ? "help" : "no-help", label, { mode: "campaign", help }),
    ...(about && { about }),
  }));
  const restart = choice("restart", text.say("menu.campaign.restart"), { mode: "campaign", restart: true });
  return [
    openMap && choice("resume", text.say("menu.resume"), continueQuest(hero)),
    openMap?.mode !== "campaign" && choice("campaign", campaignLabel(text, hero), { mode: "campaign" }),
    ...helps,
    offer && { ...restart, ...offer },
    openMap?.mode !== "classic" &&
      isClassicClass(hero.class) &&
      choice("classic", text.say("menu.classic"), { mode: "classic" }),
    campaign && !offer && restart,
  ].filter((each) => each !== null && each !== false);
}

function usualSequel(text: Text, service: GameService, map: OpenMap, quest?: Quest): Sequel | null {
  const { heroId, purpose, mode, packId, view, rematch } = map;
  if (purpose === "daily") return { label: text.say("menu.try-again"), start: () => service.startDailyMap() };
  if (purpose === "rematch" && rematch) {
    return { label: text.say("menu.try-again"), start: () => service.startRematch({ setup: rematch }) };
  }
  if (heroId === null) return null;
  if (mode === "campaign") {
    const label = text.say(view.status === "won" ? "menu.next-map" : "menu.try-again");
    return { label, start: () => service.startMap({ heroId, mode, tag: quest?.tag }) };
  }
  // The same seed would only give the same map again.
  const request = { heroId, size: quest?.size, map: quest?.map, tag: quest?.tag, packId: packId ?? undefined };
  return { label: text.say("menu.another-map"), start: () => service.startMap({ ...request, mode: "classic" }) };
}

/** What a summary offers next, the likeliest first. Pass the quest that led here, so that the next map is like it. */
export function sequelsOf(text: Text, service: GameService, map: OpenMap, quest?: Quest): Sequel[] {
  if (map.mode === "run") return runSequels(text, service, map);
  const usual = usualSequel(text, service, map, quest);
  return usual ? [usual, ...helpSequels(text, service, map, quest?.tag)] : [];
}

export function accountLabel(text: Text, { login, name, guest }: ListedAccount): string {
  if (guest) return text.say("menu.account.guest");
  return name === "" || name === login ? printable(login) : text.say("menu.account.listed", { name, login });
}
