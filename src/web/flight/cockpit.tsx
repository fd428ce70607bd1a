import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DIRECTIONS } from "../../kernel/grid.ts";
import type { FlightSession } from "../../play/flying/session.ts";
import type { MazeRecord } from "../../play/shapes.ts";
import { describeFlight, flightStatus } from "../../text/wings/around.ts";
import { sayFlightEvents } from "../../text/wings/events.ts";
import { flightResult, flightRulesText } from "../../text/wings/records.ts";
import { TEMPERAMENTS } from "../../wings/content.ts";
import { useApp } from "../shell/app.ts";
import { explain } from "../shell/explain.ts";
import { useKeys } from "../shell/keys.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Panel } from "../ui/page.tsx";
import { Pad, useSteeringKey, useSwipe } from "./controls.tsx";
import { Figures, Goals, Habits } from "./figures.tsx";
import { Sky, shapeOf } from "./sky.tsx";
import { useFlight } from "./use-flight.ts";

interface CockpitProps {
  session: FlightSession;
  /** The record to beat, and whether there are stars to earn. */
  earlier?: MazeRecord | null;
  starless?: boolean;
  /** Called when an endless flight comes to its next maze. */
  onMaze?(cleared: number): void;
  /** Answers the key for trying again. */
  retry?(): unknown;
  /** The buttons offered when the flight is paused or over. The first gets the focus at the end. */
  actions(): ComponentChildren;
}

export function Help({ onClose }: { onClose(): void }): VNode {
  const { text } = useApp();
  return (
    <Dialog title={text.say("wings.help.title")} onClose={onClose}>
      {[...flightRulesText(text), text.say("wings.help.touch")].map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <Habits temperaments={TEMPERAMENTS} />
    </Dialog>
  );
}

/** A flight in the player's hands: the maze, its figures, and every way to steer. */
export function Cockpit({ session, earlier = null, starless, onMaze, retry, actions }: CockpitProps): VNode {
  const { text } = useApp();
  const { scatter, told, notice, shoot } = useFlight(session);
  const swiping = useSwipe(session, notice);
  const steerBy = useSteeringKey(session, notice);
  const [helping, setHelping] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const { view, stage, pace, failure } = session;
  const isStopped = stage === "paused" || stage === "over";

  function help(): void {
    session.pause();
    setHelping(true);
  }
  useKeys("flight", (action, event) => {
    const direction = DIRECTIONS.find((each) => each === action);
    if (direction) steerBy(direction, event);
    else if (action === "wait") notice(session.hover());
    else if (action === "help") help();
    else if (action === "retry") return session.isResting && !event.repeat && retry?.();
    else if (session.stage === "paused") session.resume();
    else session.pause();
  });
  useLayoutEffect(() => {
    const first = root.current?.querySelector<HTMLElement>(".flight-actions :is(button, a)");
    (first ?? root.current)?.focus({ preventScroll: true });
  }, [isStopped, session]);

  useLayoutEffect(() => onMaze?.(view.cleared ?? 0), [view.cleared]);

  const result = stage === "over" ? flightResult(text, view, earlier) : null;
  const banners = { countdown: text.number(session.count), paused: text.say("wings.paused"), flying: null };
  const banner = stage === "over" ? scatter === 1 && result?.title : banners[stage];
  const around = pace === "step" && !result ? describeFlight(text, view, session.fatalMoves()) : [];
  const spoken = result
    ? [result.title, ...result.lines]
    : pace === "step"
      ? [...sayFlightEvents(text, told), ...around]
      : [];

  return (
    <div class="flight" data-stage={stage} ref={root} tabIndex={-1} {...swiping}>
      <Figures view={view} scatter={scatter} />
      <Sky shoot={shoot} label={flightStatus(text, view)} shape={shapeOf(view)}>
        {banner && (
          <p key={banner} class={`flight-banner flight-banner-${stage}`} aria-hidden="true">
            {banner}
          </p>
        )}
      </Sky>
      <p class="unseen" role="status">
        {spoken.join(" ")}
      </p>
      <div class="flight-side">
        {isStopped ? (
          <Panel title={result?.title ?? text.say("wings.paused")}>
            <div class="row flight-actions">
              {stage === "paused" && (
                <Button kind="primary" icon="gi:play-button" onClick={() => session.resume()}>
                  {text.say("wings.do.resume")}
                  <KeyCap action="pause" />
                </Button>
              )}
              {actions()}
            </div>
            {result?.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
            {!starless && <Goals view={view} />}
          </Panel>
        ) : (
          <>
            <Panel class="flight-guide">
              <p class="row flight-keys">
                <span>
                  {DIRECTIONS.map((direction) => (
                    <KeyCap key={direction} action={direction} />
                  ))}{" "}
                  {text.say("wings.do.fly")}
                </span>
                <span>
                  <KeyCap action={pace === "step" ? "wait" : "pause"} />{" "}
                  {text.say(pace === "step" ? "wings.do.hover" : "wings.do.pause")}
                </span>
              </p>
              <Habits temperaments={view.eagles.map(({ temperament }) => temperament)} />
              {!starless && <Goals view={view} />}
            </Panel>
            <Pad session={session} notice={notice} />
            <div class="flight-tools">
              {pace !== "step" && (
                <Button
                  kind="round"
                  icon="gi:pause-button"
                  label={text.say("wings.do.pause")}
                  onClick={() => session.pause()}
                />
              )}
              <Button kind="round" icon="gi:help" label={text.say("wings.do.help")} onClick={help} />
            </div>
          </>
        )}
        {failure !== null && (
          <p class="notice" role="alert">
            {text.say("wings.unsaved", { reason: explain(text, failure) })}{" "}
            <Button onClick={() => session.save()}>{text.say("wings.unsaved.again")}</Button>
          </p>
        )}
      </div>
      {helping && <Help onClose={() => setHelping(false)} />}
    </div>
  );
}
