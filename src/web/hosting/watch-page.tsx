import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Refused } from "../../play/refused.ts";
import type { Sighting } from "../../play/remote/protocol.ts";
import { playerName } from "../../text/hosting/boards.ts";
import { Spectacle } from "../adventure/spectacle.tsx";
import { Gate } from "../home/gate.tsx";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";

export function WatchPage({ params: { gameId = "" } }: PageProps): VNode {
  const { text, remote, profile } = useApp();
  const [seen, see] = useState<Sighting | null>(null);
  const [lost, lose] = useState<Refused | null>(null);
  useEffect(() => {
    see(null);
    lose(remote ? null : new Refused("missing", "hosting.watch.missing"));
    return remote?.watch(gameId, { see, lose });
  }, [gameId, profile?.id]);

  if (lost && !profile && (lost.kind === "signed-out" || lost.kind === "forbidden")) return <Gate />;
  const back = link(remote ? "live" : "");
  // The end of a map stays on show after its player has gone on to the next.
  if (seen && (!lost || seen.map.view.status !== "playing")) {
    const { player, view, words } = seen.map;
    const title = text.say("hosting.watch.title", { name: playerName(text, player) });
    return (
      <Page fill title={title} land={view.journey?.land} back={back}>
        <Spectacle view={view} events={seen.events} words={words} />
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
