import { heroOf, mazeOf, type SimPlan, seedOf } from "../../bots/plan.ts";
import type { Text } from "../../text/text.ts";
import { shellWord } from "../shell-word.ts";
import { type BotSource, LOADING } from "./job.ts";
import type { SimOptions } from "./options.ts";
import type { Fault } from "./run.ts";

export interface FaultReport {
  bot: string;
  kind: Fault["kind"];
  seed: string;
  step: number;
  message: string;
  /** The part of the message that says what went wrong. */
  cause: string;
  /** A command line that plays that one game. */
  reproduce: string;
  /** The path of its replay, if any were asked for. */
  replay?: string;
}

function commandFor(plan: SimPlan, options: SimOptions, source: BotSource, index: number): string {
  const flags = {
    [source.type === "program" ? "bot-cmd" : "bot"]: source.name,
    games: 1,
    seed: seedOf(plan, index),
    ...(plan.mode === "wings" ? { maze: mazeOf(plan, index).label } : heroOf(plan, index)),
    ...(plan.mode === "run" && { level: undefined }),
    ladder: options.ladder,
    size: plan.size ? `${plan.size.width}x${plan.size.height}` : undefined,
    difficulty: options.difficulty,
    pack: options.pack,
    edition: options.edition,
    "max-steps": options.maxSteps,
    timeout: options.timeout,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, shellWord(String(value))],
  );
  return ["marcel sim", plan.mode, ...words].join(" ");
}

/** What a bot did wrong, in a sentence. `style` is "program" for one that speaks the protocol itself. */
export function sayFault(
  text: Text,
  { kind, detail }: Pick<Fault, "kind" | "detail">,
  style: string,
  seconds: number,
): string {
  return text.say(`bots.fault.${kind}`, { detail, seconds, type: style });
}

export function reportFault(
  text: Text,
  { plan, options, source, seconds }: { plan: SimPlan; options: SimOptions; source: BotSource; seconds: number },
  { kind, detail, index, step }: Fault,
): FaultReport {
  const game = index === LOADING ? 0 : index;
  const seed = seedOf(plan, game);
  const bot = source.name;
  const where =
    index === LOADING ? text.say("bots.fault.loading", { bot }) : text.say("bots.fault.at", { bot, seed, step });
  const style = source.type === "hosted" ? source.style : source.type;
  const cause = sayFault(text, { kind, detail }, style, seconds);
  return {
    bot,
    kind,
    seed,
    step,
    message: `${where} ${cause}`,
    cause,
    reproduce: commandFor(plan, options, source, game),
  };
}
