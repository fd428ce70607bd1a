// What the Workshop says, in the browser and in a terminal. Code stands between backticks.
import type { MessageKey } from "../text/keys.ts";
import type { Text } from "../text/text.ts";
import { type BotCheck, type BotGame, isFlightView } from "./bots/check.ts";
import { BOT_LESSONS } from "./bots/lessons.ts";
import { EXAMPLES } from "./examples.ts";
import { type BotId, type CodeLanguage, isRuleId, type LessonId, MAX_CODE } from "./ids.ts";
import { inLanguage, writeCall, writeValue } from "./notation.ts";
import type { UsableCall } from "./practice/student-rules.ts";
import { casesOf } from "./rules/cases.ts";
import type { RuleCall, RuleCheck } from "./rules/check.ts";
import { resultTypeOf } from "./rules/truth.ts";
import { FAULT_KINDS, type Fault, type Returned } from "./sandbox/protocol.ts";

/** The student's two languages. */
export interface Voice {
  text: Text;
  language: CodeLanguage;
}

/** What is wrong, and the line to mark in the editor. */
export interface Failure {
  message: string;
  line: number | null;
}

export interface LessonWords {
  title: string;
  paragraphs: string[];
  example: string;
  hints: string[];
}

export const sayInCode = ({ text, language }: Voice, key: MessageKey): string => inLanguage(text.say(key), language);

export const lessonTitle = (text: Text, id: LessonId): string => text.say(`workshop.${id}.title`);

export function lessonWords(voice: Voice, id: LessonId): LessonWords {
  return {
    title: lessonTitle(voice.text, id),
    paragraphs: sayInCode(voice, `workshop.${id}.lesson`).split("\n"),
    example: EXAMPLES[id][voice.language],
    hints: sayInCode(voice, `workshop.${id}.hints`).split("\n"),
  };
}

/** The line keeps the digits that the editor shows. */
function failureAt({ text }: Voice, line: number | null, ...sentences: string[]): Failure {
  const message = sentences.join(" ");
  return { line, message: line === null ? message : text.say("workshop.at-line", { line: String(line), message }) };
}

/** Slips that the usual sentence of their kind would mislead about. */
const SLIPS: [Fault["kind"], RegExp, MessageKey][] = [
  ["syntax", /[“”„‘’]/, "workshop.slip.curly-quotes"],
  ["syntax", /'return' outside (of )?function/, "workshop.slip.stray-return"],
  ["missing", /^default$/, "workshop.slip.unconnected"],
  ["error", /^EOFError/, "workshop.slip.input"],
];

export function faultFailure(voice: Voice, { kind, line, detail }: Fault): Failure {
  const { text, language } = voice;
  const slip = SLIPS.find(([ofKind, sign]) => ofKind === kind && sign.test(detail))?.[2];
  return failureAt(voice, line, text.say(slip ?? `workshop.fault.${kind}`, { detail, language, most: MAX_CODE }));
}

export const writeReturned = ({ language }: Voice, { value, odd }: Returned): string =>
  odd ?? writeValue(value, language);

/** Python's way to give nothing is a value too, but a student who meant it is rarer than one who forgot `return`. */
function sayGave(voice: Voice, returned: Returned): string {
  const isNothing = returned.odd === undefined && returned.value === (voice.language === "python" ? null : undefined);
  return isNothing
    ? voice.text.say("workshop.gave-nothing", { language: voice.language })
    : voice.text.say("workshop.gave", { got: writeReturned(voice, returned) });
}

/** Points at the first value that differs in a player, or in a player and a damage, since these are long to compare. */
function sayDifference({ text, language }: Voice, expected: unknown, got: unknown): string[] {
  const [[truePlayer, trueDamage], [player, damage]] = [[expected].flat(), [got].flat()];
  if (typeof truePlayer !== "object" || !truePlayer || !player) return [];
  const differing = Object.entries(truePlayer).find(
    ([name, value]) => (player as Record<string, unknown>)[name] !== value,
  );
  if (differing)
    return [text.say("workshop.difference", { field: differing[0], expected: writeValue(differing[1], language) })];
  return damage === trueDamage
    ? []
    : [text.say("workshop.difference.damage", { expected: writeValue(trueDamage, language) })];
}

/** null for a call that was right. */
export function callFailure(voice: Voice, ruleCall: RuleCall, tip?: MessageKey): Failure | null {
  const { text, language } = voice;
  const call = writeCall(ruleCall.rule, ruleCall.args, language);
  const expected = writeValue(ruleCall.expected, language);
  switch (ruleCall.verdict) {
    case "right":
      return null;
    case "fault":
      return faultFailure(voice, ruleCall.fault);
    case "mutated":
      return failureAt(voice, null, text.say("workshop.mutated", { call }));
    case "wrong-type":
      return failureAt(
        voice,
        ruleCall.returned.line,
        sayInCode(voice, `workshop.type.${resultTypeOf(ruleCall.rule)}`),
        text.say("workshop.should-give", { call, expected }),
        sayGave(voice, ruleCall.returned),
      );
    case "wrong": {
      const wrong = text.say("workshop.wrong", { call, expected, got: writeReturned(voice, ruleCall.returned) });
      const difference = sayDifference(voice, ruleCall.expected, ruleCall.returned.value);
      return failureAt(voice, null, wrong, ...difference, ...(tip ? [sayInCode(voice, tip)] : []));
    }
  }
}

/** A call that a game made, with the true rule's result where that differs. */
export function sayCall(voice: Voice, { rule, args, expected, verdict, returned }: UsableCall): string {
  const { text, language } = voice;
  const values = {
    call: writeCall(rule, args, language),
    got: writeReturned(voice, returned),
    expected: writeValue(expected, language),
  };
  return text.say(verdict === "wrong" ? "workshop.call.differs" : "workshop.call.agrees", values);
}

/** Mistakes in the code come before wrong results, and none is told twice. */
export function ruleFailures(voice: Voice, { rows }: RuleCheck): Failure[] {
  const failures = rows.flatMap(({ call, tip }) => (call && callFailure(voice, call, tip)) ?? []);
  const distinct = new Map(failures.map((failure) => [failure.message, failure]));
  return [...distinct.values()].sort((one, other) => Number(one.line === null) - Number(other.line === null));
}

const RECENT_STEPS = 10;

function sayOutOfSteps({ text }: Voice, lesson: BotId, { frames }: BotGame): string[] {
  const views = frames.slice(-RECENT_STEPS).map(({ view }) => view);
  const flown = views.filter(isFlightView);
  const cells = new Set(flown.map(({ bird }) => bird.cell)).size;
  const seeds = flown.at(-1)?.seedsLeft ?? 0;
  const ranOut = text.say("workshop.ending.out-of-steps", { steps: BOT_LESSONS[lesson].maxSteps, seeds });
  if (cells === 0) return [ranOut];
  return [
    ranOut,
    text.say(cells === 1 ? "workshop.stood-still" : cells < 5 ? "workshop.went-round" : "workshop.too-far"),
  ];
}

/** null for a game that was won. */
export function gameFailure(voice: Voice, lesson: BotId, game: BotGame): Failure | null {
  const { ending } = game;
  switch (ending.type) {
    case "won":
      return null;
    case "fault":
      return faultFailure(voice, ending.fault);
    case "out-of-steps":
      return failureAt(voice, null, ...sayOutOfSteps(voice, lesson, game));
    case "caught":
    case "fell":
      return failureAt(voice, null, voice.text.say(`workshop.ending.${ending.type}`));
    default: {
      const cause = sayInCode(voice, `workshop.ending.${ending.type}`);
      return failureAt(voice, ending.returned.line, sayGave(voice, ending.returned), cause);
    }
  }
}

export function botFailures(voice: Voice, { lesson, passed, games, lacksModel }: BotCheck): Failure[] {
  if (passed) return [];
  if (lacksModel) return [failureAt(voice, null, sayInCode(voice, "workshop.ending.no-model"))];
  return games.flatMap((game, index) => {
    const failure = gameFailure(voice, lesson, game);
    const place = { game: index + 1, step: game.frames.length - 1 };
    return failure
      ? { ...failure, message: voice.text.say("workshop.in-game", { ...place, message: failure.message }) }
      : [];
  });
}

const OTHER_CHECKS = [
  ...FAULT_KINDS,
  ...([
    "wrong-type",
    "mutated",
    "caught",
    "fell",
    "out-of-steps",
    "not-a-command",
    "bad-marks",
    "wall",
    "refused",
    "no-model",
  ] as const),
];

/** A stored check's id in a few words, for a teacher. A student's browser sent it, so it may be unknown. */
export function checkLabel(text: Text, lesson: LessonId, id: string): string | null {
  const other = OTHER_CHECKS.find((each) => each === id);
  if (other) return text.say(`workshop.check.${other}`);
  const found = isRuleId(lesson) && casesOf(lesson).find((each) => each.id === id);
  return found ? `\`${writeCall(lesson, found.args, "javascript")}\`` : null;
}
