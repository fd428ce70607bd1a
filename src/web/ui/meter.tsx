import type { VNode } from "preact";
import { useApp } from "../shell/app.ts";

interface MeterProps {
  kind: "health" | "mana" | "experience";
  value: number;
  max: number;
  /** What is about to be lost, drawn in stripes. */
  threat?: number;
}

/** A bar with its name and its numbers written on it. */
export function Meter({ kind, value, max, threat = 0 }: MeterProps): VNode {
  const { text } = useApp();
  const share = (amount: number): string => `${Math.min(100, Math.max(0, (100 * amount) / max))}%`;
  return (
    <p class={`meter meter-${kind}`}>
      <span class="meter-track" style={{ "--full": share(value), "--safe": share(value - threat) }} />
      <span class="meter-name">{text.say(`rpg.label.${kind}`)}</span> <b>{text.say("web.meter", { value, max })}</b>
    </p>
  );
}
