import type { Game } from "./kernel/game.ts";
import type { RpgCommand, RpgRefusal } from "./rpg/commands.ts";
import type { RpgContent } from "./rpg/content.ts";
import type { RpgEvent } from "./rpg/events.ts";
import { rpgGame as openRpg } from "./rpg/game.ts";
import { nextSetup as setupAfter } from "./rpg/progress.ts";
import type { RpgSetup } from "./rpg/setup.ts";
import type { RpgView } from "./rpg/view.ts";
import type { WingsCommand, WingsRefusal } from "./wings/commands.ts";
import type { WingsContent } from "./wings/content.ts";
import type { WingsEvent } from "./wings/events.ts";
import { wingsGame as openWings } from "./wings/game.ts";
import type { WingsSetup } from "./wings/setup.ts";
import type { WingsView } from "./wings/view.ts";

export { rpgBots } from "./bots/rpg/built-in.ts";
export { botTools } from "./bots/tools.ts";
export { wingsBots } from "./bots/wings/built-in.ts";
export type { Bot, Game, Outcome, Snapshot, Status } from "./kernel/game.ts";
export { rpgContent } from "./rpg/built-in.ts";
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
  return openRpg(content) as never;
}

/** Wings Quest. One state is one flight. */
export function wingsGame(content: WingsContent): WingsGame {
  return openWings(content) as never;
}

/** A campaign's next map once this one is won. `null` after the ending, after a loss and in other modes. */
export function nextSetup(setup: RpgSetup, state: RpgState): RpgSetup | null {
  return setupAfter(setup, state as never);
}
