import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { RpgContent } from "../../rpg/content.ts";
import type { Words } from "../../text/text.ts";
import { AppContext, useApp } from "./app.ts";

interface WithWordsProps {
  words: Words | null;
  content?: RpgContent | null;
  children: ComponentChildren;
}

/** Within it, `text` knows the words and the content of the game in hand. */
export function WithWords({ words, content = null, children }: WithWordsProps): VNode {
  const app = useApp();
  const text = useMemo(() => app.text.withWords(words).withContent(content), [app.text, words, content]);
  return <AppContext.Provider value={{ ...app, text }}>{children}</AppContext.Provider>;
}
