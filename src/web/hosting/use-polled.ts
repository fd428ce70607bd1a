import { useEffect, useRef, useState } from "preact/hooks";
import { type Load, useLoad } from "../shell/use-load.ts";

/** Loads like `useLoad`, and again every so often while the tab is in sight. It never has two requests under way. */
export function usePolled<T>(load: () => Promise<T>, everyMs: number, inputs: readonly unknown[] = []): Load<T> {
  const waiting = useRef(0);
  const loaded = useLoad(() => {
    waiting.current++;
    return load().finally(() => waiting.current--);
  }, inputs);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || waiting.current > 0 || loaded.reload(), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return loaded;
}

/** The server's time, each second, given a reading of its clock. A school computer's own is often wrong. */
export function useServerTime(reading: number): number {
  const [elapsed, setElapsed] = useState({ reading, ms: 0 });
  useEffect(() => {
    const began = Date.now();
    const timer = setInterval(() => setElapsed({ reading, ms: Date.now() - began }), 1000);
    return () => clearInterval(timer);
  }, [reading]);
  return reading + (elapsed.reading === reading ? elapsed.ms : 0);
}
