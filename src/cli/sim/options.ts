import { existsSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { BUILT_IN_BOTS, type SimMode, type SimPlan, STEP_LIMITS } from "../../bots/plan.ts";
import type { Size } from "../../kernel/grid.ts";
import { checkSuited, type Rulebook } from "../../play/files/rulebook.ts";
import { refuseSetup } from "../../play/service/begin.ts";
import { LIMITS } from "../../play/service/limits.ts";
import { Refused } from "../../play/service/refused.ts";
import { rpgContent } from "../../rpg/built-in.ts";
import { checkClass, classIds } from "../../rpg/classes.ts";
import { checkSetup, type Difficulty, type HeroClass, MAX_LEVEL, MAX_SIDE, MIN_CELLS } from "../../rpg/setup.ts";
import { checkClassFlag } from "../class-flag.ts";
import { type Context, WrongUsage } from "../context.ts";
import { readFileAs } from "../files/read.ts";
import { readValue } from "../flag-values.ts";
import { BOT_FILES, botIn, kindOf } from "../grade/submissions.ts";
import { packagePath } from "../package-root.ts";
import { hostedBot, isScript, needsHost } from "./bot-file.ts";
import type { BotSource } from "./job.ts";

export interface SimOptions {
  bot?: string[];
  botCmd?: string[];
  games?: number;
  seed?: string;
  class?: HeroClass;
  level?: string[];
  size?: Size;
  difficulty?: Difficulty;
  ladder?: number;
  maze?: string[];
  pack?: string;
  edition?: number;
  jobs?: number;
  maxSteps?: number;
  timeout?: number;
  record?: string;
  recordLosses?: string;
  csv?: string;
  watch?: boolean;
  keepGoing?: boolean;
  report?: string;
  json?: boolean;
}

const EXAMPLE = /^(\.[/\\])?examples[/\\][\w-]+\.(js|py)$/;

const DEFAULTS = { games: 100, seed: "marcel" };

export const MODES_OF_FLAG: Partial<Record<keyof SimOptions, SimMode[]>> = {
  class: ["classic", "campaign", "run"],
  ladder: ["campaign", "run"],
  level: ["classic", "campaign"],
  size: ["classic"],
  difficulty: ["campaign"],
  maze: ["wings"],
};

/** A folder stands for the bot in it, as it does for `marcel grade`. */
function botFileAt(path: string): string {
  if (kindOf(path) !== "folder") return path;
  const file = botIn(path);
  if (!file) throw new Refused("missing", "kit.sim.no-bot-in", { folder: path, files: BOT_FILES.join(", ") });
  return join(path, file);
}

/** A folder, such as one of replays, never hides the built-in maze of its name. */
export const mayBeMazeFile = (path: string): boolean => existsSync(path) && kindOf(path) !== "folder";

function botSourceOf(name: string): BotSource {
  const builtIn = BUILT_IN_BOTS.find((known) => known === name);
  if (builtIn) return { type: "built-in", name: builtIn };
  // An installed game keeps its examples in its own folder, wherever it is run from.
  const found = [name, ...(EXAMPLE.test(name) ? [packagePath(name)] : [])].find((each) => existsSync(each));
  const path = found && botFileAt(found);
  if (path && needsHost(path)) return { type: "hosted", name, ...hostedBot(resolve(path)) };
  if (path && extname(path) && !isScript(path)) throw new Refused("invalid", "kit.sim.bot-ending", { file: path });
  if (path) return { type: "module", name, path };
  if (/[./\\]/.test(name))
    throw new Refused("missing", "files.disk.read", { file: name, trouble: "missing", code: "" });
  throw new Refused("missing", "bots.sim.no-bot", { name, choices: BUILT_IN_BOTS.join(", ") });
}

export function botSourcesOf({ bot = [], botCmd = [] }: SimOptions): BotSource[] {
  if (botCmd.some((command) => !command.trim())) throw new WrongUsage("cli.usage.no-value", { given: "--bot-cmd" });
  const named = [...bot.map(botSourceOf), ...botCmd.map((name): BotSource => ({ type: "program", name }))];
  return named.length > 0 ? named : [botSourceOf("basic")];
}

/** The files that a run reads, as far as its flags show them. */
export function inputsOf({ bot = [], botCmd = [], maze = [], pack }: SimOptions): string[] {
  const inCommands = botCmd.flatMap((command) => command.split(/[\s"']+/));
  const bots = bot.map((path) => join(path, botIn(path) ?? ""));
  return [...bots, ...inCommands, ...maze, pack ?? ""].filter((path) => kindOf(path) === "file");
}

async function mazesOf(context: Context, book: Rulebook, label: string | undefined): Promise<SimPlan["mazes"]> {
  const builtIn = book.wingsContent.mazes.map(({ id }) => ({ label: id, choice: { type: "built-in", id } as const }));
  if (label === undefined) return builtIn;
  const named = [...builtIn, { label: "endless", choice: { type: "endless" } as const }];
  const found = named.find((maze) => maze.label === label);
  if (found && !mayBeMazeFile(label)) return [found];
  if (/^[\w-]+$/.test(label) && !existsSync(label)) {
    const choices = named.map((maze) => maze.label).join(", ");
    throw new Refused("missing", "bots.sim.no-maze", { name: label, choices });
  }
  const { rows } = await readFileAs(context, label, "maze");
  return [{ label, choice: { type: "rows", rows } }];
}

export async function planOf(context: Context, mode: SimMode, options: SimOptions, book: Rulebook): Promise<SimPlan> {
  for (const [flag, modes] of Object.entries(MODES_OF_FLAG)) {
    if (flag in options && !modes.includes(mode))
      throw new WrongUsage("bots.sim.other-mode", { flag: `--${flag}`, mode });
  }
  const { seed = DEFAULTS.seed, size } = options;
  if ([...seed].length > LIMITS.seed) throw new WrongUsage("bots.sim.long-seed", { most: LIMITS.seed });
  const hero = { name: null, class: "warrior", level: 1, experience: 0 };
  if (size && checkSetup({ mode: "classic", seed, hero, size })) {
    throw new WrongUsage("bots.sim.bad-size", { cells: MIN_CELLS, side: MAX_SIDE });
  }
  const { run } = book.rpgContent;
  if (!run && (mode === "run" || options.ladder))
    throw new WrongUsage("runs.sim.no-runs", { edition: book.rpg.rulesVersion });
  const rpgMode = mode === "wings" ? "campaign" : mode;
  checkSuited(book);
  // One that only a later edition has is refused below, with the reason.
  if (!classIds(rpgContent).includes(options.class ?? "")) checkClassFlag(book.rpgContent, options.class);
  if (options.class) refuseSetup(checkClass(book.rpgContent, options.class, rpgMode));
  const levels = (options.level ?? ["1"])
    .flatMap((typed) => typed.split(","))
    .map((typed) => readValue("--level", { type: "number", least: 1, most: MAX_LEVEL }, typed) as number);
  const mazes: SimPlan["mazes"][number][] = [];
  for (const label of new Set(options.maze ?? [undefined])) mazes.push(...(await mazesOf(context, book, label)));
  return {
    mode,
    seed,
    games: options.games ?? (options.watch ? 1 : DEFAULTS.games),
    maxSteps: options.maxSteps ?? STEP_LIMITS[mode],
    classes: options.class ? [options.class] : classIds(book.rpgContent, rpgMode),
    levels: mode === "run" && run ? [run.level] : [...new Set(levels)],
    ladder: options.ladder,
    difficulty: options.difficulty ?? "normal",
    size: size ?? null,
    mazes: mode === "wings" ? mazes : [],
  };
}
