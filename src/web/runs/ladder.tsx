import type { VNode } from "preact";
import { stepChoices } from "../../play/presenters/runs/starting.ts";
import { useApp } from "../shell/app.ts";
import "./runs.css";

interface LadderProps {
  value: number;
  onChange(ladder: number): void;
  /** The highest open step. Higher ones can be looked at, and say what opens them. */
  highest?: number;
}

/** The steps in a row, and under them the rules of the chosen one. */
export function LadderChoice({ value, onChange, highest }: LadderProps): VNode {
  const { text } = useApp();
  const steps = stepChoices(text, highest);
  const chosen = steps[value];
  return (
    <fieldset class="field ladder">
      <legend>{text.say("runs.ladder")}</legend>
      <div class="ladder-steps">
        {steps.map(({ ladder, label, lock }) => (
          <label key={ladder} class={lock ? "ladder-locked" : undefined}>
            <input
              type="radio"
              name="ladder"
              aria-label={label}
              checked={ladder === value}
              onChange={() => onChange(ladder)}
            />
            <span aria-hidden="true">{text.number(ladder)}</span>
          </label>
        ))}
      </div>
      <p aria-live="polite">
        <b>{chosen?.label}</b> · {value === 0 ? text.say("runs.ladder.about") : chosen?.about}
        {chosen?.lock && <span class="tone-notable"> {chosen.lock}</span>}
      </p>
    </fieldset>
  );
}

/** The step that an address asks for. */
export const ladderIn = (query: URLSearchParams): number | null =>
  /^\d{1,4}$/.test(query.get("ladder") ?? "") ? Number(query.get("ladder")) : null;
