import { createContext, type VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Mark } from "../../kernel/annotation.ts";
import { columnOf, rowOf, type Size } from "../../kernel/grid.ts";
import "./marks.css";

/** The cells that a bot has marked, for whichever map or maze is on show. */
export const BotMarks = createContext<readonly Mark[] | undefined>(undefined);

/** Laid over a map's sheet, which sets `--tile`. */
export function MapMarks({ map }: { map: Size }): VNode {
  const marks = useContext(BotMarks)?.filter(({ cell }) => cell < map.width * map.height) ?? [];
  return (
    <>
      {marks.map(({ cell, colour = "yellow", label }, index) => (
        <span
          key={index}
          class={`bot-mark bot-mark-${colour}`}
          style={{ "--column": columnOf(map, cell), "--row": rowOf(map, cell) }}
          aria-hidden="true"
        >
          {label}
        </span>
      ))}
    </>
  );
}
