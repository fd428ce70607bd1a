export const TICKS_PER_SECOND = 60;

/** Positions are in thousandths of a tile. The centre of column 3 is at x = 3000. */
export const TILE = 1000;
export const HALF_TILE = TILE / 2;

/** The way flown in one tick at a speed of 100 percent, which is 7.5 tiles a second. */
export const FULL_SPEED = 125;
/** The same speed in tiles a minute. */
export const FULL_PACE = (FULL_SPEED * TICKS_PER_SECOND * 60) / TILE;

/** The most rows, and the most columns, of a maze. */
export const MAX_MAZE_SIDE = 256;
export const MAX_EAGLES = 64;

/** The letters of a maze. Every other character is open air. */
export const WALL = "%";
export const SEED = ".";
export const POWER_UP = "o";
export const BIRD = "P";
export const EAGLE = "G";
export const AIR = " ";
