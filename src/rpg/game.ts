import type { Game } from "../kernel/game.ts";
import { applyCommand } from "./apply.ts";
import type { RpgCommand, RpgRefusal } from "./commands.ts";
import type { RpgContent } from "./content.ts";
import { indexContent } from "./content-index.ts";
import type { RpgEvent } from "./events.ts";
import { optionsOf } from "./options.ts";
import type { PlayerRules } from "./player.ts";
import type { RpgSetup } from "./setup.ts";
import { show } from "./show.ts";
import { hashState, restore, save } from "./snapshot.ts";
import { start } from "./start.ts";
import { cloneMapState, type RpgState } from "./state.ts";
import type { RpgView } from "./view.ts";

export type { RpgState };
export type RpgGame = Game<RpgSetup, RpgState, RpgCommand, RpgEvent, RpgView, RpgRefusal>;

/** The role-playing game with this content. `create` throws a `RangeError` on a set-up that `checkSetup` faults. */
export function rpgGame(content: RpgContent, rules?: PlayerRules): RpgGame {
  const contentIndex = indexContent(content, rules);
  return {
    rulesVersion: contentIndex.edition,
    create: (setup) => start(contentIndex, setup),
    legal(state) {
      const commands: RpgCommand[] = [];
      for (const { command, refusal } of optionsOf(state)) if (!refusal) commands.push(command);
      return commands;
    },
    apply(state, command) {
      const events: RpgEvent[] = [];
      const refusal = applyCommand(state, command, events);
      return refusal ? { ok: false, refusal } : { ok: true, events };
    },
    view: show,
    status: (state) => state.map.status,
    // A flight is never changed in place, so a clone can share it.
    clone: (state) => ({ ...state, map: cloneMapState(state.map) }),
    hash: hashState,
    save,
    restore: (snapshot) => restore(contentIndex, snapshot),
  };
}
