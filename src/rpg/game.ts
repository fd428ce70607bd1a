import type { Game } from "../kernel/game.ts";
import { applyCommand } from "./apply.ts";
import type { RpgCommand, RpgRefusal } from "./commands.ts";
import type { RpgContent } from "./content.ts";
import type { RpgEvent } from "./events.ts";
import { openLibrary } from "./library.ts";
import { optionsOf } from "./options.ts";
import type { RpgSetup } from "./setup.ts";
import { show } from "./show.ts";
import { hashState, restore, save } from "./snapshot.ts";
import { start } from "./start.ts";
import { cloneCourse, type RpgState } from "./state.ts";
import type { RpgView } from "./view.ts";

/** Raise it whenever the same commands could end differently, a change of content included. */
const RULES_VERSION = 1;

export type { RpgState };
export type RpgGame = Game<RpgSetup, RpgState, RpgCommand, RpgEvent, RpgView, RpgRefusal>;

/** The role-playing game with this content. `create` throws a `RangeError` on a set-up that `checkSetup` faults. */
export function rpgGame(content: RpgContent): RpgGame {
  const library = openLibrary(content);
  return {
    rulesVersion: RULES_VERSION,
    create: (setup) => start(library, setup),
    legal(state) {
      const options = optionsOf(state);
      let count = 0;
      for (const { refusal } of options) if (!refusal) count++;
      // Made at its size, since a list that grows takes room for seventeen.
      const commands = new Array<RpgCommand>(count);
      count = 0;
      for (const { command, refusal } of options) if (!refusal) commands[count++] = command;
      return commands;
    },
    apply(state, command) {
      const events: RpgEvent[] = [];
      const refusal = applyCommand(state, command, events);
      return refusal ? { ok: false, refusal } : { ok: true, events };
    },
    view: show,
    status: (state) => state.course.status,
    // A flight is never changed in place, so a clone can share it.
    clone: (state) => ({ ...state, course: cloneCourse(state.course) }),
    hash: hashState,
    save,
    restore: (snapshot) => restore(library, snapshot),
  };
}
