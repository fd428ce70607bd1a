import type { VNode } from "preact";
import type { Effect } from "../../rpg/effects.ts";
import type { EnemyView } from "../../rpg/view.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { iconOf } from "./picture.tsx";

const ICONS: Partial<Record<Effect["type"], IconName>> = { coins: "gi:two-coins", relic: "gi:gem-pendant" };

/** On an enemy's token: what it carries, or an elite's second trait. */
export function RewardMark({ enemy: { reward, eliteTrait } }: { enemy: EnemyView }): VNode | null {
  const { text } = useApp();
  const [first] = reward ?? [];
  const carried =
    first?.type === "potion" ? iconOf(text, "potion", first.potion) : first && (ICONS[first.type] ?? "gi:upgrade");
  const icon = eliteTrait ? iconOf(text, "elite", eliteTrait) : carried;
  return icon ? (
    <i class={eliteTrait ? "token-mark token-mark-trait" : "token-mark"}>
      <Icon name={icon} />
    </i>
  ) : null;
}
