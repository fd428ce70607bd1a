import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { ClassChoice } from "../../play/presenters/heroes.ts";
import { Icon } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";
import { Vignette } from "./vignette.tsx";
import "./heroes.css";

export function ClassCard({ id, title, lines, lock, onPick }: ClassChoice & { onPick(): void }): VNode {
  const about = useId();
  return (
    <li class={`panel class-card${lock ? " class-card-locked" : ""}`}>
      <Vignette of={id} />
      <button
        type="button"
        class="button button-primary"
        aria-describedby={about}
        disabled={lock !== null}
        onClick={onPick}
      >
        {lock && <Icon name="gi:padlock" />}
        {title}
      </button>
      <div id={about} class="class-about">
        <Lines lines={lines} />
      </div>
    </li>
  );
}
