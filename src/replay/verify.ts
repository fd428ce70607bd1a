import { builtInEditions, type Editions, UnknownEdition } from "../editions/editions.ts";
import type { Pack } from "../formats/pack/pack.ts";
import { contentHash } from "./content-hash.ts";
import { covers } from "./delta.ts";
import type { Frame, Kind, Kinds, Replay, ReplayOf } from "./format.ts";
import { type Games, gamesOf, type Rules, rulesOf } from "./rules.ts";
import { playScenes, type Scene, sceneOf } from "./scenes.ts";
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

  const { kind, frames } = replay;
  const viewAt = rawViewFinder(frames);
  let state: unknown;
  let step = 0;
  // The first frame since the last set-up or command.
  let first = 0;

  function play({ setup, command }: Frame<K>): Scene<K>[] {
    if (command) return playScenes(kind, game, state, command, replay.ticksPerFrame);
    try {
      state = game.create(setup as Kinds[K]["setup"]);
      return [sceneOf(kind, game, state, [])];
    } catch {
      return [];
    }
  }

  function compare(frame: Frame<K>, at: number): Difference | null {
    const scenes = play(frame);
    if (scenes.length === 0) return "refused";
    if (scenes.at(-1)?.check !== frame.check) return "state";
    const isShown = ({ view, events }: Scene<K>, index: number): boolean =>
      covers(events, frames[first + index]?.events ?? []) && covers(view, viewAt(first + index));
    return scenes.length === at + 1 - first && scenes.every(isShown) ? null : "shown";
  }

  for (const [at, frame] of frames.entries()) {
    if (!frame.setup && !frame.command) continue;
    if (frame.command) step++;
    const difference = compare(frame, at);
    if (difference) return { type: "step-differs", step, command: frame.command?.type ?? null, difference };
    first = at + 1;
  }
  return { type: "verified", steps: step, hash: game.hash(state) };
}

/** Plays the commands again, and compares each state, event and view with what was recorded. */
export function verifyReplay(replay: Replay, games: Games): Verdict {
  return verifyOf<Kind>(replay, rulesOf(games, replay.kind));
}

/** Verifies a replay in the edition that it was recorded in, whichever is the newest. */
export async function verifyInEdition(
  replay: Replay,
  pack: Pack | null = null,
  editions: Editions = builtInEditions,
): Promise<Verdict> {
  try {
    return verifyReplay(replay, gamesOf(await editions.load(replay.rules), pack));
  } catch (error) {
    if (error instanceof UnknownEdition)
      return { type: "rules-differ", recorded: error.edition, current: error.newest };
    throw error;
  }
}
