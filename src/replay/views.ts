import { patch } from "./delta.ts";
import type { Frame, Kind, Kinds, ReplayOf } from "./format.ts";
import { fits, VIEWS } from "./shapes.ts";

/** Gives what any frame's deltas add up to, or `null` where one does not fit. Reading in order costs one a frame. */
export function rawViewFinder(frames: readonly Frame[]): (at: number) => unknown {
  let last: { at: number; view: unknown } | undefined;
  return (at) => {
    let from = at;
    while (from > 0 && from !== last?.at && !frames[from]?.view) from--;
    let view: unknown = from === last?.at ? last.view : frames[from]?.view;
    try {
      while (from < at) view = patch(view, frames[++from]?.delta);
    } catch {
      return null;
    }
    last = { at, view };
    return view;
  };
}

/** Gives the view at any frame, or `null` where the file holds something that is not safe to draw. */
export function viewFinder<K extends Kind>({ kind, frames }: ReplayOf<K>): (at: number) => Kinds[K]["view"] | null {
  const rawAt = rawViewFinder(frames);
  return (at) => {
    const view = rawAt(at);
    return fits(VIEWS[kind], view) ? (view as Kinds[K]["view"]) : null;
  };
}
