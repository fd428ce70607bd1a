import { inPoints } from "../../../rpg/amounts.ts";
import type { Drawback } from "../../../rpg/build/content.ts";
import type { Relic } from "../../../rpg/content.ts";
import { type Condition, type Hook, type Modifier, OUTSIDE_DUELS } from "../../../rpg/effects.ts";
import type { HeroStats } from "../../../rpg/hero-stats.ts";
import { amplified } from "../../../rpg/perks.ts";
import type { Text } from "../../text.ts";
import { flightChangeText } from "../aerie.ts";
import { effectsText, gainOrLoss, withCondition } from "../effects.ts";
import { capitalised } from "../line.ts";
import { nameOf } from "../names.ts";

// What a relic does is put into words from its data, so the numbers on screen are always those that the rules use.

function hookText(text: Text, stats: HeroStats, hook: Hook): string {
  // "After you guard" says more plainly what "after your turn, if the move is a guard" would.
  const { action, ...rest }: Condition = hook.if ?? {};
  const merged = hook.on === "act" && action !== undefined && !rest.not;
  const condition = merged ? (Object.keys(rest).length > 0 ? rest : undefined) : hook.if;
  const trigger = text.say(`builds.on.${hook.on}`, { action: merged ? action : "any" });
  const when = withCondition(text, hook.once ? text.say("builds.once", { trigger }) : trigger, condition);
  const effects = inPoints(amplified(stats.sources, hook.effects), stats, !OUTSIDE_DUELS.includes(hook.on));
  return text.say("rpg.named", { name: when, about: effectsText(text, effects) });
}

function modifierText(text: Text, { stat, status, percent, if: condition }: Modifier): string {
  const name = text.say(`builds.stat.${stat}`, { status: status ? nameOf(text, "status", status) : "" });
  const change = text.say(`builds.percent.${gainOrLoss(percent)}`, { name, percent: Math.abs(percent) });
  return withCondition(text, change, condition);
}

export const sentence = (text: Text, phrase: string): string =>
  text.say("builds.sentence", { phrase: capitalised(text, phrase) });

/** "After you guard: gain Shield 7. Damage dealt +30% if you have Shield." */
export function perkText(text: Text, stats: HeroStats, perk: Drawback & Pick<Relic, "flight">): string {
  const { hooks = [], modifiers = [], forbids, flight } = perk;
  const parts = [
    ...modifiers.map((modifier) => modifierText(text, modifier)),
    ...hooks.map((hook) => hookText(text, stats, hook)),
    ...(forbids ? [text.say("builds.no-guard")] : []),
    ...(flight ? [flightChangeText(text, flight)] : []),
  ];
  return parts.map((part) => sentence(text, part)).join(" ");
}

export const drawbackText = (text: Text, stats: HeroStats, { drawback }: Relic): string =>
  drawback ? text.say("builds.drawback", { rules: perkText(text, stats, drawback) }) : "";
