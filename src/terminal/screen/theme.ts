import type { Palette } from "../../play/service/settings.ts";

/** Each colour in the 256-colour table (standard, high-contrast, colour-blind), then among the basic 16. */
const COLOURS = {
  text: [252, 231, 252, 7],
  night: [233, 16, 233, 0],
  white: [231, 231, 231, 15],
  muted: [246, 253, 247, 7],
  faint: [240, 248, 241, 8],
  fog: [238, 244, 238, 8],
  line: [60, 250, 60, 8],
  gold: [221, 226, 227, 11],
  orange: [209, 214, 214, 3],
  red: [203, 210, 202, 9],
  pink: [211, 219, 175, 13],
  violet: [141, 183, 183, 5],
  blue: [75, 117, 69, 12],
  cyan: [123, 51, 159, 14],
  teal: [73, 87, 74, 6],
  green: [114, 46, 39, 10],
  moss: [65, 120, 66, 2],
  brown: [137, 222, 137, 3],
  rust: [131, 216, 130, 1],
  slate: [103, 153, 103, 4],
  parchment: [187, 230, 187, 7],
  // These are dark enough to stand behind any of the above.
  panel: [235, 16, 235, 0],
  raised: [237, 236, 237, 0],
  deepRed: [52, 52, 52, 0],
  deepGreen: [22, 22, 23, 0],
  deepViolet: [53, 53, 53, 0],
  deepBlue: [17, 17, 17, 0],
} as const;

export type Colour = keyof typeof COLOURS;

/** Without `bg`, a cell keeps the background that it had. A terminal with no colour shows only bold, inverse and underline. */
export interface Style {
  fg?: Colour;
  bg?: Colour;
  bold?: boolean;
  inverse?: boolean;
  underline?: boolean;
}

export type Depth = 0 | 16 | 256;

export interface Theme {
  palette: Palette;
  depth: Depth;
  ascii: boolean;
}

export function colourDepth(env: NodeJS.ProcessEnv): Depth {
  if (env.NO_COLOR || /^(dumb|vt\d+)$/.test(env.TERM ?? "")) return 0;
  return env.COLORTERM || env.WT_SESSION || /256|direct|kitty|alacritty|foot|ghostty/.test(env.TERM ?? "") ? 256 : 16;
}

// A style is packed into a number, so that comparing two cells is cheap: 6 bits for each colour, then the flags.
const NAMES = Object.keys(COLOURS) as Colour[];
const INDEX = Object.fromEntries(NAMES.map((name, index) => [name, index])) as Record<Colour, number>;
const FG = 63;
const BG = 63 << 6;
const BOLD = 1 << 12;
const INVERSE = 1 << 13;
const UNDERLINE = 1 << 14;

export const BLANK = INDEX.text | (INDEX.night << 6);

export function pack(style: Style, under: number): number {
  const colours = INDEX[style.fg ?? "text"] | (style.bg ? INDEX[style.bg] << 6 : under & BG);
  return colours | (style.bold ? BOLD : 0) | (style.inverse ? INVERSE : 0) | (style.underline ? UNDERLINE : 0);
}

/** What a cell looks like behind a dialogue. */
export const FADED = INDEX.faint | (INDEX.night << 6);

/** A space shows only its background, so it can take whatever foreground is already set. */
export const sameWhenBlank = (one: number, other: number): boolean =>
  (one & ~(FG | BOLD)) === (other & ~(FG | BOLD)) && (one & (INVERSE | UNDERLINE)) === 0;

const COLUMN: Record<Palette, 0 | 1 | 2> = { standard: 0, "high-contrast": 1, "colour-blind": 2 };
/** Among 16 colours, a palette can only swap one for another. */
const SWAPS: Record<Palette, Record<number, number>> = {
  standard: {},
  "high-contrast": { 1: 9, 2: 10, 3: 11, 4: 12, 5: 13, 6: 14, 7: 15, 8: 7 },
  "colour-blind": { 2: 6, 10: 14 },
};

function colourCode({ palette, depth }: Theme, index: number, base: 30 | 40): string {
  const codes = COLOURS[NAMES[index] ?? "text"];
  if (depth === 256) return `${base + 8};5;${codes[COLUMN[palette]]}`;
  const basic = SWAPS[palette][codes[3]] ?? codes[3];
  return String(basic < 8 ? base + basic : base + 52 + basic);
}

/** The shortest sequence that changes one packed style to another. `from` is -1 when it is not known. */
export function restyle(theme: Theme, from: number, to: number): string {
  const codes: string[] = [];
  // With no colour, the greyest things are dimmed instead.
  const isDim = (style: number): boolean => theme.depth === 0 && [INDEX.faint, INDEX.fog].includes(style & FG);
  const reset = from < 0 || isDim(from) !== isDim(to) || (from & ~to & (BOLD | INVERSE | UNDERLINE)) !== 0;
  const changed = reset ? to | FG | BG : from ^ to;
  if (reset) codes.push("0");
  if (reset && isDim(to)) codes.push("2");
  if (changed & BOLD) codes.push("1");
  if (changed & UNDERLINE) codes.push("4");
  if (changed & INVERSE) codes.push("7");
  if (theme.depth > 0 && changed & FG) codes.push(colourCode(theme, to & FG, 30));
  if (theme.depth > 0 && changed & BG) codes.push(colourCode(theme, (to & BG) >> 6, 40));
  return codes.length > 0 ? `\x1b[${codes.join(";")}m` : "";
}
