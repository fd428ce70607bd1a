import { historyWords } from "../../play/adventure/menus.ts";
import type { HistoryEntry } from "../../play/shapes.ts";
import { bestiaryWords } from "../../text/rpg/bestiary.ts";
import { choose, menu } from "./questions.ts";
import type { Talk } from "./talk.ts";

export async function showBestiary(talk: Talk): Promise<void> {
  const { progress, entries } = bestiaryWords(talk.text, (await talk.play.profile())?.bestiary ?? {});
  const items = entries.filter(({ met }) => met).map((entry) => ({ label: entry.title, run: () => talk.tell(entry) }));
  if (items.length === 0) talk.print(progress);
  else await menu(talk, async () => ({ title: progress, items }));
}

async function openEntry(talk: Talk, { replayId }: HistoryEntry, title: string): Promise<void> {
  const { readOut, saveToFile } = await import("./replay.ts");
  const chosen = await choose(talk, title, [
    { label: talk.text.say("plain.history.read"), use: readOut },
    { label: talk.text.say("terminal.replay.save"), use: saveToFile },
  ]);
  await chosen?.use(talk, (await talk.play.replay({ replayId })).file);
}

export async function showHistory(talk: Talk): Promise<void> {
  const { text, play } = talk;
  const items = (await play.history()).map((entry) => {
    const { title, result } = historyWords(text, entry);
    return { label: title, about: result, run: () => openEntry(talk, entry, title) };
  });
  if (items.length === 0) talk.say("menu.history.empty");
  else await menu(talk, async () => ({ title: text.say("menu.history"), items }));
}
