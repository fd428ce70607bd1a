import { useEffect, useRef, useState } from "preact/hooks";
import { checkLesson, failedChecksOf, type LessonCheck } from "../../workshop/check.ts";
import type { LessonId } from "../../workshop/ids.ts";
import type { Runner } from "../../workshop/sandbox/runner.ts";
import type { SavedCode } from "./saved-code.ts";

export interface Checked {
  code: string;
  check: LessonCheck;
}

export interface Checking {
  /** The last run that ended. */
  result: Checked | null;
  isRunning: boolean;
  /** The language could not be loaded. */
  error: unknown;
  /** Runs the code after `delay` milliseconds, in place of any run that is waiting or under way. */
  run(code: string, delay?: number): void;
  stop(): void;
}

export function useCheck(runner: Runner, id: LessonId, saved: SavedCode): Checking {
  const [state, setState] = useState<Omit<Checking, "run" | "stop">>({ result: null, isRunning: false, error: null });
  const current = useRef<AbortController | null>(null);
  useEffect(() => () => current.current?.abort(), []);

  async function check(code: string, signal: AbortSignal): Promise<void> {
    if (signal.aborted) return;
    setState((now) => ({ ...now, isRunning: true, error: null }));
    try {
      const checked = await checkLesson(runner, id, code, signal);
      if (signal.aborted) return;
      saved.report(code, failedChecksOf(checked));
      setState({ result: { code, check: checked }, isRunning: false, error: null });
    } catch (error) {
      if (!signal.aborted) setState((now) => ({ ...now, isRunning: false, error }));
    }
  }

  return {
    ...state,
    run(code, delay = 0) {
      current.current?.abort();
      current.current = new AbortController();
      setTimeout(check, delay, code, current.current.signal);
    },
    stop() {
      current.current?.abort();
      setState((now) => ({ ...now, isRunning: false }));
    },
  };
}
