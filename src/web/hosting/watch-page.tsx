import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Sighting } from "../../play/client/protocol.ts";
import { Refused } from "../../play/service/refused.ts";
import { playerName } from "../../text/hosting/boards.ts";
import { SpectatorView } from "../adventure/spectator-view.tsx";
import { Gate } from "../home/gate.tsx";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { backTo } from "./board-address.ts";
import { usePolled } from "./use-polled.ts";

const FOLLOW_MS = 2000;

export function WatchPage({ params, query }: PageProps): VNode {
  const { text, service, remote, profile } = useApp();
  const [gameId, setGameId] = useState(params.gameId ?? "");
  const [seen, see] = useState<Sighting | null>(null);
  const [lost, lose] = useState<Refused | null>(null);
  useEffect(() => {
    lose(remote ? null : new Refused("missing", "hosting.watch.missing"));
    return remote?.watch(gameId, { see, lose });
  }, [gameId, profile?.id]);

  const playerId = seen?.map.playerId;
  const current = usePolled(async () => (playerId ? service.currentMap({ playerId }) : null), FOLLOW_MS).value?.gameId;
  useEffect(() => {
    if (!current) return;
    setGameId(current);
    history.replaceState(history.state, "", link(`watch/${current}`, { from: query.get("from") }));
  }, [current]);

  if (lost && !profile && (lost.kind === "signed-out" || lost.kind === "forbidden")) return <Gate />;
  const back = backTo(query, remote ? "live" : "");
  // The end of a map stays on show until its player's next one can be watched.
  if (seen && (!lost || seen.map.view.status !== "playing")) {
    const { player, view, words, content } = seen.map;
    const title = text.say("hosting.watch.title", { name: playerName(text, player) });
    return (
      <Page fill title={title} land={view.journey?.land} back={back}>
        <SpectatorView key={seen.map.gameId} view={view} events={seen.events} words={words} content={content} />
      </Page>
    );
  }
  return (
    <Page narrow title={text.say("hosting.live")} land="fen" back={back}>
      {lost ? (
        <Panel>
          <p role="alert">{explain(text, lost)}</p>
          {lost.kind === "forbidden" && (
            <Button kind="primary" href={link("daily")}>
              {text.say("menu.daily")}
            </Button>
          )}
          {remote && <Button href={back}>{text.say("hosting.watch.others")}</Button>}
        </Panel>
      ) : (
        <Loaded load={{ value: undefined, error: null, reload() {} }} />
      )}
    </Page>
  );
}
