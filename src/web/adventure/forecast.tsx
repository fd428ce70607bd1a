import type { VNode } from "preact";
import type { Option, RpgView } from "../../rpg/view.ts";

import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { iconOf } from "./picture.tsx";

/** A duel choice's preview in signs and numbers, for a screen too small for its words. */
export function Forecast({ view, option }: { view: RpgView; option: Option }): VNode | null {
  const { text } = useApp();
  const { preview, refusal, command, cost, effects } = option;
  const sign = (icon: IconName, amount: number | null, tone = "plain"): VNode => (
    <span key={icon + tone} class={`tone-${tone}`}>
      <Icon name={icon} />
      {amount !== null && text.number(amount)}
    </span>
  );
  if (!view.duel) return null;
  return (
    <span class="forecast" aria-hidden="true">
      {refusal?.type === "cooling-down" && sign("gi:empty-hourglass", refusal.turns)}
      {refusal?.type === "silenced" && sign(iconOf("status", "silence"), null)}
      {preview && (preview.damage > 0 || preview.immune) && sign("gi:broadsword", preview.damage)}
      {preview && preview.healed > 0 && sign("gi:hearts", preview.healed, "good")}
      {preview &&
        !preview.kills &&
        (preview.taken > 0 || view.duel.intent) &&
        sign("gi:broken-heart", preview.taken, "bad")}
      {command.type === "cast" && sign("gi:water-drop", cost, "quiet")}
      {preview &&
        !preview.kills &&
        effects.map((each) => each.type === "status" && sign(iconOf("status", each.status), null, "notable"))}
    </span>
  );
}
