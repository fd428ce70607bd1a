import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DIRECTIONS } from "../../kernel/grid.ts";
import type { FlightPresenter } from "../../play/presenters/flying/flight-presenter.ts";
import type { MazeRecord } from "../../play/service/shapes.ts";
import { describeFlight, flightStatus } from "../../text/wings/around.ts";
import { sayFlightEvents } from "../../text/wings/events.ts";
import { describeRace } from "../../text/wings/ghost.ts";
import { flightResult, flightRulesText } from "../../text/wings/records.ts";
import { TEMPERAMENTS } from "../../wings/content.ts";
import { screenChanged } from "../input/unseen.ts";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { useMusic } from "../sound/use-music.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Panel } from "../ui/page.tsx";
import { Pad, useSteeringKey, useSwipe } from "./controls.tsx";
import { Figures, Goals, Habits } from "./figures.tsx";
import { FlightCanvas, shapeOf } from "./flight-canvas.tsx";
import { UnsavedNotice } from "./unsaved-notice.tsx";
import { useFlight } from "./use-flight.ts";

interface FlightScreenProps {
  presenter: FlightPresenter;
  /** The record to beat, and whether there are stars to earn. */
  earlier?: MazeRecord | null;
  starless?: boolean;
  /** Those that the flight has earned, which are known once its end is saved. */
  feats?(): string[];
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
export function FlightScreen({
  presenter,
  earlier = null,
  starless,
  feats,
  onMaze,
  retry,
  actions,
}: FlightScreenProps): VNode {
  const { text } = useApp();
  const { scatter, told, notice, shoot } = useFlight(presenter);
  const swiping = useSwipe(presenter, notice);
  const steerBy = useSteeringKey(presenter, notice);
  const [helping, setHelping] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const { view, phase, pace } = presenter;
  const isStopped = phase === "paused" || phase === "over";

  function help(): void {
    presenter.pause();
    setHelping(true);
  }
  useKeys("flight", (action, event) => {
    const direction = DIRECTIONS.find((each) => each === action);
    if (direction && presenter.phase === "over") return false;
    if (direction) steerBy(direction, event);
    else if (action === "wait") notice(presenter.hover());
    else if (action === "help") help();
    else if (action === "retry") return presenter.isResting && !event.repeat && retry?.();
    else if (presenter.phase === "paused") presenter.resume();
    else presenter.pause();
  });
  useLayoutEffect(() => {
    const first = root.current?.querySelector<HTMLElement>(".flight-actions :is(button, a)");
    (first ?? root.current)?.focus({ preventScroll: true });
  }, [isStopped, presenter]);

  useLayoutEffect(() => void (phase === "over" && screenChanged()), [phase]);
  useMusic("flight");

  useLayoutEffect(() => onMaze?.(view.cleared ?? 0), [view.cleared]);

  const result = phase === "over" ? flightResult(text, view, earlier, feats?.()) : null;
  const banners = { countdown: text.number(presenter.count), paused: text.say("wings.paused"), flying: null };
  const banner = phase === "over" ? scatter === 1 && result?.title : banners[phase];
  const around = pace === "step" && !result ? describeFlight(text, view, presenter.fatalMoves()) : [];
  const spoken = result
    ? [result.title, ...result.lines]
    : pace === "step"
      ? [...sayFlightEvents(text, told), ...around]
      : [];

  return (
    <div class="flight" data-stage={phase} ref={root} tabIndex={-1} {...swiping}>
      <Figures view={view} scatter={scatter} ghost={presenter.ghost} />
      <FlightCanvas shoot={shoot} label={flightStatus(text, view)} shape={shapeOf(view)}>
        {banner && (
          <p key={banner} class={`flight-banner flight-banner-${phase}`} aria-hidden="true">
            {banner}
          </p>
        )}
      </FlightCanvas>
      <p class="unseen" role="status">
        {[...spoken, ...(spoken.length > 0 ? describeRace(text, view, presenter.ghost) : [])].join(" ")}
      </p>
      <div class="flight-side">
        {isStopped ? (
          <Panel title={result?.title ?? text.say("wings.paused")}>
            <div class="row flight-actions">
              {phase === "paused" && (
                <Button kind="primary" icon="gi:play-button" onClick={() => presenter.resume()}>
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
            <Pad presenter={presenter} notice={notice} />
            <div class="flight-tools">
              {pace !== "step" && (
                <Button
                  kind="round"
                  icon="gi:pause-button"
                  label={text.say("wings.do.pause")}
                  onClick={() => presenter.pause()}
                />
              )}
              <Button kind="round" icon="gi:help" label={text.say("wings.do.help")} onClick={help} />
            </div>
          </>
        )}
        <UnsavedNotice presenter={presenter} isStopped={isStopped} />
      </div>
      {helping && <Help onClose={() => setHelping(false)} />}
    </div>
  );
}
