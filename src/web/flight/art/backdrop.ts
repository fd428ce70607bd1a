import { isEagleLetter } from "../../../wings/survey.ts";
import type { Terrain } from "./colours.ts";
import { type Area, eachTile, type Pen, paintGround, widened } from "./ground.ts";
import { paintNest } from "./things.ts";

const BLOCK = 16;
/** Enough to fill any screen twice, and a bound on memory in the largest maze. */
const MOST_KEPT = 96;

/** All of a maze that never moves, painted once, in blocks as they come into sight. */
export class Backdrop {
  readonly #layout: readonly string[];
  readonly #terrain: Terrain;
  readonly #tile: number;
  readonly #blocks = new Map<number, HTMLCanvasElement>();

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

  /** Copies it to a pen that draws in pixels. The maze's corner is at `x`, `y`. */
  paint(pen: Pen, area: Area, x: number, y: number): void {
    for (let top = area.top - (area.top % BLOCK); top < area.bottom; top += BLOCK) {
      for (let left = area.left - (area.left % BLOCK); left < area.right; left += BLOCK) {
        pen.drawImage(this.#block(left, top), x + left * this.#tile, y + top * this.#tile);
      }
    }
  }

  #block(left: number, top: number): HTMLCanvasElement {
    const key = top * 1024 + left;
    const known = this.#blocks.get(key);
    if (known) return known;
    const block = document.createElement("canvas");
    const tile = this.#tile;
    block.width = BLOCK * tile;
    block.height = BLOCK * tile;
    const pen = block.getContext("2d", { alpha: false }) as Pen;
    const area = { left, top, right: left + BLOCK, bottom: top + BLOCK };
    pen.setTransform(tile, 0, 0, tile, (0.5 - left) * tile, (0.5 - top) * tile);
    paintGround(pen, this.#layout, area, this.#terrain);
    eachTile(this.#layout, widened(area, 1), (letter, x, y) => isEagleLetter(letter) && paintNest(pen, x, y));
    if (this.#blocks.size >= MOST_KEPT) this.#blocks.clear();
    this.#blocks.set(key, block);
    return block;
  }
}
