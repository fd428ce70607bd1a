import { columnOf, DIRECTIONS, distancesFrom, neighbour, type Size } from "../../kernel/grid.ts";
import { below, between, pick, type Stream, shuffle } from "../../kernel/random.ts";
import { LETTERS } from "../cells.ts";
import type { Stage } from "../content.ts";
import type { Layout } from "./open.ts";

/** Percent of the cells. Few enough to leave loops, so that most places have more than one way in. */
const WALLS = 30;
/** Steps from the start to anything but empty ground. */
const BREATHING_ROOM = 3;
const MOST_ATTEMPTS = 200;

/** A map in the making. All of its empty ground is always joined up, and everything else touches that ground. */
interface Draft extends Size {
  cells: string[];
  readonly start: number;
  readonly dice: Stream;
}

const beside = (size: Size, cell: number): number[] =>
  DIRECTIONS.map((direction) => neighbour(size, cell, direction)).filter((next) => next >= 0);

const isGround = (draft: Draft, cell: number): boolean => draft.cells[cell] === LETTERS.empty;

const groundSteps = (draft: Draft): Int32Array =>
  distancesFrom(draft, draft.start, (cell, direction) => {
    const next = neighbour(draft, cell, direction);
    return isGround(draft, next) ? next : -1;
  });

/** Prizes are left out, since each is reached through its guard. */
const UNREACHED: readonly string[] = [LETTERS.wall, LETTERS.finish, LETTERS.treasure, LETTERS.shrine];

function isSound(draft: Draft): boolean {
  const steps = groundSteps(draft);
  return draft.cells.every((letter, cell) => {
    if (letter === LETTERS.empty) return steps[cell] !== -1;
    return UNREACHED.includes(letter) || beside(draft, cell).some((next) => steps[next] !== -1);
  });
}

/** Makes the changes if they fall on free ground and leave the map sound. */
function attempt(draft: Draft, changes: readonly (readonly [cell: number, letter: string])[]): boolean {
  const before = draft.cells;
  const fits = changes.every(
    ([cell, letter]) =>
      cell !== draft.start && (isGround(draft, cell) || (letter === LETTERS.wall && before[cell] === letter)),
  );
  if (!fits) return false;
  draft.cells = [...before];
  for (const [cell, letter] of changes) draft.cells[cell] = letter;
  if (isSound(draft)) return true;
  draft.cells = before;
  return false;
}

/** Ground that is not too near the start, in a random order. */
function sites(draft: Draft): number[] {
  const steps = groundSteps(draft);
  const far = [...steps.keys()].filter((cell) => (steps[cell] as number) >= BREATHING_ROOM);
  return shuffle(draft.dice, far);
}

/** Walls a prize in, with a guard in the only way to it. */
function addPocket(draft: Draft, prize: string, guard: string, leastColumn: number): boolean {
  return sites(draft).some((cell) => {
    if (columnOf(draft, cell) < leastColumn) return false;
    const sides = beside(draft, cell);
    const door = pick(draft.dice, sides);
    return attempt(draft, [
      [cell, prize],
      ...sides.map((side) => [side, side === door ? guard : LETTERS.wall] as const),
    ]);
  });
}

function addWalls(draft: Draft): void {
  const count = draft.cells.length;
  const walls = (): number => draft.cells.filter((letter) => letter === LETTERS.wall).length;
  for (let tries = 0; tries < count && walls() * 100 < count * WALLS; tries++) {
    const direction = pick(draft.dice, DIRECTIONS);
    const run = [below(draft.dice, count)];
    for (let left = between(draft.dice, 1, 2); left > 0; left--) {
      const next = neighbour(draft, run.at(-1) as number, direction);
      if (next >= 0) run.push(next);
    }
    if (run.every((cell) => isGround(draft, cell))) {
      attempt(
        draft,
        run.map((cell) => [cell, LETTERS.wall]),
      );
    }
  }
}

/** Things to visit keep apart from each other, and never stand in the only way through. */
function addPlace(draft: Draft, letter: string): boolean {
  const alone = (cell: number): boolean =>
    beside(draft, cell).every((next) => isGround(draft, next) || draft.cells[next] === LETTERS.wall);
  return sites(draft).some((cell) => alone(cell) && attempt(draft, [[cell, letter]]));
}

/** Enemies stand in narrow ways where they can, so that they close a short cut or a whole corner of the map. */
function addEnemies(draft: Draft, count: number): boolean {
  const isNarrow = (cell: number): boolean => {
    const [north, east, south, west] = DIRECTIONS.map((direction) =>
      isGround(draft, neighbour(draft, cell, direction)),
    );
    return north === south && east === west && north !== east;
  };
  const free = sites(draft);
  let left = count;
  for (const cell of [...free.filter(isNarrow), ...free]) {
    if (left === 0) break;
    const crowded = beside(draft, cell).some((next) => !isGround(draft, next) && draft.cells[next] !== LETTERS.wall);
    if (crowded || !isGround(draft, cell)) continue;
    draft.cells[cell] = LETTERS.enemy;
    left--;
  }
  return left === 0;
}

function draw(stage: Stage, dice: Stream): Layout | null {
  const { width, height } = stage;
  const start = below(dice, height) * width;
  const draft: Draft = { width, height, cells: new Array(width * height).fill(LETTERS.empty), start, dice };
  const times = (count: number, add: () => boolean): boolean => Array.from({ length: count }).every(add);
  const guarded =
    addPocket(draft, LETTERS.finish, stage.boss ? LETTERS.boss : LETTERS.enemy, width - 2) &&
    times(stage.shrines, () => addPocket(draft, LETTERS.shrine, LETTERS.elite, 3)) &&
    times(stage.treasures, () => addPocket(draft, LETTERS.treasure, LETTERS.enemy, 3));
  if (!guarded) return null;
  addWalls(draft);
  const furnished =
    times(stage.shops, () => addPlace(draft, LETTERS.shop)) &&
    times(stage.events, () => addPlace(draft, LETTERS.event)) &&
    times(stage.wells, () => addPlace(draft, LETTERS.well)) &&
    times(stage.aeries, () => addPlace(draft, LETTERS.aerie)) &&
    addEnemies(draft, stage.enemies);
  return furnished ? { width, height, layout: draft.cells.join(""), start } : null;
}

/** A map of walls and loops, entered in the west, with a guarded finish in the east. It grows if it is too full. */
export function walledLayout(stage: Stage, dice: Stream): Layout {
  for (let attempts = 0; attempts < MOST_ATTEMPTS; attempts++) {
    const plan = draw(stage, dice);
    if (plan) return plan;
  }
  // A pack's routes and stages can ask for more together than either does alone.
  return walledLayout({ ...stage, width: stage.width + 2, height: stage.height + 2 }, dice);
}
