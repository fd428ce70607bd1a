import type { VNode } from "preact";
import type { LoggedCall } from "../../workshop/practice/student-rules.ts";
import { sayCall, type Voice } from "../../workshop/sentences.ts";
import { useApp } from "../shell/app.ts";
import { usePythonProgress } from "./sandbox.ts";

/** A sentence with code between backticks. */
export function Prose({ of }: { of: string }): VNode {
  return <>{of.split("`").map((part, at) => (at % 2 === 1 ? <code translate={false}>{part}</code> : part))}</>;
}

/** With a `label` it may be long enough to scroll, so the keyboard can reach it. */
export function CodeBlock({ code, label }: { code: string; label?: string }): VNode {
  return (
    <section class="workshop-code" aria-label={label} tabIndex={label ? 0 : undefined}>
      <pre translate={false}>{code}</pre>
    </section>
  );
}

/** Passed or failed, by shape and by word as well as by colour. */
export function Tick({ passed }: { passed: boolean }): VNode {
  const label = useApp().text.say(passed ? "workshop.passed" : "workshop.not-yet");
  return (
    <b class={passed ? "workshop-tick tone-good" : "workshop-tick tone-bad"} role="img" aria-label={label}>
      {passed ? "✓" : "✗"}
    </b>
  );
}

export function PythonProgress(): VNode | null {
  const { text } = useApp();
  const share = usePythonProgress();
  if (share === null) return null;
  return (
    <label class="workshop-progress">
      {text.say(share < 1 ? "workshop.python.loading" : "workshop.python.starting")}
      <progress key={share < 1} {...(share < 1 && { value: share })} />
    </label>
  );
}

const SHOWN_CALLS = 8;

/** The latest calls that a game made to the student's rules, newest first. */
export function CallLog({ voice, log }: { voice: Voice; log: readonly LoggedCall[] }): VNode {
  const { text } = voice;
  const latest = log.slice(-SHOWN_CALLS).toReversed();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
    <div class="workshop-calls" role="log" aria-label={text.say("workshop.calls")} tabIndex={0}>
      {log.length === 0 && <p class="muted">{text.say("workshop.calls.none")}</p>}
      {latest.map(({ number, call }) => (
        <p key={number} class={call.verdict === "wrong" ? "workshop-differs" : undefined}>
          <Tick passed={call.verdict !== "wrong"} /> <Prose of={sayCall(voice, call)} />
        </p>
      ))}
    </div>
  );
}
