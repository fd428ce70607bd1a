import type { RpgSetup } from "../../rpg/setup.ts";
import type { WingsSetup } from "../../wings/setup.ts";
import type { BotId } from "../ids.ts";

export type BotLesson = {
  /** Answers allowed in one game. */
  maxSteps: number;
  /** Games that may be lost, where luck comes into it. */
  mayLose?: number;
  /** The bot has to look ahead with `tools.model`. */
  needsModel?: true;
} & ({ game: "wings"; setups: WingsSetup[] } | { game: "rpg"; setups: RpgSetup[] });

const maze = (rows: string[], seed = "workshop"): WingsSetup => ({ seed, maze: { type: "rows", rows } });

const duels = (seeds: string[]): RpgSetup[] =>
  seeds.map((seed) => ({
    mode: "classic",
    seed,
    map: ["PEF"],
    hero: { name: "Ana", class: "mage", level: 10, experience: 0 },
  }));

// biome-ignore format: a maze reads best with a row on each line.
const EAGLE_MAZE = [
  "%%%%%%%%%%%%%",
  "%P..........%",
  "%.%%.%%%.%%.%",
  "%.....G.....%",
  "%.%%.%%%.%%.%",
  "%...........%",
  "%%%%%%%%%%%%%",
];

/**
 * Each lesson has several games, so that a list of moves learnt by heart does not pass. The seeds of the last three are
 * ones that the stub loses and that several right answers win.
 */
// biome-ignore format: a maze reads best with a row on each line.
export const BOT_LESSONS: Record<BotId, BotLesson> = {
  east: { game: "wings", maxSteps: 12, setups: [
    maze(["%%%%%", "%P. %", "%%%%%"]),
    maze(["%%%%%%%%%", "%P......%", "%%%%%%%%%"]),
  ] },
  corner: { game: "wings", maxSteps: 20, setups: [
    maze([
      "%%%%%%%",
      "%P....%",
      "%%%%%.%",
      "%%%%%.%",
      "%%%%%%%",
    ]),
    maze([
      "%%%%%%%%%",
      "%P..%%%%%",
      "%%%...%%%",
      "%%%%%.%%%",
      "%%%%%...%",
      "%%%%%%%%%",
    ]),
  ] },
  trail: { game: "wings", maxSteps: 30, setups: [
    maze([
      "%%%%%%%%%%%",
      "%P...  ...%",
      "%   .  . .%",
      "% ...  .  %",
      "% .    .  %",
      "% ......  %",
      "%%%%%%%%%%%",
    ]),
    maze([
      "%%%%%%%%%",
      "%.......%",
      "%.     .%",
      "%. ... .%",
      "%.   . .%",
      "%..... P%",
      "%%%%%%%%%",
    ]),
  ] },
  nearest: { game: "wings", maxSteps: 36, setups: [
    maze([
      "%%%%%%%%%%%%%",
      "%  .      . %",
      "%           %",
      "% .        .%",
      "%     P     %",
      "%.        . %",
      "%%%%%%%%%%%%%",
    ]),
    maze([
      "%%%%%%%%%%%%%",
      "%.         .%",
      "%  .     .  %",
      "%           %",
      "% .       . %",
      "%P    .     %",
      "%%%%%%%%%%%%%",
    ]),
    maze([
      "%%%%%%%%%%%%%",
      "%P . . . . .%",
      "%           %",
      "%           %",
      "%           %",
      "%           %",
      "% . . . . . %",
      "%%%%%%%%%%%%%",
    ]),
  ] },
  memory: { game: "wings", maxSteps: 300, setups: [
    maze([
      "%%%%%%%%%",
      "%P  %  .%",
      "% % % %%%",
      "%.%     %",
      "%%% %%% %",
      "%.    %.%",
      "%%%%%%%%%",
    ]),
    maze([
      "%%%%%%%%%%%%%",
      "%.  %     %.%",
      "%%% % %%% % %",
      "%   %   %   %",
      "% %%%%% % %%%",
      "%       %  P%",
      "%%%%%%%%%%%%%",
    ]),
  ] },
  search: { game: "wings", maxSteps: 70, setups: [
    maze([
      "%%%%%%%%%%%%%%%",
      "%P    %.      %",
      "% %%% %%%%%%% %",
      "%   %       % %",
      "%%% %%%%% %%% %",
      "%     %       %",
      "% %%%%% %%%%% %",
      "%       %.    %",
      "%%%%%%%%%%%%%%%",
    ]),
    maze([
      "%%%%%%%%%%%%%%%",
      "%.  %         %",
      "%%% % %%%%% % %",
      "%   %   %.  % %",
      "% %%%%% %%%%% %",
      "%       %     %",
      "% %%% % % %%%%%",
      "%   % %      P%",
      "%%%%%%%%%%%%%%%",
    ]),
  ] },
  dodge: { game: "wings", maxSteps: 300, mayLose: 1, setups: ["3", "4", "8", "9", "15"].map((seed) => maze(EAGLE_MAZE, seed)) },
  duel: { game: "rpg", maxSteps: 100, setups: duels(["12", "27", "78", "133"]) },
  forecast: { game: "rpg", maxSteps: 100, mayLose: 1, needsModel: true, setups: duels(["278", "319", "331", "371"]) },
};
