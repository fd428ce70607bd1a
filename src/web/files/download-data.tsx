import type { VNode } from "preact";
import { useApp } from "../shell/app.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { saveFile } from "./save-file.ts";

/** The button that downloads everything of the player's as one file. */
export function DownloadData({ onDone }: { onDone?(): void }): VNode {
  const { text, service, toast } = useApp();
  const download = useOnce(async () => {
    const { file, replaysLeftOut: count } = await service.downloadData();
    if (count > 0) toast(text.say("upkeep.backup.replays-left-out", { count }));
    saveFile(`marcel-${new Date().toISOString().slice(0, 10)}.json`, new Blob([file], { type: "application/json" }));
    onDone?.();
  });
  return (
    <Button icon="gi:save-arrow" onClick={() => download()}>
      {text.say("files.page.download")}
    </Button>
  );
}
