import type { Bot, Status } from "../kernel/game.ts";
import type { Arena, Facts } from "./arena.ts";
import { BotFault, describe, faultOf } from "./fault.ts";
import { type Plan, seedOf } from "./plan.ts";
import { botTools } from "./tools.ts";

/** A bot of any kind. It may answer with a promise. */
export interface Contestant {
  bot: Bot<unknown, unknown>;
  /** Whether its code could reach into a view, and is not ours. */
  suspect: boolean;
  /** Told how each game ended. */
  finish?(status: Status): void;
}

export interface Played {
  /** "playing" when the step limit ended it. */
  status: Status;
  steps: number;
  score: number;
  /** Of the final state. */
  hash: string;
  facts: Facts;
  /** Empty unless the match is logged. */
  parts: { setup: unknown; commands: unknown[] }[];
}

export interface Table {
  plan: Plan;
  arena: Arena;
  contestant: Contestant;
  logged: boolean;
  /** Told before each question, which counts from 1. 0 is the call that makes the bot. */
  onStep(step: number): void;
}

function freeze(value: unknown): void {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return;
  Object.freeze(value);
  for (const part of Object.values(value)) freeze(part);
}

/** Freezing every view would cost more than playing, and a bot that changes views does so in most games. */
const isWatched = (index: number): boolean => index < 100 || index % 100 === 0;

function checkAnswer(answer: unknown): void {
  if (typeof (answer as { type?: unknown } | null)?.type !== "string") throw new BotFault("garbage", describe(answer));
}

/** A copy, since a bot may use one object for every answer. */
function keep(command: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(command));
  } catch {
    throw new BotFault("garbage", describe(command));
  }
}

function makeBot(contestant: Contestant, seed: string): ReturnType<Contestant["bot"]> {
  let ask: unknown;
  try {
    ask = contestant.bot(botTools(seed));
  } catch (thrown) {
    throw faultOf(thrown);
  }
  if (typeof ask !== "function") throw new BotFault("unusable", describe(ask));
  return ask as ReturnType<Contestant["bot"]>;
}

/** Plays one game of the plan. It throws a `BotFault` at the step last told to `onStep`. */
export async function playMatch({ plan, arena, contestant, logged, onStep }: Table, index: number): Promise<Played> {
  const { game } = arena;
  const watched = contestant.suspect && isWatched(index);
  const parts: Played["parts"] = [];
  let asked = 0;
  let score = 0;
  onStep(0);
  const ask = makeBot(contestant, seedOf(plan, index));

  for (let setup = arena.setup(index); ; ) {
    const state = game.create(setup);
    const commands: unknown[] = [];
    if (logged) parts.push({ setup, commands });
    let view = game.view(state);
    // Steering takes no ticks, so commands count against the limit in a flight too.
    while (game.status(state) === "playing" && Math.max(asked, arena.ticks(view) ?? 0) < plan.maxSteps) {
      onStep(++asked);
      let legal = game.legal(state);
      if (contestant.suspect) legal = legal.slice();
      if (watched) for (const shown of [view, ...legal]) freeze(shown);
      let command: unknown;
      try {
        command = ask({ view, legal });
        if (command instanceof Promise) command = await command;
        checkAnswer(command);
      } catch (thrown) {
        throw faultOf(thrown);
      }
      if (logged) commands.push(keep(command));
      const outcome = game.apply(state, command);
      if (!outcome.ok) throw new BotFault("illegal", `${describe(command)} → ${describe(outcome.refusal)}`);
      view = game.view(state);
    }
    score += arena.score(view);
    const next = arena.next(setup, state);
    if (next === null) {
      const status = game.status(state);
      contestant.finish?.(status);
      const steps = arena.ticks(view) ?? asked;
      return { status, steps, score, hash: game.hash(state), facts: arena.facts(index, view), parts };
    }
    setup = next;
  }
}
