import { columnOf, rowOf } from "../kernel/grid.ts";
import { below, openStream, type SeedKey } from "../kernel/random.ts";
import {
  type MazeContent,
  type Par,
  TEMPERAMENTS,
  type Temperament,
  type Tuning,
  type WingsContent,
} from "./content.ts";
import { generateMaze } from "./generate.ts";
import { type ParsedMaze, parseMaze, temperamentOf } from "./parse-maze.ts";
import { type GeneratedMaze, MAX_DIFFICULTY, type MazeChoice } from "./setup.ts";
import { type Eagle, type FlightState, NO_HEADING, WEST } from "./state.ts";
import { AIR, EAGLE, FULL_SPEED, TICKS_PER_SECOND, TILE } from "./units.ts";
import type { Maze } from "./view.ts";

type MazeSource = Omit<MazeContent, "id" | "name" | "about"> & { id?: string };

/** A maze, checked and made ready to be flown any number of times. */
interface PreparedMaze {
  maze: Maze;
  tuning: Tuning;
  parsed: ParsedMaze;
  rows: string[];
  temperaments: Temperament[];
}

/** The most ticks by which the seed delays an eagle, so that no two flights open alike. */
const RELEASE_JITTER = 40;
/** A good flight passes over this many tiles for each ten seeds. */
const PAR_TILES_PER_TEN_SEEDS = 19;

function parFor(content: WingsContent, parsed: ParsedMaze, tuning: Tuning): Par {
  const { seed, powerUp, eagles } = content.points;
  const tilesPerSecond = (FULL_SPEED * TICKS_PER_SECOND * tuning.birdSpeed) / (100 * TILE);
  const perPowerUp = powerUp + (parsed.eagles.length > 0 ? (eagles[0] ?? 0) : 0);
  return {
    seconds: 5 * Math.ceil((parsed.seeds.length * PAR_TILES_PER_TEN_SEEDS) / (50 * tilesPerSecond)),
    score: parsed.seeds.length * seed + parsed.powerUps.length * perPowerUp,
  };
}

function prepareMaze(content: WingsContent, source: MazeSource): PreparedMaze {
  const parsed = parseMaze(source.rows);
  const [fault] = parsed.faults;
  if (fault) throw new RangeError(`Bad maze: ${fault.code} at row ${fault.row + 1}, column ${fault.column + 1}`);
  const tuning = Object.freeze({ ...content.tuning, ...source.tuning });
  const temperaments = parsed.eagles.map((cell, index) => {
    const letter = parsed.rows[rowOf(parsed, cell)]?.[columnOf(parsed, cell)];
    return source.eagles?.[index] ?? temperamentOf(letter ?? EAGLE, index);
  });
  // Every view shares this object, so a careless bot must not be able to change it.
  const maze: Maze = Object.freeze({
    id: source.id ?? null,
    width: parsed.width,
    height: parsed.height,
    layout: Object.freeze(parsed.rows),
    winds: Object.freeze((source.winds ?? []).map((wind) => Object.freeze({ ...wind }))),
    par: Object.freeze({ ...(source.par ?? parFor(content, parsed, tuning)) }),
  });
  return { maze, tuning, parsed, temperaments, rows: parsed.rows.map((row) => row.replace(/[PG1-4]/g, AIR)) };
}

function generatedSource(content: WingsContent, key: SeedKey, number: number, wanted: GeneratedMaze): MazeSource {
  const tuning = { ...content.gentlest };
  for (const name of Object.keys(tuning) as (keyof Tuning)[]) {
    tuning[name] += Math.round(((content.fiercest[name] - tuning[name]) * wanted.difficulty) / MAX_DIFFICULTY);
  }
  return { ...generateMaze(openStream(key, "maze", number), wanted), tuning, eagles: [...TEMPERAMENTS] };
}

function endlessMaze(cleared: number): GeneratedMaze {
  return {
    type: "generated",
    width: Math.min(27, 19 + 4 * Math.ceil(cleared / 2)),
    height: Math.min(21, 13 + 2 * cleared),
    eagles: cleared < 6 ? Math.min(4, 3 + cleared) : Math.min(7, 3 + Math.floor(cleared / 3)),
    difficulty: Math.min(MAX_DIFFICULTY, cleared + 1),
  };
}

function newFlight(
  { maze, tuning, parsed, rows, temperaments }: PreparedMaze,
  key: SeedKey,
  number: number,
): FlightState {
  const jitter = openStream(key, "release", number);
  // However many eagles there are, all have left within the time that eight would take.
  const eagles = parsed.eagles.map(
    (home, index): Eagle => ({
      temperament: temperaments[index] as Temperament,
      mode: "nesting",
      home,
      from: home,
      progress: 0,
      heading: 2,
      x: columnOf(maze, home) * TILE,
      y: rowOf(maze, home) * TILE,
      waits:
        (tuning.holdSeconds + (index % 8) * tuning.releaseSeconds) * TICKS_PER_SECOND + below(jitter, RELEASE_JITTER),
      diveLeft: 0,
      winded: 0,
      passed: false,
    }),
  );
  return {
    maze,
    tuning,
    rows: rows.slice(),
    seedsLeft: parsed.seeds.length,
    bird: {
      cell: parsed.bird,
      offsetX: 0,
      offsetY: 0,
      heading: WEST,
      moving: false,
      wish: NO_HEADING,
      wishLeft: 0,
      eating: 0,
    },
    eagles,
    hunting: false,
    phaseLeft: (tuning.holdSeconds + tuning.patrolSeconds) * TICKS_PER_SECOND,
    powerLeft: 0,
    passes: 0,
  };
}

/** Lays out the maze that follows `cleared` others. */
export type FlightStarter = (choice: MazeChoice, key: SeedKey, cleared: number) => FlightState;

export function flightStarter(content: WingsContent): FlightStarter {
  const builtIn = new Map<string, PreparedMaze>();
  // A simulation flies one file over and over, so the last one is kept.
  let lastFile: { text: string; prepared: PreparedMaze } | undefined;

  function preparedFor(choice: MazeChoice, key: SeedKey, cleared: number): PreparedMaze {
    switch (choice.type) {
      case "built-in": {
        const source = content.mazes.find((maze) => maze.id === choice.id);
        if (!source) throw new RangeError(`There is no maze "${choice.id}"`);
        const prepared = builtIn.get(choice.id) ?? prepareMaze(content, source);
        builtIn.set(choice.id, prepared);
        return prepared;
      }
      case "rows": {
        const text = JSON.stringify(choice.rows);
        if (lastFile?.text !== text) lastFile = { text, prepared: prepareMaze(content, { rows: choice.rows }) };
        return lastFile.prepared;
      }
      case "endless":
        return preparedFor(endlessMaze(cleared), key, cleared);
      case "generated":
        return prepareMaze(content, generatedSource(content, key, cleared, choice));
    }
  }

  return (choice, key, cleared) => newFlight(preparedFor(choice, key, cleared), key, cleared);
}
