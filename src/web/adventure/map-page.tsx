import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { confirmationFor } from "../../play/adventure/actions.ts";
import { MapSession, type Step } from "../../play/adventure/session.ts";
import { contestName } from "../../play/community/contest-name.ts";
import type { OpenMap } from "../../play/shapes.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { placeName } from "../../text/rpg/names.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { WithWords } from "../shell/with-words.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Sign } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Aloft } from "./aloft.tsx";
import type { Controls, Sheet } from "./beat.ts";
import { OpenSheet } from "./menu-sheet.tsx";
import { Guide, Onward } from "./onward.tsx";
import { landOf, Table } from "./table.tsx";

/** Keys pressed faster than they are answered wait their turn, up to this many. */
const MOST_WAITING = 3;

function Adventure({ opened }: { opened: OpenMap }): VNode {
  const { text, play, sound, report } = useApp();
  const session = useMemo(() => new MapSession(play, opened), [play, opened]);
  const line = useMemo(() => ({ waiting: 0, last: Promise.resolve() }), [session]);
  const [, setTurns] = useState(0);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [asking, setAsking] = useState<{ question: string; command: RpgCommand } | null>(null);
  const { map, view } = session;
  const flight = useRef(view.flight);
  const [landings, setLandings] = useState(0);

  async function send(command: RpgCommand): Promise<Step> {
    const step = await session.send(command);
    if (step.type === "refused") sound("refuse");
    setTurns((count) => count + 1);
    return step;
  }

  /** A command is weighed against the view that it will meet, so a quick second key cannot slip past a warning. */
  function act(command: RpgCommand, sure = false): Promise<void> {
    if (line.waiting >= MOST_WAITING) return line.last;
    const { phase } = session.view;
    line.waiting++;
    line.last = line.last
      .then(async () => {
        if (session.view.phase !== phase) return;
        const question = sure ? null : confirmationFor(text, session.view, command);
        if (question) setAsking({ question, command });
        else await send(command);
      })
      .catch(report)
      .finally(() => line.waiting--);
    return line.last;
  }

  const controls: Controls = { act, open: setSheet };
  const menu = (
    <Button kind="round" label={text.say("menu.action.menu")} onClick={() => setSheet("menu")}>
      <Sign name="menu" />
    </Button>
  );
  // A flight stays on show after its end, until the player has seen how it went.
  flight.current ??= view.flight;
  async function fly(moves: WingsCommand[]): Promise<void> {
    // Moves that were not played came after another window's, and the flight starts again from where that one is.
    if ((await send({ type: "fly", moves })).type !== "played") land();
  }
  function land(): void {
    flight.current = null;
    setLandings((count) => count + 1);
  }
  const aloft = flight.current && <Aloft key={landings} snapshot={flight.current.snapshot} send={fly} onEnd={land} />;

  const title = contestName(text, map.purpose) ?? placeName(text, view);
  const back = link(map.purpose === "daily" || map.purpose === "challenge" ? "daily" : "");
  return (
    <Page title={title} back={back} land={landOf(view)} tools={menu} fill>
      <Table view={view} steps={session.log} controls={controls} aloft={aloft}>
        {view.summary ? <Onward map={map} /> : <Guide view={view} controls={controls} />}
      </Table>
      {sheet && (
        <OpenSheet
          key={sheet}
          {...{ sheet, map, view }}
          open={setSheet}
          onClose={() => setSheet(null)}
          act={(command) => {
            setSheet(null);
            act(command);
          }}
        />
      )}
      {asking && (
        <Confirm
          title={text.say("web.confirm")}
          yes={text.say("menu.yes")}
          onClose={() => setAsking(null)}
          onYes={() => {
            setAsking(null);
            act(asking.command, true);
          }}
        >
          <p>{asking.question}</p>
        </Confirm>
      )}
    </Page>
  );
}

export function MapPage({ params }: PageProps): VNode {
  const { play } = useApp();
  const load = useLoad(() => play.openMap({ gameId: params.gameId ?? "" }));
  if (!load.value) {
    return (
      <main class="page-body">
        <Loaded load={load} />
      </main>
    );
  }
  return (
    <WithWords words={load.value.words}>
      <Adventure opened={load.value} />
    </WithWords>
  );
}
