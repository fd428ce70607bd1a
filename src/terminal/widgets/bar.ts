import type { Colour } from "../screen/theme.ts";
import type { Line } from "./lines.ts";

/** A gauge. `atRisk` is the part of `value` that is about to be lost, and is drawn shaded. */
export function bar(width: number, value: number, most: number, colour: Colour, atRisk = 0): Line {
  // A value above zero fills at least one cell, and only the maximum fills them all.
  const cells = (amount: number): number =>
    amount <= 0 ? 0 : amount >= most ? width : Math.max(1, Math.floor((amount / most) * width));
  const filled = cells(value);
  const safe = cells(value - atRisk);
  return [
    ["█".repeat(safe), { fg: colour }],
    ["▒".repeat(filled - safe), { fg: "gold" }],
    ["░".repeat(width - filled), { fg: "faint" }],
  ];
}
