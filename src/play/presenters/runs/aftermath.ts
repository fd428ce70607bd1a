import type { Advice } from "../../../rpg/runs/advice.ts";
import type { CampaignPosition } from "../../../rpg/view.ts";
import { described, type Line, line, type Passage } from "../../../text/rpg/line.ts";
import { nameOf } from "../../../text/rpg/names.ts";
import { featAbout, featName, featNews, stepWords, thingsOpenedBy } from "../../../text/runs/names.ts";
import type { Text } from "../../../text/text.ts";
import type { GameService } from "../../service/api.ts";
import type { FeatProgress } from "../../service/runs/shapes.ts";
import type { OpenMap } from "../../service/shapes.ts";

/** A way to go on from a summary. */
export interface Sequel {
  label: string;
  about?: string;
  start(): Promise<OpenMap>;
}

function adviceLines(text: Text, { mistake, enemy, amount }: Advice): Line[] {
  const said = line(text.say(`runs.advice.${mistake}`, { enemy: nameOf(text, "enemy", enemy), amount }));
  const hasTrait = text.rpg.enemies.some(({ id, trait }) => id === enemy && trait);
  if (mistake !== "trait") return [said];
  return hasTrait ? [said, line(described(text, `enemy.${enemy}.trait`), "quiet")] : [];
}

/** What a feat asks, how far along it is, and what it opens. */
export function featLines(text: Text, { id, count, goal }: FeatProgress): Line[] {
  const about = featAbout(text, id);
  const things = thingsOpenedBy(text, [id]);
  const isEarned = count >= goal;
  return [
    line(goal > 1 && !isEarned ? text.say("runs.feat.progress", { about, count, goal }) : about),
    ...(things ? [line(text.say(isEarned ? "runs.feat.opened" : "runs.feat.opens", { things }), "good")] : []),
  ];
}

/** The feat that is most within reach. */
export function nextFeatPassage(text: Text, next: FeatProgress | null): Passage | null {
  const title = next && text.say("rpg.named", { name: text.say("runs.feat.next"), about: featName(text, next.id) });
  return next && title ? { title, lines: featLines(text, next) } : null;
}

/** The steps of the ladder and the levels of help that hold on a map, each in its sentence. */
export function rulesInForce(text: Text, journey: CampaignPosition | null): Passage | null {
  const { ladder = [], help = [] } = text.rpg;
  const keys = [
    ...ladder.slice(0, journey?.ladder ?? 0).map(({ id }) => `ladder.${id}`),
    ...help.slice(0, journey?.help ?? 0).map(({ id }) => `help.${id}`),
  ];
  return keys.length > 0
    ? { title: text.say("runs.rules"), lines: keys.map((key) => line(described(text, key))) }
    : null;
}

export interface AftermathWords {
  /** New feats, and a new step of the ladder. */
  earned: (Passage & { feat?: string })[];
  advice: Passage | null;
  /** That the map was played with help. */
  helped: string | null;
  /** Only at the end of a run. */
  next: Passage | null;
}

export function aftermathWords(text: Text, { aftermath, view }: OpenMap): AftermathWords {
  const { feats = [], advice = [], next = null, report, openedStep } = aftermath ?? {};
  const told = advice.flatMap((each) => adviceLines(text, each));
  const helps = (text.rpg.help ?? [])
    .slice(0, view.journey?.help ?? 0)
    .map(({ id }) => text.content(`help.${id}.name`));
  const earned: AftermathWords["earned"] = feats.map((id) => ({
    feat: id,
    title: text.say("rpg.named", { name: text.say("runs.feat.new"), about: featName(text, id) }),
    lines: featLines(text, { id, count: 1, goal: 1 }),
  }));
  if (openedStep !== undefined) {
    const { label, about } = stepWords(text, openedStep);
    earned.unshift({ title: text.say("runs.step.opened"), lines: [line(label, "good"), line(about)] });
  }
  return {
    earned,
    advice: told.length > 0 ? { title: text.say("runs.advice"), lines: told } : null,
    helped: helps.length > 0 ? text.say("runs.help.taken", { names: text.list(helps) }) : null,
    next: report ? nextFeatPassage(text, next) : null,
  };
}

/** The help that was taken and what was earned, for a screen with room for only a few lines. */
export function briefNews(text: Text, map: OpenMap): Line[] {
  const { helped } = aftermathWords(text, map);
  const { feats = [], openedStep } = map.aftermath ?? {};
  const step = openedStep ? [text.say("runs.feat.opened", { things: stepWords(text, openedStep).label })] : [];
  return [
    ...(helped ? [line(helped, "quiet")] : []),
    ...[...step, ...featNews(text, feats)].map((news) => line(news, "good")),
  ];
}

/** After a lost campaign map: one more level of help, and no help at all for a hero who has some. */
export function helpChoices(text: Text, level = 0): { help: boolean; label: string; about?: string }[] {
  const offered = text.rpg.help?.[level];
  const take = offered && {
    help: true,
    label: text.say("runs.help.take", { more: String(level > 0) }),
    about: text.say("runs.help.offer", { about: text.content(`help.${offered.id}.about`) }),
  };
  return [...(take ? [take] : []), ...(level > 0 ? [{ help: false, label: text.say("runs.help.drop") }] : [])];
}

/** What follows a map of a run: the next map, or at its end another run. */
export function runSequels(text: Text, service: GameService, map: OpenMap): Sequel[] {
  const { gameId, purpose, packId, aftermath } = map;
  if (!aftermath?.report) return [{ label: text.say("menu.next-map"), start: () => service.continueRun({ gameId }) }];
  const { report, openedStep, feats, isOpen } = aftermath;
  const { class: heroClass, ladder } = report;
  if (purpose === "weekly") return [{ label: text.say("runs.again"), start: () => service.startWeeklyRun({ ladder }) }];
  if (purpose !== "own") return [];
  const run = (label: string, wishes: { class?: string; ladder?: number; seed?: string }): Sequel => ({
    label,
    start: () => service.startRun({ class: heroClass, ladder, packId: packId ?? undefined, ...wishes }),
  });
  const opened = feats.flatMap((id) => text.rpg.feats?.find((feat) => feat.id === id)?.opens ?? []);
  const newClasses = text.rpg.classes.filter(({ id }) => id !== heroClass && opened.includes(`class.${id}`));
  return [
    // A class or a step that came with a friend's seed can be played again only with that seed.
    run(text.say("runs.again"), isOpen ? {} : { seed: report.seed ?? undefined }),
    ...(openedStep ? [run(text.say("runs.climb", { ladder: openedStep }), { ladder: openedStep })] : []),
    ...newClasses.map(({ id }) =>
      run(text.say("runs.again.as", { class: nameOf(text, "class", id) }), { class: id, ladder: 0 }),
    ),
  ];
}

/** The other ways to try a lost campaign map again. */
export function helpSequels(text: Text, service: GameService, { heroId, mode, view }: OpenMap, tag?: string): Sequel[] {
  if (heroId === null || mode !== "campaign" || view.status !== "lost") return [];
  return helpChoices(text, view.journey?.help).map(({ help, ...words }) => ({
    ...words,
    start: () => service.startMap({ heroId, mode, tag, help }),
  }));
}
