import { readAnswer } from "../../bots/answer.ts";
import { BotFault } from "../../bots/fault.ts";
import type { Annotation } from "../../kernel/annotation.ts";
import type { Game } from "../../kernel/game.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import { rpgGame } from "../../rpg/game.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { WingsEvent } from "../../wings/events.ts";
import { wingsGame } from "../../wings/game.ts";
import type { WingsView } from "../../wings/view.ts";
import { lessonEdition } from "../content.ts";
import type { BotId } from "../ids.ts";
import type { Fault, GameContent, Program, Returned } from "../sandbox/protocol.ts";
import type { Runner } from "../sandbox/runner.ts";
import { BOT_LESSONS } from "./lessons.ts";

/** A position, and what the bot made of it. The last frame of a game has no command. */
export interface BotFrame<View = WingsView | RpgView> {
  view: View;
  /** Those that led here. */
  events: (WingsEvent | RpgEvent)[];
  printed: string[];
  command?: unknown;
  annotation?: Annotation | null;
}

export type BotEnding =
  | { type: "won" | "caught" | "fell" | "out-of-steps" }
  | { type: "fault"; fault: Fault }
  | { type: "not-a-command" | "bad-marks" | "wall" | "refused"; returned: Returned };

export interface BotGame {
  frames: BotFrame[];
  ending: BotEnding;
  usedModel: boolean;
}

export interface BotCheck {
  lesson: BotId;
  passed: boolean;
  /** It stops at a mistake in the code, which the other games would only repeat. */
  games: BotGame[];
  /** Enough games were won, but without looking ahead. */
  lacksModel: boolean;
}

type AnyGame = Game<{ seed: string }, unknown, unknown, WingsEvent | RpgEvent, WingsView | RpgView, unknown>;

export const isFlightView = (view: WingsView | RpgView): view is WingsView => "bird" in view;

/** A lesson's duel is lost at the first fall. */
function endingOf(view: WingsView | RpgView): BotEnding | null {
  if (view.status === "won") return { type: "won" };
  if (isFlightView(view)) return view.status === "lost" ? { type: "caught" } : null;
  return view.status === "lost" || view.phase === "fallen" ? { type: "fell" } : null;
}

interface Match {
  runner: Runner;
  program: Program;
  rules: GameContent;
  game: AnyGame;
  maxSteps: number;
  signal?: AbortSignal;
}

async function play(
  { runner, program, rules, game, maxSteps, signal }: Match,
  setup: { seed: string },
): Promise<BotGame> {
  const state = game.create(setup);
  const started = await runner.ask({ type: "start", program, seed: setup.seed, ...rules });
  let frame: BotFrame = { view: game.view(state), events: [], printed: started.printed };
  const frames = [frame];
  let usedModel = false;
  const end = (ending: BotEnding): BotGame => ({ frames, ending, usedModel });
  if (started.fault) return end({ type: "fault", fault: started.fault });

  while (frames.length <= maxSteps) {
    signal?.throwIfAborted();
    const returned = await runner.ask({ type: "decide", program, view: frame.view, legal: game.legal(state) });
    frame.printed = [...frame.printed, ...returned.printed];
    usedModel ||= returned.usedModel === true;
    if (returned.fault) return end({ type: "fault", fault: returned.fault });
    try {
      Object.assign(frame, readAnswer(returned.value));
    } catch (error) {
      if (!(error instanceof BotFault)) throw error;
      return end({ type: error.kind === "annotation" ? "bad-marks" : "not-a-command", returned });
    }
    const outcome = game.apply(state, frame.command);
    if (!outcome.ok)
      return end({ type: (outcome.refusal as { code?: string }).code === "wall" ? "wall" : "refused", returned });
    frame = { view: game.view(state), events: outcome.events, printed: [] };
    frames.push(frame);
    const ending = endingOf(frame.view);
    if (ending) return end(ending);
  }
  return end({ type: "out-of-steps" });
}

/** Plays the lesson's games. They run here, outside the worker, which sees only the views. */
export async function checkBot(runner: Runner, program: Program, id: BotId, signal?: AbortSignal): Promise<BotCheck> {
  const { game: kind, setups, maxSteps, mayLose = 0, needsModel = false } = BOT_LESSONS[id];
  const { wings, rpg } = await lessonEdition();
  const rules: GameContent = kind === "wings" ? { game: kind, content: wings } : { game: kind, content: rpg };
  const game = (kind === "wings" ? wingsGame(wings) : rpgGame(rpg)) as AnyGame;
  const games: BotGame[] = [];
  for (const setup of setups) {
    const played = await play({ runner, program, rules, game, maxSteps, signal }, setup);
    games.push(played);
    if ("fault" in played.ending || "returned" in played.ending)
      return { lesson: id, passed: false, games, lacksModel: false };
  }
  const wonEnough = games.filter(({ ending }) => ending.type !== "won").length <= mayLose;
  const lacksModel = wonEnough && needsModel && !games.some(({ usedModel }) => usedModel);
  return { lesson: id, passed: wonEnough && !lacksModel, games, lacksModel };
}

/** The ids of the checks that failed, for a teacher to count. */
export function failedBotChecks({ passed, games, lacksModel }: BotCheck): string[] {
  if (passed) return [];
  if (lacksModel) return ["no-model"];
  const ids = games.map(({ ending }) => (ending.type === "fault" ? ending.fault.kind : ending.type));
  return [...new Set(ids)].filter((id) => id !== "won");
}
