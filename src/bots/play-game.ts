import type { BotTools, Status } from "../kernel/game.ts";
import type { RpgView } from "../rpg/view.ts";
import { type Answer, readAnswer } from "./answer.ts";
import { BotFault, describe, faultOf } from "./fault.ts";
import { GameLog, type LogEntry, type LoggedPart } from "./game-log.ts";
import type { GameFacts, ModeRules } from "./mode.ts";
import { type SimPlan, seedOf } from "./plan.ts";
import { noteEntries } from "./sightings.ts";
import { botTools } from "./tools.ts";

export interface Turn {
  view: unknown;
  legal: unknown[];
}

export interface Ending {
  /** "playing" when the step limit ended it. */
  status: Status;
  score: number;
  view: unknown;
}

/** A bot of any kind. It may answer with a promise. */
export interface LoadedBot {
  bot(tools: BotTools<unknown, unknown>, seed: string): (turn: Turn) => unknown;
  /** A user's code in this thread, which could change the views that it is given. */
  untrusted: boolean;
  /** Called when a game ends. */
  finish?(ending: Ending): void;
}

export interface GameResult extends Ending {
  steps: number;
  /** The hash of the final state. */
  hash: string;
  facts: GameFacts;
  /** The entries of the content that were in play, if the runner notes them. */
  entries?: Set<string>;
  /** Each map or flight with its commands. Empty unless the game is logged. */
  parts: LoggedPart[];
}

export interface GameRunner {
  plan: SimPlan;
  rules: ModeRules;
  loaded: LoadedBot;
  logged: boolean;
  /** For the RPG only. */
  notesEntries?: boolean;
  /** Called before the bot is asked, with the step from 1. Step 0 is the call that makes the bot. */
  onStep(step: number): void;
  /** Called as a logged game goes, for whoever needs its replay even if the bot never returns. */
  onLog?(entry: LogEntry): void;
}

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const part of Object.values(value)) freeze(part);
}

/** Freezing every view would cost more than playing, and a bot that changes views does so in most games. */
const freezesViews = (index: number): boolean => index < 100 || index % 100 === 0;

/** A copy, since a bot may use one object for every answer. */
function copyOf(command: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(command));
  } catch {
    throw new BotFault("garbage", describe(command));
  }
}

function makeBot(loaded: LoadedBot, seed: string, { model }: ModeRules): ReturnType<LoadedBot["bot"]> {
  let ask: unknown;
  try {
    ask = loaded.bot(botTools(seed, model), seed);
  } catch (thrown) {
    throw faultOf(thrown);
  }
  if (typeof ask !== "function") throw new BotFault("unusable", describe(ask));
  return ask as ReturnType<LoadedBot["bot"]>;
}

/** Plays one game of the plan. It throws a `BotFault` at the step last given to `onStep`. */
export async function playGame(
  { plan, rules, loaded, logged, notesEntries, onStep, onLog }: GameRunner,
  index: number,
): Promise<GameResult> {
  const { game } = rules;
  const frozen = loaded.untrusted && freezesViews(index);
  const log = new GameLog();
  const record = (entry: LogEntry): void => {
    log.add(entry);
    onLog?.(entry);
  };
  const entries = notesEntries ? new Set<string>() : undefined;
  let asked = 0;
  let score = 0;
  onStep(0);
  let setup = rules.setup(index);
  if (logged) record({ setup });
  const ask = makeBot(loaded, seedOf(plan, index), rules);

  for (;;) {
    const state = game.create(setup);
    let view = game.view(state);
    // Steering takes no ticks, so commands count against the limit in a flight too.
    while (game.status(state) === "playing" && Math.max(asked, rules.ticks(view) ?? 0) < plan.maxSteps) {
      onStep(++asked);
      if (entries) noteEntries(entries, view as RpgView);
      let legal = game.legal(state);
      if (loaded.untrusted) legal = legal.slice();
      if (frozen) for (const shown of [view, ...legal]) freeze(shown);
      let answer: Answer;
      try {
        const given = ask({ view, legal });
        answer = readAnswer(given instanceof Promise ? await given : given);
      } catch (thrown) {
        throw faultOf(thrown);
      }
      const { command, annotation } = answer;
      if (logged) record({ command: copyOf(command), annotation });
      const outcome = game.apply(state, command);
      if (!outcome.ok) throw new BotFault("illegal", `${describe(command)} → ${describe(outcome.refusal)}`);
      view = game.view(state);
    }
    score += rules.score(view);
    const next = rules.next(setup, state);
    if (next === null) {
      const status = game.status(state);
      loaded.finish?.({ status, score, view });
      const steps = rules.ticks(view) ?? asked;
      const facts = rules.facts(index, view);
      return { status, score, view, steps, hash: game.hash(state), facts, entries, parts: log.parts };
    }
    setup = next;
    if (logged) record({ setup });
  }
}
