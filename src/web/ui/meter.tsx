import type { VNode } from "preact";
import { useApp } from "../shell/app.ts";

interface MeterProps {
  kind: "health" | "mana" | "experience";
  value: number;
  max: number;
  /** What is about to be gained, or lost when negative. It is drawn in stripes. */
  change?: number;
  /** Writes the change beside the bar too. */
  labelled?: boolean;
}

/** A bar with its name and its numbers written on it. */
export function Meter({ kind, value, max, change = 0, labelled }: MeterProps): VNode {
  const { text } = useApp();
  const share = (amount: number): string => `${Math.min(100, Math.max(0, (100 * amount) / max))}%`;
  const [less, more] = [value + Math.min(change, 0), value + Math.max(change, 0)];
  const label = labelled && change !== 0 ? (change < 0 ? "−" : "+") + text.number(Math.abs(change)) : undefined;
  return (
    <p class={`meter meter-${kind}${change > 0 ? " meter-gaining" : ""}`} data-change={label}>
      <span class="meter-track" style={{ "--full": share(more), "--safe": share(less) }} />
      <span class="meter-name">{text.say(`rpg.label.${kind}`)}</span> <b>{text.say("web.meter", { value, max })}</b>
    </p>
  );
}
