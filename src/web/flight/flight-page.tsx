import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type FlightWishes, FreeFlight, mazeChoiceOf } from "../../play/flying/free-flight.ts";
import { paceOf } from "../../play/flying/session.ts";
import type { Flight, MazeChoice } from "../../play/shapes.ts";
import { flightTitle } from "../../text/wings/records.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { useApp } from "../shell/app.ts";
import { link, type PageProps } from "../shell/routes.ts";
import { type Load, useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Share } from "../ui/share.tsx";
import { landOf } from "./art/colours.ts";
import { Cockpit } from "./cockpit.tsx";
import { challengeLink, flightLink, wishesIn } from "./links.ts";
import { unpackRows } from "./packed-rows.ts";

/** The address follows the flight without a new page, so that trying again is instant and Back leads to the list. */
function showInAddress(flight: Flight, wishes: FlightWishes): Flight {
  history.replaceState(history.state, "", flightLink(flight.gameId, wishes));
  return flight;
}

function Afterwards({ free, wishes }: { free: FreeFlight; wishes: FlightWishes }): VNode {
  const { text } = useApp();
  const { setup, replayId, pace, purpose, ranked } = free.flight;
  const isShareable = purpose === "own" && !wishes.packId;
  const challenge = isShareable && challengeLink(setup);
  const mazeId = setup.maze.type === "endless" ? setup.maze.type : free.session.view.maze.id;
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

function Flown({ first, wishes }: { first: Flight; wishes: FlightWishes }): VNode {
  const { play, text, report } = useApp();
  const [free, setFree] = useState(() => new FreeFlight(play, first, wishes));
  // The title and the land follow an endless flight from maze to maze.
  const [, setCleared] = useState(0);
  const isBusy = useRef(false);
  const { flight, session } = free;

  async function goOn(wish: "retry" | "next"): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    try {
      setFree(new FreeFlight(play, showInAddress(await free[wish](), wishes), wishes, wish === "retry"));
    } catch (error) {
      report(error);
    }
    isBusy.current = false;
  }

  const back = flight.purpose === "own" ? link("wings", { pack: wishes.packId }) : link("daily");
  const actions = (): VNode => (
    <>
      {free.leadsOn && (
        <Button kind="primary" icon="gi:play-button" onClick={() => goOn("next")}>
          {text.say("wings.do.next")}
        </Button>
      )}
      {free.canRetry && (
        <Button
          kind={session.view.status === "lost" ? "primary" : "plain"}
          icon="gi:clockwise-rotation"
          onClick={() => goOn("retry")}
        >
          {text.say("wings.do.retry")}
          <KeyCap action="retry" />
        </Button>
      )}
      <Button href={back}>{text.say("wings.do.leave")}</Button>
      {session.stage === "over" && <Afterwards free={free} wishes={wishes} />}
    </>
  );
  const title = flightTitle(text.withWords(flight.words), session.view, flight.purpose);
  return (
    <Page title={title} back={back} land={landOf(session.view)} fill>
      <Cockpit
        session={session}
        earlier={flight.earlierRecord}
        actions={actions}
        onMaze={setCleared}
        retry={() => free.canRetry && goOn("retry")}
      />
    </Page>
  );
}

function Arriving({ load, wishes }: { load: Load<Flight>; wishes: FlightWishes }): VNode {
  const { text } = useApp();
  if (load.value) return <Flown first={load.value} wishes={wishes} />;
  return (
    <Page title={text.say("menu.wings")} back={link("wings")}>
      <Loaded load={load} />
    </Page>
  );
}

export function FlightPage({ params, query }: PageProps): VNode {
  const { play } = useApp();
  const load = useLoad(() => play.openFlight({ gameId: params.gameId ?? "" }));
  return <Arriving load={load} wishes={wishesIn(query)} />;
}

/** Starts a flight in the maze that the address names, or carries. */
export function TakeoffPage({ query }: PageProps): VNode {
  const { play, settings } = useApp();
  const wishes = wishesIn(query);
  const load = useLoad(async () => {
    const rows = query.get("rows");
    const maze: MazeChoice =
      rows === null
        ? mazeChoiceOf(query.get("maze") ?? wingsContent.mazes[0]?.id ?? "")
        : { type: "rows", rows: unpackRows(rows) };
    const flight = await play.startFlight({ ...wishes, maze, pace: paceOf(settings), resume: !query.has("afresh") });
    return showInAddress(flight, wishes);
  });
  return <Arriving load={load} wishes={wishes} />;
}
