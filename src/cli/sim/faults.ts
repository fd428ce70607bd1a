import { heroOf, mazeOf, type Plan, seedOf } from "../../bots/plan.ts";
import type { Text } from "../../text/text.ts";
import { type Entrant, LOADING } from "./job.ts";
import type { SimOptions } from "./options.ts";
import type { Fault } from "./run.ts";

export interface FaultReport {
  bot: string;
  kind: Fault["kind"];
  seed: string;
  step: number;
  message: string;
  /** A command line that plays that one game. */
  reproduce: string;
}

const quoted = (word: string): string => (/^[\w./:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function commandFor(plan: Plan, options: SimOptions, entrant: Entrant, index: number): string {
  const flags = {
    [entrant.type === "program" ? "bot-cmd" : "bot"]: entrant.name,
    games: 1,
    seed: seedOf(plan, index),
    ...(plan.mode === "wings" ? { maze: mazeOf(plan, index).label } : heroOf(plan, index)),
    size: plan.size ? `${plan.size.width}x${plan.size.height}` : undefined,
    difficulty: options.difficulty,
    pack: options.pack,
    "max-steps": options.maxSteps,
    timeout: options.timeout,
  };
  const words = Object.entries(flags).flatMap(([flag, value]) =>
    value === undefined ? [] : [`--${flag}`, quoted(String(value))],
  );
  return ["marcel sim", plan.mode, ...words].join(" ");
}

export function reportFault(
  text: Text,
  { plan, options, entrant, seconds }: { plan: Plan; options: SimOptions; entrant: Entrant; seconds: number },
  { kind, detail, index, step }: Fault,
): FaultReport {
  const game = index === LOADING ? 0 : index;
  const seed = seedOf(plan, game);
  const bot = entrant.name;
  const where =
    index === LOADING ? text.say("bots.fault.loading", { bot }) : text.say("bots.fault.at", { bot, seed, step });
  const message = `${where} ${text.say(`bots.fault.${kind}`, { detail, seconds, type: entrant.type })}`;
  return { bot, kind, seed, step, message, reproduce: commandFor(plan, options, entrant, game) };
}
