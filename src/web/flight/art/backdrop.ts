import { isEagleLetter } from "../../../wings/parse-maze.ts";
import { SEED } from "../../../wings/units.ts";
import type { Terrain } from "./colours.ts";
import { type Area, dot, eachTile, type Pen, paintGround, widened } from "./ground.ts";
import { paintNest, paintSeed } from "./things.ts";

const BLOCK = 16;
/** Enough to fill any screen twice, and a bound on memory in the largest maze. */
const MOST_KEPT = 96;

interface Block {
  pen: Pen;
  /** The rows whose seeds it shows. */
  rows: readonly string[];
}

/** All of a maze that never moves, painted in blocks as they come into sight. A seed is only touched when it goes. */
export class Backdrop {
  readonly #layout: readonly string[];
  readonly #terrain: Terrain;
  readonly #tile: number;
  readonly #blocks = new Map<number, Block>();

  /** `tile` is a whole number of device pixels. */
  constructor(layout: readonly string[], terrain: Terrain, tile: number) {
    this.#layout = layout;
    this.#terrain = terrain;
    this.#tile = tile;
  }

  suits(layout: readonly string[], terrain: Terrain, tile: number): boolean {
    const own = this.#layout;
    const isSame = own === layout || (own.length === layout.length && own.every((row, at) => row === layout[at]));
    return isSame && terrain === this.#terrain && tile === this.#tile;
  }

  /** Copies it, with the seeds of `rows`, to a pen that draws in pixels. The maze's corner is at `x`, `y`. */
  paint(pen: Pen, rows: readonly string[], inSight: Area, x: number, y: number): void {
    for (let top = inSight.top - (inSight.top % BLOCK); top < inSight.bottom; top += BLOCK) {
      for (let left = inSight.left - (inSight.left % BLOCK); left < inSight.right; left += BLOCK) {
        const area = { left, top, right: left + BLOCK, bottom: top + BLOCK };
        const block = this.#block(area);
        this.#sow(block, rows, area);
        pen.drawImage(block.pen.canvas, x + left * this.#tile, y + top * this.#tile);
      }
    }
  }

  #sow(block: Block, rows: readonly string[], area: Area): void {
    const { pen } = block;
    for (let row = area.top; row < area.bottom; row++) {
      if (rows[row] === block.rows[row]) continue;
      eachTile(rows, { ...area, top: row, bottom: row + 1 }, (letter, x, y) => {
        const wasSeed = block.rows[y]?.[x] === SEED;
        if (letter === SEED && !wasSeed) paintSeed(pen, x, y);
        if (letter === SEED || !wasSeed) return;
        pen.beginPath();
        dot(pen, x, y, 0.3);
        pen.fillStyle = this.#terrain.floor;
        pen.fill();
      });
    }
    block.rows = rows;
  }

  #block(area: Area): Block {
    const key = area.top * 1024 + area.left;
    const known = this.#blocks.get(key);
    if (known) return known;
    const tile = this.#tile;
    const canvas = Object.assign(document.createElement("canvas"), { width: BLOCK * tile, height: BLOCK * tile });
    const pen = canvas.getContext("2d", { alpha: false }) as Pen;
    pen.setTransform(tile, 0, 0, tile, (0.5 - area.left) * tile, (0.5 - area.top) * tile);
    paintGround(pen, this.#layout, area, this.#terrain);
    eachTile(this.#layout, widened(area, 1), (letter, x, y) => isEagleLetter(letter) && paintNest(pen, x, y));
    if (this.#blocks.size >= MOST_KEPT) this.#blocks.clear();
    const block = { pen, rows: [] };
    this.#blocks.set(key, block);
    return block;
  }
}
