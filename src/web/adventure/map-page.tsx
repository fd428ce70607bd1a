import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { confirmationFor, sceneKey } from "../../play/presenters/adventure/actions.ts";
import { MapPresenter, type Step } from "../../play/presenters/adventure/map-presenter.ts";
import type { GameService } from "../../play/service/api.ts";
import { contestName } from "../../play/service/community/contest-name.ts";
import { Refused } from "../../play/service/refused.ts";
import type { OpenMap } from "../../play/service/shapes.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import { placeName } from "../../text/rpg/names.ts";
import type { WingsCommand } from "../../wings/commands.ts";
import { RunEnd } from "../runs/report.tsx";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { WithWords } from "../shell/with-words.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Sign } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import type { Controls, Sheet } from "./last-turn.ts";
import { LazyFlight } from "./lazy-flight.tsx";
import { landOf, MapScreen } from "./map-screen.tsx";
import { OpenSheet } from "./menu-sheet.tsx";
import { Guide, Onward } from "./onward.tsx";

/** Keys pressed faster than they are answered wait their turn, up to this many. */
const MOST_WAITING = 3;

interface AdventureProps {
  opened: OpenMap;
  /** For a map that nothing keeps, as in the Workshop: its title, and the ways out of it. */
  unsaved?: { title: string; back: string; actions(): VNode };
}

export function Adventure({ opened, unsaved }: AdventureProps): VNode {
  const { text, service, sound, report } = useApp();
  const presenter = useMemo(() => new MapPresenter(service, opened), [service, opened]);
  const queue = useMemo(() => ({ waiting: 0, last: Promise.resolve() }), [presenter]);
  const [, setTurns] = useState(0);
  const [sheet, setSheet] = useState<Sheet | null>(null);
  const [asking, setAsking] = useState<{ question: string; command: RpgCommand } | null>(null);
  const { map, view } = presenter;
  const flight = useRef(view.flight);
  const [landings, setLandings] = useState(0);

  async function send(command: RpgCommand): Promise<Step> {
    const step = await presenter.send(command);
    if (step.type === "refused") sound("refuse");
    setTurns((count) => count + 1);
    return step;
  }

  /** A command is weighed against the view that it will meet, so a quick second key cannot slip past a warning. */
  function act(command: RpgCommand, sure = false): Promise<void> {
    if (queue.waiting >= MOST_WAITING) return queue.last;
    const scene = sceneKey(presenter.view);
    queue.waiting++;
    queue.last = queue.last
      .then(async () => {
        if (sceneKey(presenter.view) !== scene) return;
        const question = sure ? null : confirmationFor(text, presenter.map, command);
        if (question) setAsking({ question, command });
        else await send(command);
      })
      .catch(report)
      .finally(() => queue.waiting--);
    return queue.last;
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
  const flightPanel = flight.current && (
    <LazyFlight key={landings} snapshot={flight.current.snapshot} send={fly} onEnd={land} />
  );

  if (map.aftermath?.report && !flightPanel) return <RunEnd map={map} report={map.aftermath.report} />;

  const title = unsaved?.title ?? contestName(text, map) ?? placeName(text, view);
  const back = unsaved?.back ?? link(map.purpose === "daily" || map.purpose === "challenge" ? "daily" : "");
  return (
    <Page title={title} back={back} land={landOf(view)} tools={menu} fill>
      <MapScreen view={view} steps={presenter.log} controls={controls} flight={flightPanel}>
        {view.summary ? (unsaved?.actions() ?? <Onward map={map} />) : <Guide view={view} controls={controls} />}
      </MapScreen>
      {sheet && (
        <OpenSheet
          key={sheet}
          {...{ sheet, map, view }}
          steps={presenter.log}
          exits={unsaved?.actions()}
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

/** Each map of a run has an address of its own, and an earlier one leads on to where the run is now. */
async function mapAt(service: GameService, gameId: string): Promise<OpenMap> {
  try {
    return await service.openMap({ gameId });
  } catch (error) {
    if (!(error instanceof Refused) || error.kind !== "missing") throw error;
    return service.continueRun({ gameId });
  }
}

export function MapPage({ params }: PageProps): VNode {
  const { service } = useApp();
  const load = useLoad(() => mapAt(service, params.gameId ?? ""));
  if (!load.value) {
    return (
      <main class="page-body">
        <Loaded load={load} />
      </main>
    );
  }
  return (
    <WithWords words={load.value.words} content={load.value.content}>
      <Adventure opened={load.value} />
    </WithWords>
  );
}
