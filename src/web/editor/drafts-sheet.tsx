import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { unpackRows } from "../flight/packed-rows.ts";
import { Thumbnail } from "../flight/stills.tsx";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { type Rows, squaredOff } from "./drafting.ts";
import { keptDrafts, swapDraft } from "./kept-drafts.ts";

/** The mazes that were drawn on this device, the latest first. */
export function DraftsSheet({ onOpen, onClose }: { onOpen(rows: Rows): void; onClose(): void }): VNode {
  const { text } = useApp();
  const [deleting, setDeleting] = useState<{ packed: string; n: number } | null>(null);
  const drafts = useMemo(
    () => keptDrafts().map((packed, index) => ({ packed, n: index + 1, rows: squaredOff(unpackRows(packed)) })),
    [deleting],
  );
  if (deleting) {
    const title = text.say("wings.editor.drafts.delete", { n: deleting.n });
    const remove = (): void => {
      swapDraft(deleting.packed, null);
      setDeleting(null);
    };
    return (
      <Confirm title={title} yes={title} onYes={remove} onClose={() => setDeleting(null)}>
        <p>{text.say("wings.editor.drafts.question")}</p>
      </Confirm>
    );
  }
  return (
    <Dialog title={text.say("wings.editor.drafts")} onClose={onClose}>
      <p>{text.say("wings.editor.drafts.about")}</p>
      <ul class="editor-drafts">
        {drafts.map(({ packed, n, rows }) => (
          <li key={packed}>
            <Button label={text.say("wings.editor.drafts.open", { n })} onClick={() => onOpen(rows)}>
              <Thumbnail rows={rows} land="meadow" />
            </Button>
            <Button
              kind="round"
              icon="gi:trash-can"
              label={text.say("wings.editor.drafts.delete", { n })}
              onClick={() => setDeleting({ packed, n })}
            />
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
