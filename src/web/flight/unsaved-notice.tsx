import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type FlightPresenter, SAVE_AGAIN_MS } from "../../play/presenters/flying/flight-presenter.ts";
import { Refused } from "../../play/service/refused.ts";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { Button } from "../ui/button.tsx";

/** An ordinary save is over long before this, and is not worth a word. */
const SLOW_MS = 1500;

/** Says so while a save is failing or slow, and keeps trying it. */
export function UnsavedNotice(props: { presenter: FlightPresenter; isStopped: boolean }): VNode | null {
  const { presenter, isStopped } = props;
  const { text } = useApp();
  const { failure, isSaved } = presenter;
  // As when a host has removed its challenge.
  const isGone = failure instanceof Refused && failure.kind === "missing";
  const isWaiting = isStopped && !isSaved;
  const [isSlow, setSlow] = useState(false);

  useEffect(() => {
    setSlow(false);
    const timer = isWaiting ? setTimeout(() => setSlow(true), SLOW_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isWaiting]);
  useEffect(() => {
    const timer = failure === null || isGone ? undefined : setInterval(() => presenter.save(), SAVE_AGAIN_MS);
    return () => clearInterval(timer);
  }, [presenter, failure === null, isGone]);

  if (failure === null && !(isWaiting && isSlow)) return null;
  return (
    <p class="notice" role="alert">
      {failure === null ? (
        text.say("wings.unsaved.waiting")
      ) : isGone ? (
        explain(text, failure)
      ) : (
        <>
          {text.say("wings.unsaved", { reason: explain(text, failure) })}{" "}
          <Button onClick={() => presenter.save()}>{text.say("wings.unsaved.again")}</Button>
        </>
      )}
    </p>
  );
}
