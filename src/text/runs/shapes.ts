// A picture as plain data, so that a terminal can write it as SVG and a browser can paint it with its own fonts.

export interface PathShape {
  /** SVG path data. */
  path: string;
  fill?: string;
  stroke?: string;
  strokeWidth?: number;
  /** The six numbers of a 2D transform. */
  matrix?: readonly number[];
}

export interface TextShape {
  text: string;
  x: number;
  /** Of the baseline. */
  y: number;
  size: number;
  fill: string;
  align: "start" | "center" | "end";
  style: "normal" | "bold" | "italic";
  /** The width that it is squeezed into, whatever the font. */
  width?: number;
  /** Pixels added between letters, which also keeps them from joining up. */
  spacing?: number;
}

export type Shape = PathShape | TextShape;

/** The proportions in which chat programs show a picture. */
export const PICTURE_SIZE = { width: 1200, height: 630 } as const;
export const PICTURE_FONT = "Alegreya, 'Noto Sans Bengali', 'Iowan Old Style', Palatino, Georgia, serif";

export const circle = (x: number, y: number, radius: number): string =>
  roundedBox(x - radius, y - radius, 2 * radius, 2 * radius, radius);

export function roundedBox(x: number, y: number, width: number, height: number, radius: number): string {
  const corner = (across: number, down: number): string =>
    `a${radius} ${radius} 0 0 1 ${across * radius} ${down * radius}`;
  const [wide, tall] = [width - 2 * radius, height - 2 * radius];
  return `M${x + radius} ${y}h${wide}${corner(1, 1)}v${tall}${corner(-1, 1)}h${-wide}${corner(-1, -1)}v${-tall}${corner(1, -1)}z`;
}

/** The shape, scaled and then moved. */
export function placed(shape: PathShape, x: number, y: number, scale: number): PathShape {
  const offsets = [0, 0, 0, 0, x, y];
  return {
    ...shape,
    matrix: (shape.matrix ?? [1, 0, 0, 1, 0, 0]).map((part, at) => part * scale + (offsets[at] ?? 0)),
  };
}

const escaped = (words: string): string => words.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function elementOf(shape: Shape): string {
  if ("text" in shape) {
    const { text, x, y, size, fill, align, style, width, spacing } = shape;
    const face = style === "bold" ? 'font-weight="bold"' : `font-style="${style}"`;
    const anchor = align === "center" ? "middle" : align;
    const fit = width ? ` textLength="${width}" lengthAdjust="spacingAndGlyphs"` : "";
    const apart = spacing ? ` letter-spacing="${spacing}"` : "";
    return `<text x="${x}" y="${y}" font-size="${size}" fill="${fill}" text-anchor="${anchor}" ${face}${fit}${apart}>${escaped(text)}</text>`;
  }
  const { path, fill = "none", stroke = "none", strokeWidth = 1, matrix } = shape;
  const transform = matrix ? ` transform="matrix(${matrix.join(" ")})"` : "";
  return `<path d="${path}" fill="${fill}" stroke="${stroke}" stroke-width="${strokeWidth}"${transform}/>`;
}

export function svgOf(shapes: readonly Shape[]): string {
  const { width, height } = PICTURE_SIZE;
  const frame = `xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" font-family="${PICTURE_FONT}"`;
  return `<svg ${frame}>\n${shapes.map(elementOf).join("\n")}\n</svg>\n`;
}
