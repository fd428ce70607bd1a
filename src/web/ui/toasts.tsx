import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

const SHOWN_MS = 6000;

/** One sentence at a time: a new one takes the place of the last. */
export function useToasts(): { toast(sentence: string): void; toasts: VNode | null } {
  const [shown, setShown] = useState<{ sentence: string; count: number } | null>(null);
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return {
    toast: (sentence) => setShown((last) => ({ sentence, count: (last?.count ?? 0) + 1 })),
    toasts: shown && (
      <p class="toast" key={shown.count}>
        {shown.sentence}
      </p>
    ),
  };
}
