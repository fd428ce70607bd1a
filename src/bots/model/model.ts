import type { Game, Model } from "../../kernel/game.ts";
import { mix } from "../../kernel/hash.ts";
import type { SeedKey } from "../../kernel/random.ts";
import { describe } from "../fault.ts";

/** Every field must be written, the optional ones too, so `tsc` fails when a state gains one that its model lacks. */
export type Complete<Shape> = Shape & Record<keyof Shape, unknown>;

/** The seed of everything that a model has to guess. */
export function sampleKey(sample: number): SeedKey {
  if (!Number.isSafeInteger(sample)) throw new TypeError(`The sample must be a whole number, not ${describe(sample)}`);
  const base = mix(sample) + Math.floor(sample / 2 ** 32);
  return [mix(base + 1), mix(base + 0x3c6ef372), mix(base + 0x5a827999), mix(base + 0x6ed9eba1)];
}

export function memoryOf<Memory>(view: { memory?: Memory }): Memory {
  if (!view?.memory) throw new TypeError("fromView needs a whole view of this game, as the bot was given it");
  return view.memory;
}

/** The real rules, on states that `fromView` makes. */
export function modelOf<View, State, Command>(
  game: Game<never, State, Command, unknown, View, unknown>,
  fromView: (view: View, sample: number) => State,
): Model<View, State, Command> {
  return {
    fromView: (view, sample = 0) => fromView(view, sample),
    legal: game.legal,
    view: game.view,
    status: game.status,
    next(state, command) {
      const after = game.clone(state);
      const outcome = game.apply(after, command);
      if (!outcome.ok) throw new RangeError(`The model refuses ${describe(command)}: ${describe(outcome.refusal)}`);
      return after;
    },
  };
}
