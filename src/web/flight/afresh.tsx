import type { VNode } from "preact";
import { useApp } from "../shell/app.ts";
import { Confirm } from "../ui/dialog.tsx";

/** Asks before a flight that is under way is given up. `onClose` is called on either answer. */
export function ConfirmAfresh({ onYes, onClose }: { onYes(): unknown; onClose(): void }): VNode {
  const { text } = useApp();
  const title = text.say("wings.list.afresh");
  function agree(): void {
    onClose();
    onYes();
  }
  return (
    <Confirm title={title} yes={title} onYes={agree} onClose={onClose}>
      <p>{text.say("wings.afresh.question")}</p>
    </Confirm>
  );
}
