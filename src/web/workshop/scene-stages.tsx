import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { DIRECTIONS } from "../../kernel/grid.ts";
import type { FlightPresenter } from "../../play/presenters/flying/flight-presenter.ts";
import type { Practice } from "../../play/presenters/practice.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgEvent } from "../../rpg/events.ts";
import { optionWords } from "../../text/rpg/options.ts";
import { describeFlight, flightStatus } from "../../text/wings/around.ts";
import { sayFlightEvents } from "../../text/wings/events.ts";
import { flightResult } from "../../text/wings/records.ts";
import { Pad, useSteeringKey, useSwipe } from "../flight/controls.tsx";
import { Figures } from "../flight/figures.tsx";
import { FlightCanvas, shapeOf } from "../flight/flight-canvas.tsx";
import { useFlight } from "../flight/use-flight.ts";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { Button } from "../ui/button.tsx";
import { DuelStage } from "./duel-stage.tsx";

/** A flight in step mode. Unlike the flight's own screen it never takes the focus, which belongs to the editor. */
export function FlightStage({ presenter, onTurn }: { presenter: FlightPresenter; onTurn(): void }): VNode {
  const { text } = useApp();
  const { scatter, told, notice, shoot } = useFlight(presenter);
  const swiping = useSwipe(presenter, notice);
  const steerBy = useSteeringKey(presenter, notice);
  const { view, phase } = presenter;
  useLayoutEffect(onTurn, [view]);
  useKeys("flight", (action, event) => {
    const direction = DIRECTIONS.find((each) => each === action);
    if (direction) return steerBy(direction, event);
    return action === "wait" && notice(presenter.hover());
  });
  const result = phase === "over" ? flightResult(text, view, null).title : null;
  const spoken =
    view.tick === 0
      ? []
      : [...sayFlightEvents(text, told), ...(result ? [result] : describeFlight(text, view, presenter.fatalMoves()))];
  return (
    <>
      <div class="flight flight-watched" tabIndex={-1} {...swiping}>
        <Figures view={view} scatter={scatter} />
        <FlightCanvas shoot={shoot} label={flightStatus(text, view)} shape={shapeOf(view)}>
          {result && scatter === 1 && (
            <p class="flight-banner" aria-hidden="true">
              {result}
            </p>
          )}
        </FlightCanvas>
      </div>
      <p class="unseen" role="status">
        {spoken.join(" ")}
      </p>
      <Pad presenter={presenter} notice={notice} />
    </>
  );
}

interface MapStageProps {
  practice: Exclude<Practice, { flight: unknown }>;
  onTurn(): void;
  onError(error: unknown): void;
}

/** A lane with one enemy. Every choice is a button, with its warning on it. */
export function MapStage({ practice: { map, send }, onTurn, onError }: MapStageProps): VNode {
  const { text } = useApp();
  const [{ view, events }, setShown] = useState({ view: map.view, events: [] as RpgEvent[] });
  function play(command: RpgCommand): void {
    send({ gameId: map.gameId, turn: view.steps, command }).then((turn) => {
      if (turn.type === "played") setShown(turn);
      onTurn();
    }, onError);
  }
  return (
    <DuelStage view={view} events={events}>
      <div class="workshop-options">
        {view.options
          .filter(({ refusal }) => !refusal)
          .map((option, index) => {
            const { label, cost, warning } = optionWords(text, view, option);
            return (
              // By place, so that the focus stays on a button when the choices change.
              <Button key={index} onClick={() => play(option.command)}>
                {label}
                {(warning || cost) && <small>{warning || cost}</small>}
              </Button>
            );
          })}
      </div>
    </DuelStage>
  );
}
