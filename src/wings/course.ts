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
import { type GeneratedMaze, MAX_DIFFICULTY, type MazeChoice } from "./setup.ts";
import { type Course, type Eagle, NO_HEADING, WEST } from "./state.ts";
import { type Survey, surveyMaze, temperamentOf } from "./survey.ts";
import { AIR, EAGLE, FULL_SPEED, TICKS_PER_SECOND, TILE } from "./units.ts";
import type { Maze } from "./view.ts";

type Design = Omit<MazeContent, "id" | "name" | "about"> & { id?: string };

/** A design, checked and made ready to be flown any number of times. */
interface Plan {
  maze: Maze;
  tuning: Tuning;
  survey: Survey;
  rows: string[];
  temperaments: Temperament[];
}

/** The most ticks by which the seed delays an eagle, so that no two flights open alike. */
const RELEASE_JITTER = 40;
/** A good flight passes over this many tiles for each ten seeds. */
const PAR_TILES_PER_TEN_SEEDS = 19;

function parFor(content: WingsContent, survey: Survey, tuning: Tuning): Par {
  const { seed, powerUp, eagles } = content.points;
  const tilesPerSecond = (FULL_SPEED * TICKS_PER_SECOND * tuning.birdSpeed) / (100 * TILE);
  const perPowerUp = powerUp + (survey.eagles.length > 0 ? (eagles[0] ?? 0) : 0);
  return {
    seconds: 5 * Math.ceil((survey.seeds.length * PAR_TILES_PER_TEN_SEEDS) / (50 * tilesPerSecond)),
    score: survey.seeds.length * seed + survey.powerUps.length * perPowerUp,
  };
}

function planOf(content: WingsContent, design: Design): Plan {
  const survey = surveyMaze(design.rows);
  const [fault] = survey.faults;
  if (fault) throw new RangeError(`Bad maze: ${fault.code} at row ${fault.row + 1}, column ${fault.column + 1}`);
  const tuning = { ...content.tuning, ...design.tuning };
  const temperaments = survey.eagles.map((cell, index) => {
    const letter = survey.rows[rowOf(survey, cell)]?.[columnOf(survey, cell)];
    return design.eagles?.[index] ?? temperamentOf(letter ?? EAGLE, index);
  });
  // Every view shares this object, so a careless bot must not be able to change it.
  const maze: Maze = Object.freeze({
    id: design.id ?? null,
    width: survey.width,
    height: survey.height,
    layout: Object.freeze(survey.rows),
    winds: Object.freeze((design.winds ?? []).map((wind) => Object.freeze({ ...wind }))),
    par: Object.freeze({ ...(design.par ?? parFor(content, survey, tuning)) }),
  });
  return { maze, tuning, survey, temperaments, rows: survey.rows.map((row) => row.replace(/[PG1-4]/g, AIR)) };
}

function generatedDesign(content: WingsContent, key: SeedKey, number: number, wanted: GeneratedMaze): Design {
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

function startCourse({ maze, tuning, survey, rows, temperaments }: Plan, key: SeedKey, number: number): Course {
  const jitter = openStream(key, "release", number);
  // However many eagles there are, all have left within the time that eight would take.
  const eagles = survey.eagles.map(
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
    seedsLeft: survey.seeds.length,
    bird: {
      cell: survey.bird,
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
export type CourseMaker = (choice: MazeChoice, key: SeedKey, cleared: number) => Course;

export function courseMaker(content: WingsContent): CourseMaker {
  const builtIn = new Map<string, Plan>();
  // A simulation flies one file over and over, so the last one is kept.
  let lastFile: { text: string; plan: Plan } | undefined;

  function planFor(choice: MazeChoice, key: SeedKey, cleared: number): Plan {
    switch (choice.type) {
      case "built-in": {
        const design = content.mazes.find((maze) => maze.id === choice.id);
        if (!design) throw new RangeError(`There is no maze "${choice.id}"`);
        const plan = builtIn.get(choice.id) ?? planOf(content, design);
        builtIn.set(choice.id, plan);
        return plan;
      }
      case "rows": {
        const text = JSON.stringify(choice.rows);
        if (lastFile?.text !== text) lastFile = { text, plan: planOf(content, { rows: choice.rows }) };
        return lastFile.plan;
      }
      case "endless":
        return planFor(endlessMaze(cleared), key, cleared);
      case "generated":
        return planOf(content, generatedDesign(content, key, cleared, choice));
    }
  }

  return (choice, key, cleared) => startCourse(planFor(choice, key, cleared), key, cleared);
}
