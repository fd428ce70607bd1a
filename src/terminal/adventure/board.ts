import type { Mark } from "../../kernel/annotation.ts";
import type { RpgEvent, Side } from "../../rpg/events.ts";
import type { RpgView } from "../../rpg/view.ts";
import type { Passage } from "../../text/rpg/line.ts";
import { hintText } from "../../text/rpg/scene.ts";
import type { Text } from "../../text/text.ts";
import type { Ui } from "../ui.ts";
import { type Line, wrap } from "../widgets/lines.ts";

/** All that one frame of a map shows, whether it is being played or replayed. */
export interface Board {
  ui: Ui;
  /** With the words of the map's pack. */
  text: Text;
  view: RpgView;
  /** What each of the latest turns brought, oldest first. */
  log: RpgEvent[][];
  /** In place of the land's name. */
  title?: string | null;
  /** What the tour says of its next step. */
  caption?: string;
  /** The cell being looked at, and what there is to say of it. */
  pointer?: { cell: number; passage: Passage; way: string };
  /** The option under the cursor, in a shop or at another choice. */
  selected?: number;
  /** Who flinches in this frame. */
  struck?: Side;
  /** Cells that a bot has marked. */
  marks?: readonly Mark[];
}

/** The tour's caption, or the first map's advice. */
export function adviceLines({ text, view, caption }: Board, width: number): Line[] {
  const advice = caption ?? hintText(text, view);
  return advice ? wrap(`▸ ${advice}`, width, { fg: "teal" }) : [];
}
