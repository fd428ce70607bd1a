import type { VNode } from "preact";
import { type HistoryRow, historyView } from "../../play/presenters/history.ts";
import { fromBase64 } from "../../play/service/base64.ts";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { OpenButton } from "./open-button.tsx";
import { saveReplay } from "./save.ts";
import "./replays.css";

function FinishedGame({ row: { entry, title, result, run } }: { row: HistoryRow }): VNode {
  const { text, service, report } = useApp();
  const { replayId, won, game } = entry;
  const save = (): Promise<void> =>
    service.replay({ replayId }).then(({ file }) => saveReplay(fromBase64(file)), report);
  return (
    <li class={won ? "history-won" : "history-lost"}>
      <a href={link(`${run ? "run/summary" : "replay"}/${encodeURIComponent(replayId)}`)}>
        <Icon name={game.kind === "wings" ? "gi:feather" : won ? "gi:laurels" : "gi:tombstone"} />
        <span>
          <strong>{title}</strong>
          <small>{result}</small>
        </span>
      </a>
      <Button kind="round" icon="gi:save-arrow" label={text.say("bots.history.save-one", { title })} onClick={save} />
    </li>
  );
}

export function HistoryPage(): VNode {
  const { text, service } = useApp();
  const load = useLoad(() => service.history());
  return (
    <Page title={text.say("menu.history")} narrow>
      <Loaded load={load}>
        {(entries) => {
          const { about, rows } = historyView(text, entries);
          return (
            <Panel>
              <p>{about}</p>
              <OpenButton />
              {rows.some(({ run }) => run) && (
                <Button icon="gi:podium" href={link("collection", { show: "records" })}>
                  {text.say("runs.records")}
                </Button>
              )}
              {rows.length > 0 && (
                <ol class="history">
                  {rows.map((row) => (
                    <FinishedGame key={row.entry.replayId} row={row} />
                  ))}
                </ol>
              )}
            </Panel>
          );
        }}
      </Loaded>
    </Page>
  );
}
