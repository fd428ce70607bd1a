import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { type TextBox, WANTS_KEYS } from "./typing.ts";

type Typing = { box: TextBox; module: typeof import("./screen-keyboard.tsx") };

/** Opens the keyboard on the screen for whichever text box asks for it. */
export function Overlay(): VNode | null {
  const { report } = useApp();
  const [typing, setTyping] = useState<Typing | null>(null);
  useEffect(() => {
    const open = ({ target }: Event): unknown =>
      import("./screen-keyboard.tsx").then((module) => setTyping({ box: target as TextBox, module }), report);
    addEventListener(WANTS_KEYS, open);
    return () => removeEventListener(WANTS_KEYS, open);
  }, [report]);
  return typing && <typing.module.ScreenKeyboard box={typing.box} onClose={() => setTyping(null)} />;
}
