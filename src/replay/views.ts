import { patch } from "./delta.ts";
import type { Kind, Kinds, ReplayOf } from "./format.ts";
import { VIEWS } from "./shapes.ts";

/** Gives the view at any frame, or `null` where the file holds nonsense. Reading in order costs one delta a frame. */
export function viewFinder<K extends Kind>({ kind, frames }: ReplayOf<K>): (at: number) => Kinds[K]["view"] | null {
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
    return VIEWS[kind].safeParse(view).success ? (view as Kinds[K]["view"]) : null;
  };
}
