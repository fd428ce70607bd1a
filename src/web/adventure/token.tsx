import type { VNode } from "preact";
import { type CellKind, kindAt } from "../../rpg/cells.ts";
import type { RpgView } from "../../rpg/view.ts";
import { isSpent } from "../../text/rpg/map.ts";
import { isPlace, PlaceFigure } from "../art/place-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Picture } from "./picture.tsx";
import { RewardMark } from "./reward-mark.tsx";

const RANKS: Partial<Record<CellKind, IconName>> = { elite: "gi:round-star", boss: "gi:crown" };

/** What stands on a cell. Rank shows as a star or a crown, and never by colour alone. */
export function Token({ view, cell }: { view: RpgView; cell: number }): VNode | null {
  const { text } = useApp();
  const kind = kindAt(view.map.cells, cell);
  const enemy = view.enemies.find((each) => each.cell === cell);
  const mark = RANKS[kind];
  if (enemy) {
    return (
      <span class={`token token-foe token-${kind}`} aria-hidden="true">
        <Picture table="enemy" id={enemy.id} />
        <RewardMark enemy={enemy} />
        <b>
          {mark && <Icon name={mark} />}
          {text.number(enemy.level)}
        </b>
      </span>
    );
  }
  if (isSpent(view, cell) || !(isPlace(kind) || kind === "enemy")) return null;
  return <span class="token">{isPlace(kind) ? <PlaceFigure of={kind} /> : <Icon name="gi:crossed-swords" />}</span>;
}
