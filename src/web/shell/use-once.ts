import { useRef } from "preact/hooks";
import { useApp } from "./app.ts";

/** A task for a button: a second press does nothing while the first is under way, and a failure is reported. */
export function useOnce<Inputs extends unknown[]>(
  task: (...inputs: Inputs) => Promise<unknown>,
): (...inputs: Inputs) => void {
  const { report } = useApp();
  const busy = useRef(false);
  return (...inputs) => {
    if (busy.current) return;
    busy.current = true;
    task(...inputs)
      .catch(report)
      .finally(() => (busy.current = false));
  };
}
