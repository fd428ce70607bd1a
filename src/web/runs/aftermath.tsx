import type { VNode } from "preact";
import { aftermathWords } from "../../play/presenters/runs/aftermath.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { Passage } from "../../text/rpg/line.ts";
import type { Text } from "../../text/text.ts";
import { useApp } from "../shell/app.ts";
import { Icon, type IconName } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";
import "./runs.css";

export const featIcon = ({ rpg }: Text, id?: string): IconName => {
  const icon = rpg.feats?.find((feat) => feat.id === id)?.icon;
  return icon ? `gi:${icon}` : "gi:ladder";
};

export function Note({
  passage,
  icon,
  kind,
}: {
  passage: Passage;
  icon: IconName;
  kind: "earned" | "advice" | "next";
}): VNode {
  return (
    <section class={`note note-${kind}`}>
      <Icon name={icon} />
      <div>
        <h2>{passage.title}</h2>
        <Lines lines={passage.lines} />
      </div>
    </section>
  );
}

/** What a map earned and taught. */
export function Aftermath({ map }: { map: OpenMap }): VNode | null {
  const { text } = useApp();
  const { earned, advice, helped } = aftermathWords(text, map);
  if (earned.length === 0 && !advice && !helped) return null;
  return (
    <div class="notes">
      {helped && <p class="tone-quiet">{helped}</p>}
      {earned.map((passage) => (
        <Note key={passage.title} passage={passage} icon={featIcon(text, passage.feat)} kind="earned" />
      ))}
      {advice && <Note passage={advice} icon="gi:owl" kind="advice" />}
    </div>
  );
}
