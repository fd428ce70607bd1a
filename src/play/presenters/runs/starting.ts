import { classIds } from "../../../rpg/classes.ts";
import { featThatOpens } from "../../../rpg/runs/setup.ts";
import type { HeroClass } from "../../../rpg/setup.ts";
import { withOpenGameWarning } from "../../../text/hosting/daily.ts";
import { classPassage } from "../../../text/rpg/hero.ts";
import { type Line, line } from "../../../text/rpg/line.ts";
import { nameOf } from "../../../text/rpg/names.ts";
import { featAbout, featName, stepWords } from "../../../text/runs/names.ts";
import type { Text } from "../../../text/text.ts";
import type { GameService } from "../../service/api.ts";
import type { WeeklyRun } from "../../service/community/api.ts";
import type { Collection, LadderRecord, OpenRun } from "../../service/runs/shapes.ts";
import type { OpenMap } from "../../service/shapes.ts";

/** What the flags of `marcel play`, a link or a menu ask of a run. */
export interface RunWishes {
  class?: HeroClass;
  ladder?: number;
  seed?: string;
  packId?: string;
}

export interface RunnerChoice {
  id: HeroClass;
  title: string;
  lines: Line[];
  /** What opens it. null when it is open. */
  lock: string | null;
  /** Its highest open step. */
  step: number;
}

export interface StepChoice {
  ladder: number;
  label: string;
  about: string;
  /** What opens it. null when it is open. */
  lock: string | null;
}

/** What opens something that is locked, from its key. null when it is open. */
export function lockOn(text: Text, { locked }: Collection, key: string): string | null {
  const feat = locked.includes(key) ? featThatOpens(text.rpg, key) : undefined;
  return feat
    ? text.say("runs.locked.by-feat", { name: featName(text, feat.id), about: featAbout(text, feat.id) })
    : null;
}

function recordText(text: Text, record: LadderRecord): string {
  const { mode, ladder, played, won, best } = record;
  const who = text.say("runs.who", { class: nameOf(text, "class", record.class), ladder });
  return text.say(`runs.records.${mode}`, { who, played, won, best });
}

/** By class, and then from the highest step. */
export function recordLines(text: Text, { records }: Collection): string[] {
  const order = classIds(text.rpg);
  return records
    .toSorted((one, other) => order.indexOf(one.class) - order.indexOf(other.class) || other.ladder - one.ladder)
    .map((record) => recordText(text, record));
}

export function runnerChoices(text: Text, collection: Collection): RunnerChoice[] {
  return classIds(text.rpg, "run").map((id) => {
    const { title, lines } = classPassage(text, id);
    const lock = lockOn(text, collection, `class.${id}`);
    const [best] = recordLines(text, {
      ...collection,
      records: collection.records.filter((each) => each.class === id),
    });
    const note = lock ?? best;
    return {
      id,
      title,
      lock,
      step: collection.steps[id] ?? 0,
      lines: [...(note ? [line(note, "notable")] : []), ...lines],
    };
  });
}

/** Every step of the ladder, from 0. Those above `highest` say what opens them. */
export function stepChoices(text: Text, highest = Number.POSITIVE_INFINITY): StepChoice[] {
  return Array.from({ length: (text.rpg.ladder?.length ?? 0) + 1 }, (_, ladder) => {
    const { label, about } = stepWords(text, ladder);
    return {
      ladder,
      label,
      about: ladder > 1 ? text.say("runs.step.and-below", { about }) : about,
      lock: ladder > highest ? text.say("runs.locked.step", { ladder, below: ladder - 1 }) : null,
    };
  });
}

/** For a seed with a class or a step that is not open: what opens it, and that it plays all the same. */
export function borrowedNote(
  text: Text,
  collection: Collection,
  wishes: RunWishes & { class: HeroClass },
): string | null {
  const { class: heroClass, ladder = 0, seed } = wishes;
  const lock = stepChoices(text, collection.steps[heroClass] ?? 0)[ladder]?.lock;
  return seed !== undefined && lock ? `${lock} ${text.say("runs.seed.borrowed")}` : null;
}

/** Whether the run that is under way is one that these wishes could have started. */
export function isWishedRun(run: OpenRun, { class: heroClass, ladder, seed, packId }: RunWishes): boolean {
  const isSame = <Value>(wish: Value | undefined, actual: Value): boolean => wish === undefined || wish === actual;
  return (
    isSame(heroClass, run.class) && isSame(ladder, run.ladder) && isSame(seed, run.seed) && isSame(packId, run.packId)
  );
}

/** The account's own run that is under way, which starting another would give up. */
export async function ownOpenRun(service: GameService): Promise<OpenRun | undefined> {
  return (await service.profile())?.openRuns.find(({ weekly }) => !weekly);
}

/** Starts a run. Gives null if the player would rather keep the one that is under way. */
export async function startRunAsking(
  text: Text,
  service: GameService,
  request: RunWishes & { class: HeroClass },
  confirm: (question: string) => Promise<boolean>,
): Promise<OpenMap | null> {
  const replace = (await ownOpenRun(service)) !== undefined;
  if (replace && !(await confirm(text.say("runs.replace.confirm")))) return null;
  return service.startRun({ ...request, replace });
}

export function weeklyWords(text: Text, weekly: WeeklyRun): { about: string; status: string; start: string } {
  const { state, ranked, score, endsAt } = weekly;
  const isPlaying = state === "playing";
  const standing = isPlaying ? (ranked ? "playing" : "practising") : ranked ? "ranked" : "practice";
  return {
    about: text.say("runs.weekly.about", { class: nameOf(text, "class", weekly.class), time: text.date(endsAt) }),
    status:
      score !== null && !isPlaying
        ? text.say("runs.weekly.scored", { score })
        : withOpenGameWarning(text, text.say("runs.weekly.status", { state: standing }), weekly),
    start: text.say(`hosting.daily.start.${isPlaying ? "resume" : ranked ? "ranked" : "practice"}`),
  };
}

/** A guest is asked nothing: the run under way goes on if it fits the wishes, and otherwise the first class sets out. */
export async function guestWishes(text: Text, service: GameService, wishes: RunWishes): Promise<RunWishes> {
  const open = await ownOpenRun(service);
  const usual = open && isWishedRun(open, wishes) ? open.class : classIds(text.rpg, "run")[0];
  return { ...wishes, class: wishes.class ?? usual };
}
