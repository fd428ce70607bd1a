import { POWER_UP, SEED, TILE, WALL } from "../../wings/units.ts";
import type { FlierView, WingsView } from "../../wings/view.ts";

/** Markup that is safe to put in a page. Anything else that goes into `html` is escaped. */
export class Markup {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

type Piece = Markup | string | number | readonly Piece[];

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === "object") return piece.map(sourceOf).join("");
  return String(piece).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

export function html(parts: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(String.raw({ raw: parts }, ...pieces.map(sourceOf)));
}

export interface Bar {
  name: string;
  /** From 0 to 1, as are the ends of the interval. */
  length: number;
  interval?: { low: number; high: number };
  figure: string;
}

const percent = (share: number): string => `${(100 * share).toFixed(2)}%`;

/** A table whose middle column is drawn, so that it also reads well aloud. */
export function barChart(title: string, tone: "win" | "loss" | "plain", bars: readonly Bar[]): Markup {
  if (bars.length === 0) return html``;
  const rows = bars.map(({ name, length, interval, figure }) => {
    const whisker = interval
      ? html`<i style="left:${percent(interval.low)};width:${percent(interval.high - interval.low)}"></i>`
      : "";
    return html`<tr><th scope="row">${name}</th>
<td class="track"><div><b style="width:${percent(length)}"></b>${whisker}</div></td><td>${figure}</td></tr>`;
  });
  return html`<table class="${tone}"><caption>${title}</caption>${rows}</table>`;
}

export interface LossMark {
  cell: number;
  /** From 0 to 1, of the worst cell's falls. */
  weight: number;
  note: string;
}

/** A maze's walls and power-ups, with `over` drawn on top. Its units are tiles. */
function mazePicture(label: string, rows: readonly string[], over: Piece): Markup {
  const walls = rows.flatMap((row, y) =>
    [...row.matchAll(new RegExp(`${WALL}+`, "g"))].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
  );
  return html`<svg viewBox="0 0 ${rows[0]?.length ?? 1} ${rows.length}" role="img" aria-label="${label}">
<path d="${walls}"/>${discsOn(rows, POWER_UP, "power", 0.2)}${over}</svg>`;
}

function discsOn(rows: readonly string[], letter: string, look: string, radius: number): Markup[] {
  return rows.flatMap((row, y) =>
    [...row].flatMap((tile, x) =>
      tile === letter ? html`<circle class="${look}" cx="${x + 0.5}" cy="${y + 0.5}" r="${radius}"/>` : [],
    ),
  );
}

/** A maze with a disc wherever birds fell. A disc's area goes with their number. */
export function fallChart(caption: string, rows: readonly string[], falls: readonly LossMark[]): Markup {
  const width = rows[0]?.length ?? 1;
  const discs = falls.map(({ cell, weight, note }) => {
    const [x, y] = [(cell % width) + 0.5, Math.floor(cell / width) + 0.5];
    const radius = (0.12 + 0.6 * Math.sqrt(weight)).toFixed(2);
    return html`<circle class="fall" cx="${x}" cy="${y}" r="${radius}"><title>${note}</title></circle>`;
  });
  return html`<figure>${mazePicture(caption, rows, discs)}<figcaption>${caption}</figcaption></figure>`;
}

/** A flight's last moment: the seeds left, the bird as a disc and each eagle as a triangle. */
export function endingChart(label: string, { rows, bird, eagles }: WingsView): Markup {
  const place = ({ x, y }: FlierView): string => `translate(${x / TILE + 0.5} ${y / TILE + 0.5})`;
  return mazePicture(label, rows, [
    discsOn(rows, SEED, "seed", 0.1),
    html`<circle class="bird" transform="${place(bird)}" r=".45"/>`,
    eagles.map((eagle) => html`<polygon class="fall" transform="${place(eagle)}" points="-.55,-.45 .55,-.45 0,.55"/>`),
  ]);
}

/** One page that needs no script and no other file. */
export function pageOf(lang: string, above: string, title: string, main: Markup): string {
  return html`<!doctype html>
<html lang="${lang}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title><style>${STYLE}</style></head>
<body><header><p>${above}</p><h1>${title}</h1></header>
<main>${main}</main></body></html>
`.source;
}

const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #f6f2ea; --card: #fff; --ink: #25213a; --quiet: #615c75; --track: #ebe6f2;
  --win: #3f9d6b; --loss: #d9573f; --plain: #7a68c4; --wall: #cfc7e2 }
@media (prefers-color-scheme: dark) { :root { --page: #17152a; --card: #221f3a; --ink: #f1edfa; --quiet: #b4add0;
  --track: #332f52; --win: #56c189; --loss: #f2795f; --plain: #9d8cf0; --wall: #4a4470 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
header { padding: 2.5rem 0 2rem; color: #fff; background: linear-gradient(160deg, #1d1b3a, #5b4580 70%, #a9636a) }
header p { margin: 0; color: #ffe08a; font-weight: 600 }
header > *, main { max-width: 68rem; margin-inline: auto !important; padding-inline: 1rem }
h1 { margin: .2rem 0 0; font-size: clamp(1.4rem, 4vw, 2rem) }
h2 { margin: 0; font-size: 1.35rem }
h3, caption { margin: 1.5rem 0 0; font-size: 1rem; font-weight: 700; text-align: start }
caption { margin: 0 0 .4rem }
section { margin: 1.5rem 0; padding: clamp(1rem, 3vw, 1.75rem); border-radius: 14px; background: var(--card); box-shadow: 0 2px 12px #0002 }
section p, figcaption, main > p { margin: .2rem 0; color: var(--quiet) }
main > p { margin-bottom: 2rem }
.charts, .mazes { display: grid; gap: 1.5rem 3rem; margin-top: 1.25rem; align-items: start;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 26rem), 1fr)) }
.mazes { gap: 1.25rem; margin-top: .6rem; grid-template-columns: repeat(auto-fill, minmax(min(100%, 17rem), 1fr)) }
table { width: 100%; border-collapse: collapse; font-size: .92rem }
th { width: 32%; padding: .2rem 0; font-weight: 400; text-align: start }
td:last-child { width: 4.2rem; text-align: end; white-space: nowrap; font-variant-numeric: tabular-nums }
.track div { position: relative; height: 1.05rem; margin-inline: .6rem; border-radius: 4px; background: var(--track) }
.track b { display: block; height: 100%; border-radius: 4px; background: var(--bar); print-color-adjust: exact }
.track i { position: absolute; top: 20%; height: 60%; border: solid var(--ink); border-width: 0 2px;
  background: linear-gradient(var(--ink), var(--ink)) center / 100% 2px no-repeat }
.win { --bar: var(--win) } .loss { --bar: var(--loss) } .plain { --bar: var(--plain) }
figure { margin: 0; font-size: .92rem } svg { display: block; max-width: 100%; max-height: 30rem }
path { fill: var(--wall); shape-rendering: crispEdges } .fall { fill: var(--loss); opacity: .8 }
.power { fill: none; stroke: var(--quiet); stroke-width: .08 }
.seed { fill: var(--quiet) } .bird { fill: var(--win) } a { color: inherit }
section .reason { margin: .6rem 0; padding: .4rem .8rem; border-inline-start: 4px solid var(--loss); color: var(--ink) }
pre { white-space: pre-wrap; font-size: .85rem }
`);
