import { existsSync } from "node:fs";
import { BUILT_IN_BOTS, type Plan, type SimMode, STEP_LIMITS } from "../../bots/plan.ts";
import type { Size } from "../../kernel/grid.ts";
import type { Rulebook } from "../../play/files/rulebook.ts";
import { LIMITS } from "../../play/limits.ts";
import { Refused } from "../../play/refused.ts";
import {
  checkSetup,
  type Difficulty,
  HERO_CLASSES,
  type HeroClass,
  MAX_LEVEL,
  MAX_SIDE,
  MIN_CELLS,
} from "../../rpg/setup.ts";
import { type Context, WrongUsage } from "../context.ts";
import { readFileAs } from "../files/read.ts";
import { readValue } from "../flag-values.ts";
import { packagePath } from "../package-root.ts";
import type { Entrant } from "./job.ts";

export interface SimOptions {
  bot?: string[];
  botCmd?: string[];
  games?: number;
  seed?: string;
  class?: HeroClass;
  level?: string[];
  size?: Size;
  difficulty?: Difficulty;
  maze?: string;
  pack?: string;
  jobs?: number;
  maxSteps?: number;
  timeout?: number;
  record?: string;
  report?: string;
  json?: boolean;
}

const EXAMPLE = /^(\.[/\\])?examples[/\\][\w-]+\.js$/;

const DEFAULTS = { games: 100, seed: "marcel" };

const MODES_OF_FLAG: Partial<Record<keyof SimOptions, SimMode[]>> = {
  class: ["classic", "campaign"],
  level: ["classic", "campaign"],
  size: ["classic"],
  difficulty: ["campaign"],
  maze: ["wings"],
};

function entrantOf(name: string): Entrant {
  const builtIn = BUILT_IN_BOTS.find((known) => known === name);
  if (builtIn) return { type: "built-in", name: builtIn };
  // An installed game keeps its examples in its own folder, wherever it is run from.
  const path = [name, ...(EXAMPLE.test(name) ? [packagePath(name)] : [])].find((each) => existsSync(each));
  if (path) return { type: "module", name, path };
  if (/[./\\]/.test(name))
    throw new Refused("missing", "files.disk.read", { file: name, trouble: "missing", code: "" });
  throw new Refused("missing", "bots.sim.no-bot", { name, choices: BUILT_IN_BOTS.join(", ") });
}

export function entrantsOf({ bot = [], botCmd = [] }: SimOptions): Entrant[] {
  if (botCmd.some((command) => !command.trim())) throw new WrongUsage("cli.usage.no-value", { given: "--bot-cmd" });
  const named = [...bot.map(entrantOf), ...botCmd.map((name): Entrant => ({ type: "program", name }))];
  return named.length > 0 ? named : [entrantOf("basic")];
}

async function mazesOf(context: Context, book: Rulebook, label: string | undefined): Promise<Plan["mazes"]> {
  const builtIn = book.wingsContent.mazes.map(({ id }) => ({ label: id, choice: { type: "built-in", id } as const }));
  if (label === undefined) return builtIn;
  const named = [...builtIn, { label: "endless", choice: { type: "endless" } as const }];
  const found = named.find((maze) => maze.label === label);
  if (found && !existsSync(label)) return [found];
  if (/^[\w-]+$/.test(label) && !existsSync(label)) {
    const choices = named.map((maze) => maze.label).join(", ");
    throw new Refused("missing", "bots.sim.no-maze", { name: label, choices });
  }
  const { rows } = await readFileAs(context, label, "maze");
  return [{ label, choice: { type: "rows", rows } }];
}

export async function planOf(context: Context, mode: SimMode, options: SimOptions, book: Rulebook): Promise<Plan> {
  for (const [flag, modes] of Object.entries(MODES_OF_FLAG)) {
    if (flag in options && !modes.includes(mode))
      throw new WrongUsage("bots.sim.other-mode", { flag: `--${flag}`, mode });
  }
  const { seed = DEFAULTS.seed, size } = options;
  if ([...seed].length > LIMITS.seed) throw new WrongUsage("bots.sim.long-seed", { most: LIMITS.seed });
  const hero = { name: null, class: HERO_CLASSES[0], level: 1, experience: 0 };
  if (size && checkSetup({ mode: "classic", seed, hero, size })) {
    throw new WrongUsage("bots.sim.bad-size", { cells: MIN_CELLS, side: MAX_SIDE });
  }
  const levels = (options.level ?? ["1"])
    .flatMap((typed) => typed.split(","))
    .map((typed) => readValue("--level", { type: "number", least: 1, most: MAX_LEVEL }, typed) as number);
  return {
    mode,
    seed,
    games: options.games ?? DEFAULTS.games,
    maxSteps: options.maxSteps ?? STEP_LIMITS[mode],
    classes: options.class ? [options.class] : HERO_CLASSES,
    levels: [...new Set(levels)],
    difficulty: options.difficulty ?? "normal",
    size: size ?? null,
    mazes: mode === "wings" ? await mazesOf(context, book, options.maze) : [],
  };
}
