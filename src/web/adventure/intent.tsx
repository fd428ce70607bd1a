import type { VNode } from "preact";
import type { Effect } from "../../rpg/effects.ts";
import type { DuelView } from "../../rpg/view.ts";
import { intentLine } from "../../text/rpg/enemy.ts";
import { moveName } from "../../text/rpg/names.ts";
import type { Text } from "../../text/text.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { ELEMENT_ICONS } from "./bursts.tsx";
import { iconOf } from "./picture.tsx";
import { aimHandlers, type OnAim } from "./use-aim.ts";

const EFFECT_ICONS: Partial<Record<Effect["type"], IconName>> = {
  heal: "gi:hearts",
  mana: "gi:water-drop",
  coins: "gi:two-coins",
  refresh: "gi:empty-hourglass",
};

function effectIcon(text: Text, effect: Effect): IconName {
  if (effect.type === "damage") return effect.element ? ELEMENT_ICONS[effect.element] : "gi:broadsword";
  return effect.type === "status"
    ? iconOf(text, "status", effect.status)
    : (EFFECT_ICONS[effect.type] ?? "gi:sparkles");
}

/** One for each thing that the move does, its blow first. */
function intentIcons(text: Text, { intent }: DuelView): IconName[] {
  if (!intent) return ["gi:uncertainty"];
  const effects = intent.effects.toSorted(
    (one, other) => Number(other.type === "damage") - Number(one.type === "damage"),
  );
  return [...new Set(effects.map((effect) => effectIcon(text, effect)))];
}

/** The enemy's next move, above its head. Its sentence shows when it is pointed at, tapped or focused. */
export function Intent({ duel, health, onAim }: { duel: DuelView; health: number; onAim: OnAim }): VNode {
  const { text } = useApp();
  const { intent, enemy, round } = duel;
  const isStunned = enemy.statuses.some(({ id }) => id === "stun");
  const [main = "gi:sparkles", ...others] = isStunned ? [iconOf(text, "status", "stun")] : intentIcons(text, duel);
  const damage = intent?.damage ?? 0;
  const sentence = intentLine(text, duel, health).text;
  return (
    <button
      type="button"
      class={damage > 0 ? "intent intent-harmful" : "intent"}
      aria-label={sentence}
      onClick={() => onAim({ sentence })}
      {...aimHandlers({ sentence }, onAim)}
    >
      {intent?.id && !isStunned && <span class="intent-name">{moveName(text, enemy.id, intent.id)}</span>}
      <b key={round}>
        {damage >= health && <Icon name="gi:death-skull" />}
        <Icon name={main} />
        {damage > 0 && text.number(damage)}
        {others.map((icon) => (
          <small key={icon}>
            <Icon name={icon} />
          </small>
        ))}
      </b>
    </button>
  );
}
