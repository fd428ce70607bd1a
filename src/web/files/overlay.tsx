import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useApp } from "../shell/app.ts";
import "./overlay.css";

type Dropped = { files: File[]; dialog: typeof import("./import-dialog.tsx") };

const carriesFiles = (event: DragEvent): boolean => event.dataTransfer?.types.includes("Files") ?? false;

/** Takes files that are dropped anywhere, unless the page under them has taken them itself. */
export function Overlay(): VNode {
  const { text, report, loadContent } = useApp();
  const [isOver, setOver] = useState(false);
  const [dropped, setDropped] = useState<Dropped | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const on = (type: "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void): void =>
      addEventListener(type, (event) => carriesFiles(event) && handle(event), { signal: listening.signal });
    on("dragover", (event) => {
      setOver(!event.defaultPrevented);
      event.preventDefault();
    });
    on("dragleave", (event) => event.relatedTarget === null && setOver(false));
    on("drop", (event) => {
      setOver(false);
      if (event.defaultPrevented) return;
      event.preventDefault();
      const files = [...(event.dataTransfer?.files ?? [])];
      Promise.all([import("./import-dialog.tsx"), loadContent()]).then(
        ([dialog]) => setDropped({ files, dialog }),
        report,
      );
    });
    return () => listening.abort();
  }, [report]);

  return (
    <>
      {dropped && <dropped.dialog.ImportDialog files={dropped.files} onClose={() => setDropped(null)} />}
      {isOver && (
        <div class="drop-veil">
          <p class="panel">{text.say("files.page.drop")}</p>
        </div>
      )}
    </>
  );
}
