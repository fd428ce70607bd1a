import type { Mark } from "../../kernel/annotation.ts";
import type { Style } from "../screen/theme.ts";

const STYLES: Record<NonNullable<Mark["colour"]>, Style> = {
  yellow: { fg: "gold", bg: "deepViolet", bold: true },
  red: { fg: "red", bg: "deepRed", bold: true },
  green: { fg: "green", bg: "deepGreen", bold: true },
  blue: { fg: "cyan", bg: "deepBlue", bold: true },
};

/** Each colour has its own sign, for a terminal with none. */
const SIGNS: Record<keyof typeof STYLES, string> = { yellow: "+", red: "x", green: "=", blue: "~" };

/** What stands on a cell that a bot has marked. */
export const markSprite = ({ colour = "yellow", label }: Mark): [string, Style] => [
  label || SIGNS[colour],
  STYLES[colour],
];
