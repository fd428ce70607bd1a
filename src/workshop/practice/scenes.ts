import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgSetup } from "../../rpg/setup.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import type { RuleId } from "../ids.ts";

/** A game to play on a student's rules. */
export type Scene =
  | { game: "wings"; setup: WingsSetup }
  | {
      game: "rpg";
      setup: RpgSetup;
      /** The hero starts with this much, and these commands are played first, to get to the point at once. */
      health?: number;
      opening?: RpgCommand[];
    };

const maze = (...rows: string[]): Scene => ({
  game: "wings",
  setup: { seed: "workshop", maze: { type: "rows", rows } },
});

function lane(name: string | null, level: number, rest: { health?: number; opening?: RpgCommand[] } = {}): Scene {
  const hero = { name, class: "mage", level, experience: 0 };
  return { game: "rpg", setup: { mode: "classic", seed: "workshop", hero, map: ["PEF"] }, ...rest };
}

const INTO_THE_DUEL: RpgCommand[] = [{ type: "move", direction: "east" }];

/** The small scenes of each rule, in which it soon matters. */
// biome-ignore format: a maze reads best with a row on each line.
export const SCENES: Record<RuleId, Scene[]> = {
  score: [maze(
    "%%%%%%%%%",
    "%P.. o..%",
    "% %%%%% %",
    "%  ...  %",
    "%%%%%%%%%",
  )],
  bonusPoints: [maze(
    "%%%%%%%%%",
    "%Po. G .%",
    "% %%%%% %",
    "%   .   %",
    "%%%%%%%%%",
  )],
  lose: [maze(
    "%%%%%%%%%",
    "%P..G...%",
    "% %%%%% %",
    "%o  .   %",
    "%%%%%%%%%",
  )],
  win: [maze(
    "%%%%%%%%%",
    "%P...   %",
    "% %%%%% %",
    "%o     G%",
    "%%%%%%%%%",
  )],
  introduce: [lane("Ana", 3), lane(null, 3)],
  revive: [lane("Ana", 10, { health: 1, opening: INTO_THE_DUEL }), lane("Ana", 9, { health: 1, opening: INTO_THE_DUEL })],
  castSpell: [lane("Ana", 12, { opening: INTO_THE_DUEL }), lane("Ana", 5, { opening: INTO_THE_DUEL })],
};

/** A whole maze or map, for all of a student's rules together. */
export function wholeGame(game: Scene["game"], seed: string): Scene {
  if (game === "wings") return { game, setup: { seed, maze: { type: "built-in", id: "kitchen-garden" } } };
  return { game, setup: { mode: "classic", seed, hero: { name: null, class: "mage", level: 9, experience: 80 } } };
}
