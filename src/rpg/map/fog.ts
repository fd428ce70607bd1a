import { columnOf, rowOf, type Size } from "../../kernel/grid.ts";
import { kindAt } from "../cells.ts";
import type { RpgEvent } from "../events.ts";
import { changeMana, heal } from "../fighter.ts";
import type { RpgState } from "../state.ts";

const NO_CELLS: readonly number[] = [];

export const withLetter = (cells: string, cell: number, letter: string): string =>
  cells.slice(0, cell) + letter + cells.slice(cell + 1);

export function markVisited({ map, world }: RpgState, cell: number): void {
  map.known = withLetter(map.known, cell, world.generated.layout.charAt(cell).toLowerCase());
}

/** A cell and those within `reach` of it, diagonals too. */
export function around(size: Size, cell: number, reach = 1): number[] {
  const column = columnOf(size, cell);
  const row = rowOf(size, cell);
  const cells: number[] = [];
  for (let y = Math.max(0, row - reach); y <= Math.min(size.height - 1, row + reach); y++) {
    for (let x = Math.max(0, column - reach); x <= Math.min(size.width - 1, column + reach); x++) {
      cells.push(y * size.width + x);
    }
  }
  return cells;
}

/** Lifts the fog from the hero's cell, and in a campaign from those around it. Returns the cells uncovered. */
export function uncover({ map, world }: RpgState): readonly number[] {
  const { generated, mode } = world;
  if (!mode.journey && kindAt(map.known, map.at) !== "unknown") return NO_CELLS;
  const fresh = mode.journey
    ? around(generated, map.at, world.landRule?.sight).filter((cell) => kindAt(map.known, cell) === "unknown")
    : [map.at];
  for (const cell of fresh) map.known = withLetter(map.known, cell, generated.layout.charAt(cell));
  return fresh;
}

/** New ground heals, and walls are not ground. A walk's healing is told once. */
export function rest({ map, world, stats }: RpgState, uncovered: readonly number[], events: RpgEvent[]): void {
  if (stats.rest === 0) return;
  const ground = uncovered.filter((cell) => kindAt(world.generated.layout, cell) !== "wall").length;
  const scouted = world.generated.entry?.scouted && world.contentIndex.content.aerie?.scoutedRest;
  const thousandths = (stats.rest * ground * (world.landRule?.rest ?? 100) * (scouted ?? 100)) / 10_000;
  const health = heal(map.body, Math.round((stats.maxHealth * thousandths) / 1000));
  const mana = changeMana(map.body, Math.round((stats.maxMana * thousandths) / 1000));
  if (health === 0 && mana === 0) return;
  const told = events.find((event) => event.type === "rested");
  if (told) {
    told.health += health;
    told.mana += mana;
  } else events.push({ type: "rested", health, mana });
}

export function revealAll({ map, world }: RpgState, events: RpgEvent[]): void {
  map.known = map.known.replace(/\?/g, (_, cell: number) => world.generated.layout.charAt(cell));
  events.push({ type: "map-revealed" });
}
