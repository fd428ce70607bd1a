import type { Line } from "../../../text/rpg/line.ts";
import { openRunText } from "../../../text/runs/names.ts";
import type { Text } from "../../../text/text.ts";
import type { BoardSubject, GameService } from "../../service/api.ts";
import { dayAt, WEEK_MS } from "../../service/community/contests.ts";
import type { OpenMap } from "../../service/shapes.ts";
import { textWithPack } from "../pack-text.ts";
import {
  borrowedNote,
  isWishedRun,
  ownOpenRun,
  type RunnerChoice,
  type RunWishes,
  runnerChoices,
  startRunAsking,
  stepChoices,
  weeklyWords,
} from "./starting.ts";

export interface RunMenuItem {
  label: string;
  /** A word or two beside the label. */
  note?: string;
  about: Line[];
  /** The class that it stands for. */
  picture?: string;
  isLocked?: boolean;
}

/** How a front end that asks one question at a time leads a player into a run. Going back gives null. */
export interface RunAsker {
  text: Text;
  service: GameService;
  /** Gives the index of the item. `start` is the one picked last. */
  pick(menu: { title: string; intro?: string; items: RunMenuItem[]; start: number }): Promise<number | null>;
  /** `isAskedFor` is false where the question comes by itself, once a class has steps to choose from. */
  chooseStep(highest: number, usual: number, isAskedFor?: boolean): Promise<number | null>;
  askSeed(): Promise<string | null>;
  confirm(question: string): Promise<boolean>;
  tell(title: string, message: string): Promise<void>;
  showBoard(title: string, subject: BoardSubject): Promise<void>;
  /** Tells the player of a refusal, and gives undefined then. */
  attempt<Result>(request: () => Promise<Result>): Promise<Result | undefined>;
}

type Way = RunMenuItem & { go(): Promise<OpenMap | null | undefined> };

const way = (label: string, about: string | null, go: Way["go"]): Way => ({
  label,
  about: about === null ? [] : [{ text: about, tone: "plain" }],
  go,
});

/** Offers a menu, built anew each time, until one of its ways leads to a map. */
async function offer(
  asker: RunAsker,
  build: () => Promise<{ title: string; intro?: string; items: Way[] }>,
): Promise<OpenMap | null> {
  for (let start: number | null = 0; ; ) {
    const menu = await build();
    start = await asker.pick({ ...menu, start });
    if (start === null) return null;
    const map = await asker.attempt((menu.items[start] as Way).go);
    if (map) return map;
  }
}

const topStep = ({ rpg }: Text): number => rpg.ladder?.length ?? 0;

async function begin(asker: RunAsker, { id, step }: RunnerChoice, wishes: RunWishes): Promise<OpenMap | null> {
  const { text, service } = asker;
  const ladder =
    wishes.ladder ??
    (await (wishes.seed === undefined ? asker.chooseStep(step, step) : asker.chooseStep(topStep(text), 0)));
  if (ladder === null) return null;
  const request = { ...wishes, class: id, ladder };
  const note = borrowedNote(text, await service.collection(), request);
  if (note) await asker.tell(text.say("runs.locked"), note);
  return startRunAsking(text, service, request, asker.confirm);
}

function chooseWeekly(asker: RunAsker): Promise<OpenMap | null> {
  const { text, service } = asker;
  let ladder = 0;
  return offer(asker, async () => {
    const weekly = await service.weeklyRun({ ladder });
    const { about, status, start } = weeklyWords(text, weekly);
    const step = stepChoices(text)[ladder];
    const climb = async (): Promise<null> => {
      ladder = (await asker.chooseStep(topStep(text), ladder, true)) ?? ladder;
      return null;
    };
    const board = (title: string, weeksAgo: number): Way => {
      const subject = { type: "weekly", ladder, day: dayAt(Date.parse(weekly.day) - weeksAgo * WEEK_MS) } as const;
      return way(title, null, () => asker.showBoard(title, subject).then(() => null));
    };
    const items = [
      way(start, status, () => service.startWeeklyRun({ ladder })),
      { ...way(text.say("runs.ladder"), step?.about ?? null, climb), note: step?.label },
      board(text.say("runs.weekly.board"), 0),
      board(text.say("runs.weekly.last-board"), 1),
    ];
    return { title: text.say("runs.weekly"), intro: about, items };
  });
}

/** Asks whatever the wishes leave open, and gives the run's map. null if the player backs out. */
export async function leadIntoRun(asker: RunAsker, wishes: RunWishes = {}): Promise<OpenMap | null> {
  const { service } = asker;
  const text = await textWithPack(asker.text, service, wishes.packId);
  const open = await ownOpenRun(service);
  const runners = runnerChoices(text, await service.collection());
  const named = runners.find(({ id }) => id === wishes.class);
  const isParticular = named !== undefined || wishes.seed !== undefined;
  if (open && isParticular && isWishedRun(open, wishes)) return service.continueRun({ gameId: open.gameId });
  if (named) return begin(asker, named, { ...wishes, ladder: wishes.ladder ?? 0 });

  const classes = runners.map((runner): Way => {
    const { id, title, lines, lock, step } = runner;
    const note = lock ? text.say("wings.list.locked") : step > 0 ? text.say("runs.step", { ladder: step }) : undefined;
    const isLocked = lock !== null && wishes.seed === undefined;
    return { label: title, note, about: lines, picture: id, isLocked, go: () => begin(asker, runner, wishes) };
  });
  const withSeed = async (): Promise<OpenMap | null> => {
    const seed = (await asker.askSeed())?.trim();
    return seed ? leadIntoRun(asker, { ...wishes, seed }) : null;
  };
  // The classes come first, so that each keeps its number.
  const others = [
    ...(open
      ? [way(text.say("runs.continue"), openRunText(text, open), () => service.continueRun({ gameId: open.gameId }))]
      : []),
    way(text.say("runs.weekly"), text.say("runs.weekly.brief"), () => chooseWeekly(asker)),
    way(text.say("runs.seed.play"), text.say("runs.seed.about"), withSeed),
  ];
  return offer(asker, async () => ({
    title: text.say("menu.hero.class"),
    items: [...classes, ...(isParticular ? [] : others)],
  }));
}
