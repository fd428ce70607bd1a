import { columnOf, rowOf, type Size } from "../../kernel/grid.ts";
import { kindAt } from "../cells.ts";
import type { RpgEvent } from "../events.ts";
import { changeMana, heal } from "../fighter.ts";
import type { RpgState } from "../state.ts";

const NO_CELLS: readonly number[] = [];

export const withLetter = (cells: string, cell: number, letter: string): string =>
  cells.slice(0, cell) + letter + cells.slice(cell + 1);

export function markVisited({ course, world }: RpgState, cell: number): void {
  course.known = withLetter(course.known, cell, world.chart.layout.charAt(cell).toLowerCase());
}

/** A cell and the eight around it, within the map. */
export function around(size: Size, cell: number): number[] {
  const column = columnOf(size, cell);
  const row = rowOf(size, cell);
  const cells: number[] = [];
  for (let y = Math.max(0, row - 1); y <= Math.min(size.height - 1, row + 1); y++) {
    for (let x = Math.max(0, column - 1); x <= Math.min(size.width - 1, column + 1); x++) {
      cells.push(y * size.width + x);
    }
  }
  return cells;
}

/** Lifts the fog from the hero's cell, and in a journey from those around it. Returns the cells uncovered. */
export function uncover({ course, world }: RpgState): readonly number[] {
  const { chart, mode } = world;
  if (!mode.journey && kindAt(course.known, course.at) !== "unknown") return NO_CELLS;
  const fresh = mode.journey
    ? around(chart, course.at).filter((cell) => kindAt(course.known, cell) === "unknown")
    : [course.at];
  for (const cell of fresh) course.known = withLetter(course.known, cell, chart.layout.charAt(cell));
  return fresh;
}

/** New ground heals, and walls are not ground. A walk's healing is told once. */
export function rest({ course, world, kit }: RpgState, uncovered: readonly number[], events: RpgEvent[]): void {
  if (kit.rest === 0) return;
  const ground = uncovered.filter((cell) => kindAt(world.chart.layout, cell) !== "wall").length;
  const health = heal(course.body, Math.round((kit.maxHealth * kit.rest * ground) / 1000));
  const mana = changeMana(course.body, Math.round((kit.maxMana * kit.rest * ground) / 1000));
  if (health === 0 && mana === 0) return;
  const told = events.find((event) => event.type === "rested");
  if (told) {
    told.health += health;
    told.mana += mana;
  } else events.push({ type: "rested", health, mana });
}

export function revealAll({ course, world }: RpgState, events: RpgEvent[]): void {
  course.known = course.known.replace(/\?/g, (_, cell: number) => world.chart.layout.charAt(cell));
  events.push({ type: "map-revealed" });
}
