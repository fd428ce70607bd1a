import type { VNode } from "preact";
import { useId, useRef } from "preact/hooks";
import { type CellKind, isVisited, type KnownMap, kindAt } from "../../rpg/cells.ts";
import { type Look, lookOf, pick, scatter } from "../art/lands.ts";
import { Prop } from "../art/props.tsx";
import { outline, type Reach, type Region, trail, wobble } from "./outlines.ts";

interface Plot {
  cell: number;
  column: number;
  row: number;
}

/** The widths of the faint bands that soften the edge of the fog. A blur would cost too much with no GPU. */
const FOG_BANDS = [64, 54, 44, 35, 27, 19, 12, 6];
const MOST_WISPS = 40;

/** Walls are drawn as water in patches. It depends on the place alone, so that lifting fog changes nothing. */
const isWet = (column: number, row: number, width: number): boolean =>
  Math.sin(column * 0.62 + width) + Math.sin(row * 0.85 + column * 0.3 + width * 2) > 0.3;

function Thicket({ plot: { cell, column, row }, look, joins }: { plot: Plot; look: Look; joins: Region }): VNode {
  const [x, y] = [column * 100 + 50, row * 100];
  const side = scatter(cell, 3) < 0.5 ? -1 : 1;
  const tree = (purpose: number, across: number, down: number, size: number): VNode => (
    <Prop
      name={pick(look.tall, cell, purpose)}
      x={x + across + wobble(column, row, purpose, 6)}
      y={y + down}
      size={size + wobble(row, column, purpose, 8)}
      flip={side < 0}
    />
  );
  return (
    <g class="thicket">
      {joins(column, row - 1) && tree(4, -side * 16, 22, 62)}
      {tree(5, side * 19, 52, 58)}
      {joins(column + 1, row) && tree(6, 50, 68, 64)}
      {tree(7, -side * 10, 84, 78)}
    </g>
  );
}

/** The ground, its walls, water and paths, and its fog. Only the cells within reach are drawn. */
export function Terrain({ map, land, reach }: { map: KnownMap; land: string; reach: Reach }): VNode {
  const puff = useId();
  const look = lookOf(land);
  const { width, height, cells } = map;
  const plots = reach.rows.flatMap((row) =>
    reach.columns.map((column) => ({ cell: row * width + column, column, row })),
  );
  const isOnMap: Region = (column, row) => column >= 0 && column < width && row >= 0 && row < height;
  const is =
    (kind: CellKind): Region =>
    (column, row) =>
      isOnMap(column, row) && kindAt(cells, row * width + column) === kind;
  const [fog, wall] = [is("unknown"), is("wall")];
  const water: Region = (column, row) => wall(column, row) && isWet(column, row, width + height);
  const thicket: Region = (column, row) => wall(column, row) && !water(column, row);
  const open: Region = (column, row) => !wall(column, row) && !fog(column, row);
  const walked: Region = (column, row) => isOnMap(column, row) && isVisited(cells, row * width + column);
  const within = (region: Region): Plot[] => plots.filter(({ column, row }) => region(column, row));
  const marks = (region: Region, shape: (x: number, y: number, cell: number) => string): string =>
    within(region)
      .map(({ column, row, cell }) => shape(column * 100, row * 100, cell))
      .join("");
  const [shore, bank, path, mist] = [
    outline(water, reach),
    outline(thicket, reach),
    trail(walked, reach),
    outline(fog, reach),
  ];
  const isLit: Region = (column, row) => (column + row) % 2 === 0;
  return (
    <svg class="terrain" viewBox={`0 0 ${width * 100} ${height * 100}`} aria-hidden="true">
      <radialGradient id={puff}>
        <stop class="puff" offset="0" stop-opacity="0.27" />
        <stop class="puff" offset="1" stop-opacity="0" />
      </radialGradient>
      <path class="turf" d={marks(isLit, (x, y) => `M${x + 16} ${y + 16}h68v68h-68z`)} />
      <path class="trail-edge" d={path} />
      <path class="trail" d={path} />
      <path class="trail-pebbles" d={path} />
      {within(open).map(({ cell, column, row }) => (
        <g key={cell} class="growth">
          {[8, 9].map((purpose) => (
            <Prop
              key={purpose}
              name={pick(look.small, cell, purpose)}
              x={column * 100 + (purpose === 8 ? 20 : 82) + wobble(column, row, purpose, 9)}
              y={row * 100 + (scatter(cell, purpose + 2) < 0.5 ? 30 : 94)}
              size={20 + wobble(row, column, purpose, 7)}
            />
          ))}
        </g>
      ))}
      <path class="shore" d={shore} />
      <path class="pond-bank" d={shore} />
      <path class="pond" d={shore} />
      <clipPath id={`${puff}-pond`}>
        <path d={shore} />
      </clipPath>
      <path class="pond-shine" d={shore} clip-path={`url(#${puff}-pond)`} />
      <path
        class="ripples"
        d={marks(water, (x, y, cell) => `M${x + 18 + (cell % 3) * 8} ${y + 42}q7-7 14 0t14 0m-8 24q7-7 14 0t14 0`)}
      />
      <path class="cliff" d={bank} transform="translate(0 7)" />
      <path class="undergrowth" d={bank} transform="translate(0 -3)" />
      {within(thicket).map((plot) => (
        <Thicket key={plot.cell} plot={plot} look={look} joins={thicket} />
      ))}
      {FOG_BANDS.map((band) => (
        <path key={band} class="fog-edge" d={mist} stroke-width={band} />
      ))}
      <path class="fog-bank" d={mist} />
      <g fill={`url(#${puff})`}>
        {within(fog).map(({ cell, column, row }) => (
          <ellipse
            key={cell}
            cx={column * 100 + 50 + wobble(column, row, 12, 26)}
            cy={row * 100 + 50 + wobble(column, row, 13, 22)}
            rx={125 + wobble(column, row, 14, 35)}
            ry={62 + wobble(column, row, 15, 18)}
          />
        ))}
      </g>
      {/* So that cells can be counted in the fog. */}
      <path class="fog-marks" d={marks(fog, (x, y) => `M${x + 44} ${y + 46}c0-10 13-10 13-2 0 6-7 6-7 11m0 7v.1`)} />
    </svg>
  );
}

/** A wisp over each cell that the latest turn uncovered, which thins away. */
export function LiftingFog({ map: { cells, width } }: { map: KnownMap }): VNode {
  const seen = useRef({ cells, lifted: [] as number[] }).current;
  if (seen.cells !== cells) {
    const wasFog = [...seen.cells.matchAll(/\?/g)].map(({ index }) => index);
    seen.lifted = wasFog.filter((cell) => kindAt(cells, cell) !== "unknown");
    seen.cells = cells;
  }
  return (
    <div>
      {seen.lifted.slice(0, MOST_WISPS).map((cell) => (
        <span key={cell} class="wisp" style={{ left: `${cell % width}em`, top: `${Math.floor(cell / width)}em` }} />
      ))}
    </div>
  );
}
