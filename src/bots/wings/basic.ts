import type { Bot } from "../../kernel/game.ts";
import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { graphOf, wayFrom } from "../../wings/maze-graph.ts";
import { searchOf } from "../../wings/search.ts";
import { SEED } from "../../wings/units.ts";
import { letterAt, type WingsView } from "../../wings/view.ts";

/** The tiles that it keeps between itself and an eagle. */
const CLEARANCE = 2;

/** Flies to the nearest seed by a way that passes no eagle, and away from the eagles when there is none. */
export const basicBot: Bot<WingsView, WingsCommand> =
  ({ random }) =>
  ({ view, legal }) => {
    const graph = graphOf(view.maze);
    const search = searchOf(graph);
    const risky = new Set<number>();
    for (const eagle of view.power && !view.power.fading ? [] : view.eagles) {
      if (eagle.mode === "homing") continue;
      const clearance = eagle.mode === "nesting" ? 0 : CLEARANCE;
      search.run(eagle.cell, view.bird.cell, (cell, steps) => {
        if (steps > clearance) return "found";
        risky.add(cell);
        return "enter";
      });
    }
    const seed = search.run(view.bird.cell, -1, (cell, steps) => {
      if (steps > 0 && risky.has(cell)) return "avoid";
      return letterAt(view, cell) === SEED ? "found" : "enter";
    });
    if (seed >= 0) return { type: "step", direction: DIRECTIONS[search.firstHeading(seed)] as Direction };

    const clear = legal.filter(
      (move) => move.type === "step" && !risky.has(wayFrom(graph, view.bird.cell, DIRECTIONS.indexOf(move.direction))),
    );
    const choices = clear.length > 0 ? clear : legal;
    return choices[random(choices.length)] as WingsCommand;
  };
