import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { columnOf, rowOf, type Size } from "../../kernel/grid.ts";

/** In pixels. A finger needs the least, and a larger map scrolls. */
const TILE = { least: 28, scrolling: 40, most: 120 };
/** The room that the board's frame takes. */
const FRAME = 16;
/** Cells drawn beyond the frame, so that scrolling shows no gap. */
const MARGIN = 5;

export interface Camera {
  tile: number;
  /** The rows and columns worth drawing: a map may have 40,000 cells. */
  rows: number[];
  columns: number[];
}

function span(scrolled: number, shown: number, tile: number, count: number): number[] {
  const first = Math.max(0, Math.floor(scrolled / tile) - MARGIN);
  const end = Math.min(count, Math.ceil((scrolled + shown) / tile) + MARGIN);
  return Array.from({ length: end - first }, (_, index) => first + index);
}

/** Fits the map to its frame where it can, and otherwise keeps the `followed` cell in the middle. */
export function useCamera(frame: RefObject<HTMLElement | null>, map: Size, followed: number, glide: boolean): Camera {
  const [port, setPort] = useState({ left: 0, top: 0, width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = frame.current;
    if (!box) return;
    const measure = (): void =>
      setPort({ left: box.scrollLeft, top: box.scrollTop, width: box.clientWidth, height: box.clientHeight });
    const watcher = new ResizeObserver(measure);
    watcher.observe(box);
    box.addEventListener("scroll", measure, { passive: true });
    measure();
    return () => watcher.disconnect();
  }, []);

  const fitting = Math.floor(Math.min((port.width - FRAME) / map.width, (port.height - FRAME) / map.height, TILE.most));
  const tile = fitting >= TILE.least ? fitting : TILE.scrolling;

  useLayoutEffect(() => {
    const left = (columnOf(map, followed) + 0.5) * tile - port.width / 2;
    const top = (rowOf(map, followed) + 0.5) * tile - port.height / 2;
    const near = Math.abs(left - port.left) + Math.abs(top - port.top) < MARGIN * tile;
    frame.current?.scrollTo({ left, top, behavior: glide && near ? "smooth" : "instant" });
  }, [followed, tile, port.width, port.height]);

  return {
    tile,
    rows: span(port.top, port.height, tile, map.height),
    columns: span(port.left, port.width, tile, map.width),
  };
}
