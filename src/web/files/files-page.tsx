import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ShelfRemoval, type ShelfRow, shelfRow } from "../../play/presenters/shelf.ts";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { DamagedPanel } from "./damaged-panel.tsx";
import { DownloadData } from "./download-data.tsx";
import { ImportDialog } from "./import-dialog.tsx";
import { SHELF_CHANGED } from "./import-file.ts";
import { SavesRisk } from "./saves-risk.tsx";
import { ShelfCard } from "./shelf-card.tsx";

export function FilesPage(): VNode {
  const { text, service, welcome, report, toast } = useApp();
  const shelf = useLoad(() => service.shelf());
  const picker = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState<File[] | null>(null);
  const [removing, setRemoving] = useState<ShelfRow | null>(null);
  const removal = removing?.removal;
  useEffect(() => {
    addEventListener(SHELF_CHANGED, shelf.reload);
    return () => removeEventListener(SHELF_CHANGED, shelf.reload);
  }, [shelf.reload]);

  function pick(input: HTMLInputElement): void {
    if (input.files?.length) setPicked([...input.files]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }

  async function remove({ run }: ShelfRemoval): Promise<void> {
    setRemoving(null);
    toast(await run(service).finally(shelf.reload));
  }

  return (
    <Page title={text.say("files.page.title")} land="forge">
      <Panel title={text.say("files.page.shelf")} class="stack">
        <p>{text.say("files.page.about")}</p>
        <div class="row">
          <Button kind="primary" icon="gi:open-folder" onClick={() => picker.current?.click()}>
            {text.say("files.page.choose")}
          </Button>
          <input ref={picker} type="file" multiple hidden onChange={(event) => pick(event.currentTarget)} />
        </div>
        <Loaded load={shelf}>
          {(items) =>
            items.length === 0 ? (
              <p class="muted">{text.say("files.page.empty")}</p>
            ) : (
              <div class="cards">
                {items.map((item) => {
                  const row = shelfRow(text, item);
                  return <ShelfCard key={row.id} row={row} onRemove={() => setRemoving(row)} />;
                })}
              </div>
            )
          }
        </Loaded>
      </Panel>
      <Panel title={text.say("files.page.data")} class="stack">
        <p>{text.say("files.page.data-about")}</p>
        {welcome.hosted && <p class="muted">{text.say("files.page.data-hosted")}</p>}
        <SavesRisk />
        <div class="row">
          <DownloadData />
          <Button onClick={() => picker.current?.click()}>{text.say("files.page.restore")}</Button>
        </div>
      </Panel>
      <DamagedPanel />
      {picked && <ImportDialog files={picked} onClose={() => setPicked(null)} />}
      {removing && removal && (
        <Confirm
          title={text.say("files.page.remove-named", { name: removing.name })}
          yes={removal.label}
          onYes={() => remove(removal).catch(report)}
          onClose={() => setRemoving(null)}
        >
          <p>{removal.question}</p>
        </Confirm>
      )}
    </Page>
  );
}
