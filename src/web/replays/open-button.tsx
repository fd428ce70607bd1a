import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { watchFile } from "./opened.ts";

export function OpenButton(): VNode {
  const { text } = useApp();
  const input = useRef<HTMLInputElement>(null);
  function pick({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    if (file) watchFile(file);
    currentTarget.value = "";
  }
  return (
    <div class="row">
      <input ref={input} type="file" hidden onChange={pick} />
      <Button icon="gi:open-folder" onClick={() => input.current?.click()}>
        {text.say("bots.history.open")}
      </Button>
    </div>
  );
}
