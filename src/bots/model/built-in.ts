import type { Model } from "../../kernel/game.ts";
import { rpgContent } from "../../rpg/built-in.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { rpgModel } from "./rpg.ts";
import { wingsModel } from "./wings.ts";

type AnyModel = Model<unknown, unknown, unknown>;

let models: { rpg: AnyModel; wings: AnyModel } | undefined;

/** A view or a state of a flight, told from the other game's by a field that only it has. */
function modelFor(value: unknown): AnyModel {
  models ??= { rpg: rpgModel(rpgContent), wings: wingsModel(wingsContent) };
  return (value as { tick?: number } | null)?.tick === undefined ? models.rpg : models.wings;
}

/** The model of whichever game it is given a view of, for a caller that names none. */
export const builtInModel = <View, Command>(): Model<View, unknown, Command> =>
  ({
    fromView: (view, sample) => modelFor(view).fromView(view, sample),
    legal: (state) => modelFor(state).legal(state),
    next: (state, command) => modelFor(state).next(state, command),
    view: (state) => modelFor(state).view(state),
    status: (state) => modelFor(state).status(state),
  }) satisfies AnyModel as Model<View, unknown, Command>;
