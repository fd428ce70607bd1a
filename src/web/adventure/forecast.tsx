import type { VNode } from "preact";
import type { Option, RpgView } from "../../rpg/view.ts";
import { isNews, missChance } from "../../text/rpg/options.ts";
import { withRealWait } from "../../text/rpg/refusals.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { iconOf } from "./picture.tsx";

/** A duel choice's preview in signs and numerals: first what it does to health, then all the rest. */
export function Forecast({ view, option }: { view: RpgView; option: Option }): VNode {
  const { text } = useApp();
  const { preview, command, cost, spends } = option;
  const refusal = option.refusal && withRealWait(view, option.refusal);
  const chance = missChance(view, option);
  const statuses = preview && !preview.kills ? [...preview.inflicts, ...preview.gains].filter(isNews) : [];
  const sign = (icon: IconName, amount: number | string | null, tone = "plain"): VNode => (
    <span class={`tone-${tone}`}>
      <Icon name={icon} />
      {typeof amount === "number" ? text.number(amount) : amount}
    </span>
  );
  return (
    <span class="forecast" aria-hidden="true">
      <span class="forecast-main">
        {refusal?.type === "cooling-down" && sign("gi:empty-hourglass", refusal.turns)}
        {refusal?.type === "silenced" && sign(iconOf(text, "status", "silence"), null)}
        {preview && (preview.damage > 0 || preview.immune) && sign("gi:broadsword", preview.damage)}
        {preview &&
          !preview.kills &&
          (preview.taken > 0 || view.duel?.intent) &&
          sign("gi:broken-heart", preview.taken, preview.taken > 0 ? "bad" : "good")}
      </span>
      <span class="forecast-rest">
        {chance > 0 &&
          sign("gi:perspective-dice-six-faces-two", text.say("menu.percent", { value: 100 - chance }), "quiet")}
        {preview && preview.healed > 0 && sign("gi:hearts", preview.healed, "good")}
        {command.type === "cast" && sign("gi:water-drop", cost, "mana")}
        {spends && sign(iconOf(text, "status", spends.status), `−${text.number(spends.amount)}`, "mana")}
        {preview && preview.mana > 0 && sign("gi:water-drop", `+${text.number(preview.mana)}`, "mana")}
        {preview?.interrupts && !preview.kills && sign(iconOf(text, "status", "stun"), null, "notable")}
        {statuses.map(({ id }) => sign(iconOf(text, "status", id), null, "notable"))}
        {preview?.sheds?.map((id) => sign(iconOf(text, "status", id), "✕", "bad"))}
      </span>
    </span>
  );
}
