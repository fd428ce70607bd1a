import type { VNode } from "preact";
import type { DeskProps } from "../../hosting/desk/desk.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Loaded } from "../../ui/loaded.tsx";

/** The desk's tab for the Workshop, loaded when it is opened. */
export function LazyCodingTab(props: DeskProps): VNode {
  const load = useLoad(() => import("./coding-tab.tsx"));
  return <Loaded load={load}>{({ CodingTab }) => <CodingTab {...props} />}</Loaded>;
}
