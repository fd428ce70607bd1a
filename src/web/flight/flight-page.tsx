import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { type FlightChoices, FreeFlight, mazeChoiceOf } from "../../play/presenters/flying/free-flight.ts";
import { withRanking } from "../../play/service/community/contest-name.ts";
import type { Flight, MazeChoice } from "../../play/service/shapes.ts";
import { flightTitle } from "../../text/wings/records.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { useApp } from "../shell/app.ts";
import { remembered } from "../shell/device.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { type Load, useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Share } from "../ui/share.tsx";
import { ConfirmAfresh } from "./afresh.tsx";
import { landOf } from "./art/colours.ts";
import { FlightScreen } from "./flight-screen.tsx";
import { challengeLink, choicesIn, flightLink, raceLink } from "./links.ts";
import { unpackRows } from "./packed-rows.ts";

/** The address follows the flight without a new page, so that trying again is instant and Back leads to the list. */
function showInAddress(flight: Flight, choices: FlightChoices): Flight {
  history.replaceState(history.state, "", flightLink(flight.gameId, choices));
  return flight;
}

function Afterwards({ free, choices }: { free: FreeFlight; choices: FlightChoices }): VNode {
  const { text } = useApp();
  const { setup, replayId, pace, purpose, ranked } = free.flight;
  const isShareable = purpose === "own" && !choices.packId;
  const challenge = isShareable && challengeLink(setup);
  const mazeId = setup.maze.type === "endless" ? setup.maze.type : free.presenter.view.maze.id;
  return (
    <>
      {replayId && (
        <Button
          icon="gi:film-projector"
          href={link(`replay/${replayId}`)}
          kind="round"
          label={text.say("wings.do.replay")}
        />
      )}
      {replayId && purpose === "own" && setup.maze.type === "built-in" && (
        <Button
          icon="gi:ghost"
          href={raceLink({ mazeId: setup.maze.id }, choices)}
          kind="round"
          label={text.say("ghost.race.best")}
        />
      )}
      {ranked && isShareable && (
        <Button
          icon="gi:podium"
          href={link("boards", { maze: mazeId, pace })}
          kind="round"
          label={text.say("wings.do.board")}
        />
      )}
      {challenge && <Share label={text.say("wings.do.challenge")} href={challenge} />}
    </>
  );
}

function Flown({ first, choices }: { first: Flight; choices: FlightChoices }): VNode {
  const { service, text, report, settings } = useApp();
  const open = (flight: Flight, brisk = false): FreeFlight =>
    new FreeFlight(service, flight, choices, brisk, remembered(`unsaved:${flight.gameId}`));
  const [free, setFree] = useState(() => open(first));
  const [asking, setAsking] = useState(false);
  // The title and the land follow an endless flight from maze to maze.
  const [, setCleared] = useState(0);
  const isBusy = useRef(false);
  const { flight, presenter } = free;
  useEffect(() => void free.meetGhost().catch(report), [free]);

  async function goOn(wish: "retry" | "next"): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      setFree(open(showInAddress(await free[wish](paceOf(settings)), choices), wish === "retry"));
    } catch (error) {
      report(error);
    }
    isBusy.current = false;
  }

  const retry = (): unknown => (presenter.isUnderWay ? setAsking(true) : goOn("retry"));

  const back = flight.purpose === "own" ? link("wings", { pack: choices.packId }) : link("daily");
  const actions = (): VNode => (
    <>
      {free.leadsOn && (
        <Button kind="primary" icon="gi:play-button" onClick={() => goOn("next")}>
          {text.say("wings.do.next")}
        </Button>
      )}
      {free.canRetry && (
        <Button
          kind={presenter.view.status === "lost" ? "primary" : "plain"}
          icon="gi:clockwise-rotation"
          onClick={retry}
        >
          {text.say("wings.do.retry")}
          <KeyCap action="retry" />
        </Button>
      )}
      <Button href={back}>{text.say("wings.do.leave")}</Button>
      {flight.locked && <small>{text.say("wings.locked.visit")}</small>}
      {presenter.phase === "over" && <Afterwards free={free} choices={choices} />}
    </>
  );
  const title = withRanking(text, flightTitle(text.withWords(flight.words), presenter.view, flight.purpose), flight);
  return (
    <Page title={title} back={back} land={landOf(presenter.view)} fill>
      <FlightScreen
        presenter={presenter}
        earlier={flight.earlierRecord}
        starless={flight.locked}
        feats={() => free.flight.feats}
        actions={actions}
        onMaze={setCleared}
        retry={() => free.canRetry && retry()}
      />
      {asking && <ConfirmAfresh onYes={() => goOn("retry")} onClose={() => setAsking(false)} />}
    </Page>
  );
}

function Arriving({ load, choices }: { load: Load<Flight>; choices: FlightChoices }): VNode {
  const { text } = useApp();
  if (load.value) return <Flown first={load.value} choices={choices} />;
  return (
    <Page title={text.say("menu.wings")} back={link("wings")}>
      <Loaded load={load} />
    </Page>
  );
}

export function FlightPage({ params, query }: PageProps): VNode {
  const { service } = useApp();
  const load = useLoad(() => service.openFlight({ gameId: params.gameId ?? "" }));
  return <Arriving load={load} choices={choicesIn(query)} />;
}

/** Starts a flight in the maze that the address names, or carries. */
export function StartFlightPage({ query }: PageProps): VNode {
  const { service, settings } = useApp();
  const choices = choicesIn(query);
  const load = useLoad(async () => {
    const rows = query.get("rows");
    const maze: MazeChoice =
      rows === null
        ? mazeChoiceOf(query.get("maze") ?? wingsContent.mazes[0]?.id ?? "")
        : { type: "rows", rows: unpackRows(rows) };
    const flight = await service.startFlight({
      packId: choices.packId,
      seed: choices.seed,
      maze,
      pace: paceOf(settings),
      resume: true,
    });
    return showInAddress(flight, choices);
  });
  return <Arriving load={load} choices={choices} />;
}
