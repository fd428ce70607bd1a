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
  currentTarget.scrollTo(0, 0);
}

/** A button that copies the address of a page, or some lines of text, and shows it too: plain HTTP has no clipboard. */
export function Share({ label, ...what }: { label: string } & ({ href: string } | { lines: string[] })): VNode {
  const isLink = "href" in what;
  const shared = isLink ? shareable(what.href) : what.lines.join("\n");
  const { text } = useApp();
  const [state, setState] = useState<"closed" | "shown" | "copied">("closed");
  function share(): void {
    setState("shown");
    navigator.clipboard?.writeText(shared).then(
      () => setState((now) => (now === "shown" ? "copied" : now)),
      () => {},
    );
  }
  return (
    <>
      <Button icon={isLink ? "gi:linked-rings" : "gi:quill-ink"} onClick={share}>
        {label}
      </Button>
      {state !== "closed" && (
        <Dialog title={label} onClose={() => setState("closed")}>
          <Field
            label={text.say(isLink ? "web.share.link" : "runs.share.summary")}
            value={shared}
            rows={isLink ? undefined : 9}
            onChange={() => {}}
            onFocus={selectWhole}
            readOnly
            autofocus
          />
          <p role="status">
            {isLink
              ? text.say(state === "copied" ? "web.share.copied" : "web.share.copy")
              : text.say("runs.share.state", { state })}
          </p>
        </Dialog>
      )}
    </>
  );
}
