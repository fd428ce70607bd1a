import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import { shareable } from "../shell/routes.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
import { Field } from "./field.tsx";

/** Ready to be copied, and showing its start: the end of a link says nothing of where it leads. */
function selectWhole({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
  currentTarget.setSelectionRange(0, currentTarget.value.length, "backward");
  currentTarget.scrollLeft = 0;
}

/** A button that copies the address of a page, and shows it too: plain HTTP has no clipboard. */
export function Share({ label, href }: { label: string; href: string }): VNode {
  const { text } = useApp();
  const [state, setState] = useState<"shut" | "shown" | "copied">("shut");
  function share(): void {
    setState("shown");
    navigator.clipboard?.writeText(shareable(href)).then(
      () => setState((now) => (now === "shown" ? "copied" : now)),
      () => {},
    );
  }
  return (
    <>
      <Button icon="gi:linked-rings" onClick={share}>
        {label}
      </Button>
      {state !== "shut" && (
        <Dialog title={label} onClose={() => setState("shut")}>
          <Field
            label={text.say("web.share.link")}
            value={shareable(href)}
            onChange={() => {}}
            onFocus={selectWhole}
            readOnly
            autofocus
          />
          <p role="status">{text.say(state === "copied" ? "web.share.copied" : "web.share.copy")}</p>
        </Dialog>
      )}
    </>
  );
}
