import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Words } from "../../text/text.ts";
import { AppContext, useApp } from "./app.ts";

/** Within it, `text` also knows the names and stories that a pack brought. */
export function WithWords({ words, children }: { words: Words | null; children: ComponentChildren }): VNode {
  const app = useApp();
  const text = useMemo(() => app.text.withWords(words), [app.text, words]);
  return <AppContext.Provider value={{ ...app, text }}>{children}</AppContext.Provider>;
}
