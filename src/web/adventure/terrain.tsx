import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { neighbour } from "../../kernel/grid.ts";
import { isVisited, type KnownMap, kindAt } from "../../rpg/cells.ts";
import { type Look, lookOf, pick, scatter } from "../art/lands.ts";
import { Prop } from "../art/props.tsx";
import type { Camera } from "./use-camera.ts";

/** A cell and its corner, in a picture where each is 100 wide. */
interface Plot {
  cell: number;
  x: number;
  y: number;
}

const jitter = (cell: number, purpose: number, reach: number): number =>
  Math.round((scatter(cell, purpose) - 0.5) * 2 * reach);

/** Where the trail crosses a cell: a little off its middle, so that it winds. */
const bend = (cell: number, x: number, y: number): string =>
  `${x + 50 + jitter(cell, 1, 7)} ${y + 58 + jitter(cell, 2, 7)}`;

function trail(map: KnownMap, plots: Plot[]): string {
  const walked = (cell: number): boolean => cell >= 0 && (cell === map.at || isVisited(map.cells, cell));
  return plots
    .filter(({ cell }) => walked(cell))
    .map(({ cell, x, y }) => {
      const [east, south] = [neighbour(map, cell, "east"), neighbour(map, cell, "south")];
      const from = `M${bend(cell, x, y)}`;
      const across = walked(east) ? `L${bend(east, x + 100, y)}` : "h0";
      return from + across + (walked(south) ? `${from}L${bend(south, x, y + 100)}` : "");
    })
    .join("");
}

function Thicket({ cell, x, y, look }: Plot & { look: Look }): VNode {
  const side = scatter(cell, 3) < 0.5 ? -1 : 1;
  return (
    <g class="thicket">
      <Prop name={pick(look.tall, cell, 4)} x={x + 50 + side * 21} y={y + 62} size={62} />
      <Prop name={pick(look.tall, cell, 5)} x={x + 50 - side * 9} y={y + 94} size={84 + jitter(cell, 6, 8)} />
      <Prop name={pick(look.tall, cell, 7)} x={x + 50 + side * 30} y={y + 98} size={40} />
    </g>
  );
}

const PUFFS = [
  "M-8 84a24 24 0 0 1 8-44 30 30 0 0 1 52-18 26 26 0 0 1 44 18 24 24 0 0 1 10 44q-10 24-56 22T-8 84z",
  "M-6 86a26 26 0 0 1 4-48 24 24 0 0 1 36-20 34 34 0 0 1 62 16 28 28 0 0 1 10 52q-16 22-56 20T-6 86z",
];

/** The ground, its walls and its fog. Only the cells in the camera's reach are drawn. */
export function Terrain({ map, land, camera }: { map: KnownMap; land: string; camera: Camera }): VNode {
  const mist = useId();
  const look = lookOf(land);
  const plots = camera.rows.flatMap((row) =>
    camera.columns.map((column) => ({ cell: row * map.width + column, x: column * 100, y: row * 100 })),
  );
  const is = (kind: string) => (plot: Plot) => kindAt(map.cells, plot.cell) === kind;
  const [walls, fog] = [plots.filter(is("wall")), plots.filter(is("unknown"))];
  const open = plots.filter((plot) => !is("wall")(plot) && !is("unknown")(plot));
  const squares = (some: Plot[]): string => some.map(({ x, y }) => `M${x + 14} ${y + 14}h72v72h-72z`).join("");
  const path = trail(map, plots);
  return (
    <svg class="terrain" viewBox={`0 0 ${map.width * 100} ${map.height * 100}`} aria-hidden="true">
      <linearGradient id={mist} x2="0" y2="1">
        <stop class="mist-top" offset="0" />
        <stop class="mist-foot" offset="0.85" />
      </linearGradient>
      <path class="turf" d={squares(open)} />
      <path class="undergrowth" d={squares(walls)} />
      <path class="trail-edge" d={path} />
      <path class="trail" d={path} />
      {open.map(({ cell, x, y }) => (
        <g key={cell} class="growth">
          <Prop name={pick(look.small, cell, 8)} x={x + 50 + (cell % 2 ? 31 : -31)} y={y + 34} size={24} />
          {scatter(cell, 9) < 0.6 && <Prop name={pick(look.small, cell, 10)} x={x + 82} y={y + 95} size={18} />}
        </g>
      ))}
      {walls.map((plot) => (
        <Thicket key={plot.cell} {...plot} look={look} />
      ))}
      <path class="fog-bank" d={fog.map(({ x, y }) => `M${x} ${y}h100v100h-100z`).join("")} />
      <g fill={`url(#${mist})`}>
        {plots.map((plot) => (
          <g key={plot.cell} class={is("unknown")(plot) ? "fog" : "fog fog-lifted"}>
            <path
              d={pick(PUFFS, plot.cell, 11)}
              transform={`translate(${plot.x + jitter(plot.cell, 12, 9)} ${plot.y - 8 + jitter(plot.cell, 13, 9)})`}
            />
          </g>
        ))}
      </g>
      {/* So that cells can be counted in the fog. */}
      <path
        class="fog-marks"
        d={fog.map(({ x, y }) => `M${x + 42} ${y + 50}c0-13 17-13 17-2 0 7-9 7-9 14m0 9v.1`).join("")}
      />
    </svg>
  );
}
