import { useState } from "preact/hooks";
import { DIRECTIONS, neighbour } from "../../kernel/grid.ts";
import type { Action } from "../../play/presenters/keymap.ts";
import { kindAt } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import { isSpent } from "../../text/rpg/map.ts";
import { headingFor } from "./heading-for.ts";
import type { Controls } from "./last-turn.ts";

export interface Looking {
  /** The cell picked for inspection. While there is one, the direction keys move it and not the hero. */
  cursor: number | null;
  /** The cell to describe: the cursor's, or something worth a look under the pointer. */
  shown: number | null;
  toggle(): void;
  hover(cell: number | null): void;
  pick(cell: number, byTouch: boolean): void;
  /** Whether the key was used up. */
  hear(action: Action): boolean;
}

/** Inspecting the map, which ends as soon as anything is played. */
export function useLooking(view: RpgView, controls: Controls | undefined): Looking {
  const [state, setState] = useState({ view, cursor: null as number | null, hovered: null as number | null });
  const { cursor, hovered } = state.view === view ? state : { cursor: null, hovered: null };
  const { map } = view;
  const look = (cell: number | null): void => setState({ view, cursor: cell, hovered: null });
  const toggle = (): void => look(cursor === null ? map.at : null);
  const isSight = (cell: number): boolean =>
    cell !== map.at && !isSpent(view, cell) && !["unknown", "wall", "empty"].includes(kindAt(map.cells, cell));
  return {
    cursor,
    shown: cursor ?? hovered,
    toggle,
    hover(cell) {
      const sight = cell !== null && isSight(cell) ? cell : null;
      if (sight !== hovered) setState({ view, cursor, hovered: sight });
    },
    pick(cell, byTouch) {
      // A finger cannot hover, so its first tap on an enemy sizes it up and the second attacks.
      const wary = byTouch && view.enemies.some((enemy) => enemy.cell === cell);
      if (!controls || (cell !== cursor && (wary || cursor !== null))) return look(cell);
      look(null);
      if (cell === map.at) controls.open("hero");
      else controls.act(headingFor(map, cell));
    },
    hear(action) {
      if (view.phase !== "map") return false;
      const direction = DIRECTIONS.find((each) => each === action);
      if (action === "inspect" || (action === "menu" && cursor !== null)) toggle();
      else if (cursor !== null && direction) {
        const next = neighbour(map, cursor, direction);
        if (next >= 0) look(next);
      } else return false;
      return true;
    },
  };
}
