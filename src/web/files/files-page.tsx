import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ShelfItem } from "../../play/files/api.ts";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Arrivals } from "./arrivals.tsx";
import { SHELF_CHANGED } from "./bring.ts";
import { saveFile } from "./save-file.ts";
import { ShelfCard } from "./shelf-card.tsx";

export function FilesPage(): VNode {
  const { text, play, welcome, report, toast } = useApp();
  const shelf = useLoad(() => play.shelf());
  const picker = useRef<HTMLInputElement>(null);
  const [picked, setPicked] = useState<File[] | null>(null);
  const [leaving, setLeaving] = useState<ShelfItem | null>(null);
  useEffect(() => {
    addEventListener(SHELF_CHANGED, shelf.reload);
    return () => removeEventListener(SHELF_CHANGED, shelf.reload);
  }, [shelf.reload]);

  function pick(input: HTMLInputElement): void {
    if (input.files?.length) setPicked([...input.files]);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }

  async function remove({ id, name }: ShelfItem): Promise<void> {
    setLeaving(null);
    await play.removeFromShelf({ itemId: id }).finally(shelf.reload);
    toast(text.say("files.shelf.removed", { name }));
  }

  async function download(): Promise<void> {
    const { file } = await play.downloadData();
    saveFile(`marcel-${new Date().toISOString().slice(0, 10)}.json`, new Blob([file], { type: "application/json" }));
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
                {items.map((item) => (
                  <ShelfCard key={item.id} item={item} onRemove={() => setLeaving(item)} />
                ))}
              </div>
            )
          }
        </Loaded>
      </Panel>
      <Panel title={text.say("files.page.data")} class="stack">
        <p>{text.say("files.page.data-about")}</p>
        {welcome.hosted && <p class="muted">{text.say("files.page.data-hosted")}</p>}
        <div class="row">
          <Button icon="gi:save-arrow" onClick={() => download().catch(report)}>
            {text.say("files.page.download")}
          </Button>
          <Button onClick={() => picker.current?.click()}>{text.say("files.page.restore")}</Button>
        </div>
      </Panel>
      {picked && <Arrivals files={picked} onClose={() => setPicked(null)} />}
      {leaving && (
        <Confirm
          title={text.say("files.page.remove-named", { name: leaving.name })}
          yes={text.say("files.page.remove")}
          onYes={() => remove(leaving).catch(report)}
          onClose={() => setLeaving(null)}
        >
          <p>{text.say("files.page.remove-ask", { name: leaving.name })}</p>
        </Confirm>
      )}
    </Page>
  );
}
