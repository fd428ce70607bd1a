import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { DIRECTIONS, type Direction } from "../../kernel/grid.ts";
import type { FlightPresenter } from "../../play/presenters/flying/flight-presenter.ts";
import { useApp } from "../shell/app.ts";
import { Icon, Sign } from "../ui/icon.tsx";
import type { Flying } from "./use-flight.ts";

/** How far a finger goes, in pixels, to turn the bird, and to move it a tile in step mode. */
const SWIPE = 14;
const STEP_SWIPE = 32;

type Notice = Flying["notice"];
type Swiping = Record<
  "onPointerDown" | "onPointerMove" | "onPointerUp" | "onPointerCancel",
  (event: PointerEvent) => void
>;

/** A finger may stay down and steer on: each stretch of its path is a swipe of its own. */
export function useSwipe(presenter: FlightPresenter, notice: Notice): Swiping {
  const finger = useRef<{ x: number; y: number; direction?: Direction } | null>(null);
  function lift(): void {
    const direction = finger.current?.direction;
    finger.current = null;
    presenter.hold(null);
    // A turn is remembered from when the finger lifts.
    if (direction && presenter.pace !== "step" && presenter.phase !== "paused") presenter.press(direction);
  }
  return {
    onPointerDown({ target, clientX: x, clientY: y }) {
      if (!(target as Element).closest("button, a, dialog, .panel")) finger.current = { x, y };
    },
    onPointerMove({ clientX: x, clientY: y, buttons }) {
      if (buttons === 0) finger.current = null;
      if (!finger.current) return;
      const [across, down] = [x - finger.current.x, y - finger.current.y];
      if (Math.max(Math.abs(across), Math.abs(down)) < (presenter.pace === "step" ? STEP_SWIPE : SWIPE)) return;
      const isLevel = Math.abs(across) > Math.abs(down);
      const direction = isLevel ? (across > 0 ? "east" : "west") : down > 0 ? "south" : "north";
      finger.current = { x, y, direction };
      notice(presenter.press(direction));
      presenter.hold(direction);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
  };
}

/** Gives a function that steers by a key, and holds the turn until that key comes up. */
export function useSteeringKey(
  presenter: FlightPresenter,
  notice: Notice,
): (direction: Direction, key: KeyboardEvent) => void {
  const held = useRef("");
  useEffect(() => {
    const release = ({ code }: KeyboardEvent): unknown => code === held.current && presenter.hold(null);
    addEventListener("keyup", release);
    return () => removeEventListener("keyup", release);
  }, [presenter]);
  return (direction, { code, repeat }) => {
    // A held key steps no faster than the bird can be seen to glide.
    if (repeat && (presenter.pace !== "step" || presenter.blend < 1)) return;
    notice(presenter.press(direction));
    presenter.hold(direction);
    held.current = code;
  };
}

/** Buttons for a thumb, a mouse or a screen reader. In step mode they mark the moves that would be caught. */
export function Pad({ presenter, notice }: { presenter: FlightPresenter; notice: Notice }): VNode {
  const { text } = useApp();
  const isStep = presenter.pace === "step";
  const fatal = isStep ? presenter.fatalMoves() : [];
  const button = (move: Direction | "wait", face: VNode): VNode => {
    const act = (): void => notice(move === "wait" ? presenter.hover() : presenter.press(move));
    return (
      <button
        key={move}
        type="button"
        class={`button flight-pad-${move}${fatal.includes(move) ? " button-danger flight-pad-fatal" : ""}`}
        aria-label={text.say(`wings.move.${move}`)}
        onPointerDown={isStep ? undefined : act}
        onClick={({ detail }) => (isStep || detail === 0) && act()}
      >
        {face}
      </button>
    );
  };
  return (
    <fieldset class={isStep ? "flight-pad flight-pad-step" : "flight-pad"} aria-label={text.say("wings.do.fly")}>
      {DIRECTIONS.map((direction) => button(direction, <Sign name="back" />))}
      {isStep && button("wait", <Icon name="gi:hummingbird" />)}
    </fieldset>
  );
}
