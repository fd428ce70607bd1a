import { launchBrowser } from "./browser.ts";
import type { Terminal } from "./terminal.ts";

const CELL = { width: 10, height: 20 };
const BASIC =
  "000000 cd3131 0dbc79 c7a000 2472c8 bc3fbc 11a8cd d0d0d0 767676 f14c4c 23d18b f5f543 3b8eea d670d6 29b8db ffffff";

function colour(index: number): string {
  if (index < 16) return `#${BASIC.split(" ")[index]}`;
  if (index >= 232) return `rgb(${Array(3).fill(8 + 10 * (index - 232))})`;
  return `rgb(${[36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((level) => level && 55 + 40 * level)})`;
}

/** Terminals draw dots and blocks to fill the cell, whatever the font does. */
function fillOf(chars: string): string {
  const dots = chars.charCodeAt(0) - 0x2800;
  if (dots > 0 && dots < 256) {
    const spot = (dot: number) =>
      `radial-gradient(circle at ${25 + 50 * (dot & 1)}% ${12.5 + 25 * (dot >> 1)}%,currentColor 1.7px,transparent 2.3px),`;
    return [0, 3, 1, 4, 2, 5, 6, 7].map((bit, dot) => (dots & (1 << bit) ? spot(dot) : "")).join("");
  }
  const quarters = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█".indexOf(chars);
  if (quarters > 0) {
    const quarter = (place: string) => `linear-gradient(currentColor,currentColor) ${place}/50% 50% no-repeat,`;
    return ["0 0", "100% 0", "0 100%", "100% 100%"]
      .map((place, bit) => (quarters & (1 << bit) ? quarter(place) : ""))
      .join("");
  }
  const shade = "░▒▓".indexOf(chars) + 1;
  const mix = `color-mix(in srgb,currentColor ${25 * shade}%,transparent)`;
  return chars && shade > 0 ? `linear-gradient(${mix},${mix}),` : "";
}

/** The screen as it is now, with its colours, as a piece of HTML. */
export function screenHtml({ emulator }: Terminal): string {
  const buffer = emulator.buffer.active;
  let html = "";
  for (let y = 0; y < emulator.rows; y++) {
    const line = buffer.getLine(buffer.baseY + y)!;
    for (let x = 0; x < emulator.cols; ) {
      const cell = line.getCell(x)!;
      let chars = cell.getChars();
      let cells = cell.getWidth() || 1;
      // A Bengali phrase is shaped as a whole.
      const continues = (from: number): boolean => {
        const next = line.getCell(from);
        if (!next || next.getFgColor() !== cell.getFgColor()) return false;
        const char = next.getChars();
        return /[\p{Script=Bengali}।!%(),./:?…“”-]/u.test(char) || (char === " " && !chars.endsWith(" "));
      };
      while (/\p{Script=Bengali}/u.test(chars) && continues(x + cells)) chars += line.getCell(x + cells++)!.getChars();
      const pair = [
        colour(cell.isFgDefault() ? 7 : cell.getFgColor()),
        colour(cell.isBgDefault() ? 0 : cell.getBgColor()),
      ];
      const [fg, bg] = cell.isInverse() ? pair.reverse() : pair;
      const fill = fillOf(chars);
      const style = `width:${cells * CELL.width}px;color:${fg};background:${fill}${bg}`;
      const font = `${cell.isBold() ? ";font-weight:bold" : ""}${cell.isUnderline() ? ";text-decoration:underline" : ""}`;
      html += `<i style="${style}${font}">${fill ? "" : `<span>${chars.replace(/[&<]/g, (char) => `&#${char.charCodeAt(0)};`)}</span>`}</i>`;
      x += cells;
    }
  }
  return `<div class="screen" style="width:${emulator.cols * CELL.width}px">${html}</div>`;
}

const STYLE = `body{margin:0;background:#333}main{display:inline-grid;gap:8px}
.screen{display:flex;flex-wrap:wrap;align-content:start;padding:10px;background:#121212}
i{height:${CELL.height}px;white-space:pre;font:16.6px/${CELL.height}px "DejaVu Sans Mono","Noto Sans Bengali",monospace}
span{position:relative}`;

/** Renders PNG files. Each holds one or more results of `screenHtml`, two abreast. */
export async function saveScreenshots(files: Record<string, string[]>, scale = 1): Promise<void> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ deviceScaleFactor: scale });
    for (const [path, screens] of Object.entries(files)) {
      const columns = `grid-template-columns:repeat(${Math.min(2, screens.length)},auto)`;
      await page.setContent(
        `<meta charset="utf-8"><style>${STYLE}</style><main style="${columns}">${screens.join("")}</main>`,
      );
      await page.locator("main").screenshot({ path });
    }
  } finally {
    await browser.close();
  }
}
