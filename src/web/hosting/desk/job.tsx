import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { OnProgress } from "../../../play/files/tally.ts";
import { useApp } from "../../shell/app.ts";

/** A job of several requests, with a bar to show while it runs. Closing the tab meanwhile asks first. */
export function useJob(): {
  bar: VNode | null;
  run<Result>(total: number, job: (onProgress: OnProgress) => Promise<Result>): Promise<Result>;
} {
  const { text } = useApp();
  const [progress, setProgress] = useState<{ done: number; total: number } | null>(null);
  const isRunning = progress !== null;
  useEffect(() => {
    if (!isRunning) return;
    const ask = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [isRunning]);
  return {
    bar: progress && (
      <label class="job">
        <progress value={progress.done} max={progress.total} />
        {text.say("desk.job.progress", progress)}
      </label>
    ),
    run(total, job) {
      setProgress({ done: 0, total });
      return job((done, total) => setProgress({ done, total })).finally(() => setProgress(null));
    },
  };
}
