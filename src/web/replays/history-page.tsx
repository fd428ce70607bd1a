import type { VNode } from "preact";
import { historyWords } from "../../play/adventure/menus.ts";
import { fromBase64 } from "../../play/base64.ts";
import { LIMITS } from "../../play/limits.ts";
import type { HistoryEntry } from "../../play/shapes.ts";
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

function Entry({ entry }: { entry: HistoryEntry }): VNode {
  const { text, play, report } = useApp();
  const { replayId, won, game } = entry;
  const { title, result } = historyWords(text, entry);
  const save = (): Promise<void> => play.replay({ replayId }).then(({ file }) => saveReplay(fromBase64(file)), report);
  return (
    <li class={won ? "history-won" : "history-lost"}>
      <a href={link(`replay/${encodeURIComponent(replayId)}`)}>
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
  const { text, play } = useApp();
  const load = useLoad(() => play.history());
  return (
    <Page title={text.say("menu.history")} narrow>
      <Loaded load={load}>
        {(entries) => (
          <Panel>
            <p>
              {entries.length > 0
                ? text.say("bots.history.about", { kept: LIMITS.replays })
                : text.say("menu.history.empty")}
            </p>
            <OpenButton />
            {entries.length > 0 && (
              <ol class="history">
                {entries.map((entry) => (
                  <Entry key={entry.replayId} entry={entry} />
                ))}
              </ol>
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
