import type { Mark } from "../../../kernel/annotation.ts";
import { columnOf, rowOf, type Size } from "../../../kernel/grid.ts";
import type { Pen } from "./ground.ts";
import { paintLabel } from "./things.ts";

/** Each colour has its own outline too, for those who can't tell them apart. */
const LOOKS: Record<NonNullable<Mark["colour"]>, { colour: string; corner: number; dashes: number[] }> = {
  yellow: { colour: "#ffd83d", corner: 0.12, dashes: [] },
  red: { colour: "#ff4b3a", corner: 0.42, dashes: [] },
  green: { colour: "#35e07c", corner: 0.12, dashes: [0.2, 0.12] },
  blue: { colour: "#45b5ff", corner: 0.42, dashes: [0.08, 0.14] },
};
const LABEL_SIZE = 0.55;

/** The cells that a bot has marked. */
export function paintMarks(pen: Pen, maze: Size, marks: readonly Mark[]): void {
  for (const mark of marks) {
    const { colour, corner, dashes } = LOOKS[mark.colour ?? "yellow"];
    pen.save();
    pen.translate(columnOf(maze, mark.cell), rowOf(maze, mark.cell));
    pen.beginPath();
    pen.roundRect(-0.42, -0.42, 0.84, 0.84, corner);
    pen.fillStyle = `${colour}55`;
    pen.fill();
    pen.strokeStyle = colour;
    pen.lineWidth = 0.08;
    pen.setLineDash(dashes);
    pen.stroke();
    pen.setLineDash([]);
    pen.scale(LABEL_SIZE, LABEL_SIZE);
    if (mark.label) paintLabel(pen, mark.label, 0, 0.3);
    pen.restore();
  }
}
