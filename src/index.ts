import { builtInModel } from "./bots/model/built-in.ts";
import { rpgModel as openRpgModel } from "./bots/model/rpg.ts";
import { wingsModel as openWingsModel } from "./bots/model/wings.ts";
import { botTools as toolsFor } from "./bots/tools.ts";
import { nextSetupInEdition, rpgGameOfAnyEdition } from "./editions/library.ts";
import type { BotTools, Game, Model } from "./kernel/game.ts";
import type { RpgCommand, RpgRefusal } from "./rpg/commands.ts";
import type { RpgContent } from "./rpg/content.ts";
import type { RpgEvent } from "./rpg/events.ts";
import type { RpgSetup } from "./rpg/setup.ts";
import type { RpgView } from "./rpg/view.ts";
import type { WingsCommand, WingsRefusal } from "./wings/commands.ts";
import type { WingsContent } from "./wings/content.ts";
import type { WingsEvent } from "./wings/events.ts";
import { wingsGame as openWings } from "./wings/game.ts";
import type { WingsSetup } from "./wings/setup.ts";
import type { WingsView } from "./wings/view.ts";

export { rpgBots } from "./bots/rpg/built-in.ts";
export { wingsBots } from "./bots/wings/built-in.ts";
export type { Mark } from "./kernel/annotation.ts";
export type { Annotated, Bot, BotTools, Game, Model, ModelBot, Outcome, Snapshot, Status } from "./kernel/game.ts";
export { rpgContent } from "./rpg/built-in.ts";
export { type RunChoices, runSetup } from "./rpg/runs/setup.ts";
export { wingsContent } from "./wings/built-in.ts";
export type {
  RpgCommand,
  RpgContent,
  RpgEvent,
  RpgRefusal,
  RpgSetup,
  RpgView,
  WingsCommand,
  WingsContent,
  WingsEvent,
  WingsRefusal,
  WingsSetup,
  WingsView,
};

declare const opaque: unique symbol;

/** Only to be handed back to the game that made it. What it holds may change with any release. */
export interface RpgState {
  readonly [opaque]: "rpg";
}

/** Only to be handed back to the game that made it. What it holds may change with any release. */
export interface WingsState {
  readonly [opaque]: "wings";
}

export type RpgGame = Game<RpgSetup, RpgState, RpgCommand, RpgEvent, RpgView, RpgRefusal>;
export type WingsGame = Game<WingsSetup, WingsState, WingsCommand, WingsEvent, WingsView, WingsRefusal>;

/** The role-playing game. One state is one map. */
export function rpgGame(content: RpgContent): RpgGame {
  return rpgGameOfAnyEdition(content) as never;
}

/** Wings Quest. One state is one flight. */
export function wingsGame(content: WingsContent): WingsGame {
  return openWings(content) as never;
}

/** A campaign's next map once this one is won. `null` after the ending, after a loss and in other modes. */
export function nextSetup(setup: RpgSetup, state: RpgState): RpgSetup | null {
  return nextSetupInEdition(setup, state as never);
}

/** The forward model of the role-playing game with this content. */
export function rpgModel(content: RpgContent): Model<RpgView, RpgState, RpgCommand> {
  return openRpgModel(content) as never;
}

/** The forward model of Wings Quest with this content. */
export function wingsModel(content: WingsContent): Model<WingsView, WingsState, WingsCommand> {
  return openWingsModel(content) as never;
}

/** What `marcel sim` hands a bot for the game with this seed. Unless given one, its model serves either game. */
export function botTools<View, Command>(
  seed: string,
  model: Model<View, unknown, Command> = builtInModel(),
): BotTools<View, Command> {
  return toolsFor(seed, model);
}
