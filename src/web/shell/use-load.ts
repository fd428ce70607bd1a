import { useEffect, useState } from "preact/hooks";

export interface Load<T> {
  /** undefined until it has come. */
  value: T | undefined;
  error: unknown;
  /** Loads again, and shows the old value meanwhile. */
  reload(): void;
}

/** Loads when the component appears and when `inputs` change. Show it with `<Loaded>`. */
export function useLoad<T>(load: () => Promise<T>, inputs: readonly unknown[] = []): Load<T> {
  const [state, setState] = useState<Omit<Load<T>, "reload">>({ value: undefined, error: null });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setState({ value, error: null }),
      (error: unknown) => wanted && setState({ value: undefined, error }),
    );
    return () => {
      wanted = false;
    };
  }, [round, ...inputs]);
  return { ...state, reload: () => setRound((count) => count + 1) };
}
