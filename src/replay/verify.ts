import { contentHash } from "./content-hash.ts";
import { covers } from "./delta.ts";
import { type Frame, type Kind, type Kinds, type Replay, type ReplayOf, stateCheck } from "./format.ts";
import { WAYS } from "./kinds.ts";
import { type Games, type Rules, rulesOf } from "./rules.ts";
import { rawViewFinder } from "./views.ts";

/** The game would not take the set-up or the command, it reached another state, or it showed something else. */
type Difference = "refused" | "state" | "shown";

export type Verdict =
  /** `hash` is of the final state. */
  | { type: "verified"; steps: number; hash: string }
  | { type: "rules-differ"; recorded: number; current: number }
  | { type: "content-differs"; recorded: string; current: string }
  /** Steps count from 1 through all parts. A set-up is at the step before its first command. */
  | { type: "step-differs"; step: number; command: string | null; difference: Difference };

function verifyOf<K extends Kind>(replay: ReplayOf<K>, { game, content }: Rules<K>): Verdict {
  if (replay.rules !== game.rulesVersion) {
    return { type: "rules-differ", recorded: replay.rules, current: game.rulesVersion };
  }
  const current = contentHash(replay.kind, content);
  if (replay.content !== current) return { type: "content-differs", recorded: replay.content, current };

  const viewAt = rawViewFinder(replay.frames);
  let state: unknown;
  let step = 0;
  let told: Kinds[K]["event"][] = [];

  function play({ setup, command }: Frame<K>): Kinds[K]["event"][] | null {
    if (command) {
      const outcome = game.apply(state, command);
      return outcome.ok ? outcome.events : null;
    }
    try {
      state = game.create(setup as Kinds[K]["setup"]);
      return [];
    } catch {
      return null;
    }
  }

  function compare(frame: Frame<K>, at: number): Difference | null {
    const events = play(frame);
    if (!events) return "refused";
    if (stateCheck(game.hash(state)) !== frame.check) return "state";
    return covers(events, told) && covers(WAYS[replay.kind].shown(game.view(state)), viewAt(at)) ? null : "shown";
  }

  for (const [at, frame] of replay.frames.entries()) {
    for (const event of frame.events ?? []) told.push(event);
    if (!frame.setup && !frame.command) continue;
    if (frame.command) step++;
    const difference = compare(frame, at);
    if (difference) return { type: "step-differs", step, command: frame.command?.type ?? null, difference };
    told = [];
  }
  return { type: "verified", steps: step, hash: game.hash(state) };
}

/** Plays the commands again, and compares each state, event and view with what was recorded. */
export function verifyReplay(replay: Replay, games: Games): Verdict {
  return verifyOf<Kind>(replay, rulesOf(games, replay.kind));
}
