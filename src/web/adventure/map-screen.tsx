import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { commandFor, sceneKey, sceneOf } from "../../play/presenters/adventure/actions.ts";
import { type Step, stepLines } from "../../play/presenters/adventure/map-presenter.ts";
import type { RpgView } from "../../rpg/view.ts";
import { inspectCell } from "../../text/rpg/map.ts";
import { landTheme } from "../art/lands.ts";
import { screenChanged } from "../input/unseen.ts";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { useMedia } from "../shell/use-media.ts";
import { useMusic } from "../sound/use-music.ts";
import { Banner } from "./banner.tsx";
import { Board } from "./board.tsx";
import { Caption } from "./caption.tsx";
import { Choices } from "./choices.tsx";
import { Duel, LastBlow } from "./duel.tsx";
import { HeroCard } from "./hero-card.tsx";
import { HAS_MARGIN, Inspection } from "./inspection.tsx";
import type { Controls } from "./last-turn.ts";
import { keyOf, LatestTurn, Log } from "./log.tsx";
import { AimedWords } from "./option-card.tsx";
import { isDown, Meeting } from "./scene.tsx";
import { Sights } from "./sights.tsx";
import { useAim } from "./use-aim.ts";
import { useLooking } from "./use-looking.ts";
import { useSounds } from "./use-sounds.ts";
import "./styles/all.css";

export const landOf = (view: RpgView): string => view.journey?.land ?? "meadow";

const SHEETS = ["bag", "build", "inspect", "travel", "help", "menu"] as const;

interface MapScreenProps {
  view: RpgView;
  steps: readonly Step[];
  controls?: Controls;
  /** A flight, which takes the picture's place. */
  flight?: VNode | null;
  /** Goes under the caption: the tour's next step, or where to go after a summary. */
  children?: ComponentChildren;
}

/** A map as it stands: the picture, the words and choices under it, the hero and the log. */
export function MapScreen({ view, steps, controls, flight, children }: MapScreenProps): VNode {
  const { text, settings } = useApp();
  const { onAim, ...aimed } = useAim(view);
  const stage = useRef<HTMLDivElement>(null);
  const duelSize = useRef({ width: 0, height: 0 });
  const looking = useLooking(view, controls);
  const inspected = looking.shown === null ? null : inspectCell(text, view, looking.shown);
  const hasMargin = useMedia(HAS_MARGIN);
  const land = landOf(view);
  const last = steps.at(-1);
  const latest = steps.findLast(({ type }) => type === "played" || type === "stale");
  const lastTurn = latest?.type === "played" ? latest : null;
  const playing = controls && !view.summary && !flight;
  const isScene = !flight && view.phase !== "map";
  const scene = sceneKey(view);
  useSounds(lastTurn);
  useMusic(flight ? "flight" : view.duel?.enemy.rank === "boss" ? "boss" : land);
  useLayoutEffect(screenChanged, [scene]);
  useLayoutEffect(() => {
    if (view.duel && stage.current) duelSize.current = stage.current.getBoundingClientRect();
  }, [view]);

  useKeys(controls && !flight ? sceneOf(view) : null, (action, event) => {
    if (looking.hear(action)) return true;
    const sheet = SHEETS.find((each) => each === action);
    if (sheet) return controls?.open(sheet);
    const command = playing ? commandFor(view, action) : null;
    // Among cards, the arrows and a gamepad move the focus. The letter keys still walk away.
    if (!command || (command.type === "move" && isScene && /^(Arrow|Pad)/.test(event.key))) return false;
    // A key that is held down walks on, but never fights, buys or walks out of a shop.
    return event.repeat && (command.type !== "move" || view.phase !== "map") ? true : controls?.act(command);
  });

  function picture(): VNode {
    if (flight) return flight;
    if (view.duel)
      return <Duel {...{ view, land, lastTurn, onAim }} duel={view.duel} preview={aimed.option?.preview ?? null} />;
    if (view.phase !== "map") return <Meeting {...{ view, land, lastTurn }} />;
    return (
      <Board {...{ view, land, lastTurn }} cursor={looking.cursor} onPick={looking.pick} onHover={looking.hover} />
    );
  }

  const classes = [
    `table table-${flight ? "flight" : view.phase}`,
    isScene && "table-scene",
    isDown(view) && "table-grim",
    !controls && "table-watched",
  ];
  return (
    <div class={classes.filter(Boolean).join(" ")} {...landTheme(text, land)}>
      <HeroCard view={view} onOpen={controls && (() => controls.open("hero"))} />
      <div class="stage" ref={stage}>
        {picture()}
        {last && last.type !== "played" && (
          <p key={`refusal ${keyOf(last)}`} class="refusal" aria-hidden="true">
            {stepLines(text, last)[0]?.text}
          </p>
        )}
      </div>
      {!flight && <Banner key={lastTurn?.turn} view={view} land={land} lastTurn={lastTurn} />}
      {!flight && (
        <div class={view.duel ? "tray" : "panel tray"}>
          <Caption view={view} lastTurn={lastTurn} instead={hasMargin ? null : inspected} />
          {children}
          {playing && <Choices key={scene} {...{ view, controls, looking, onAim }} />}
          {view.duel && <AimedWords view={view} {...aimed} />}
        </div>
      )}
      {hasMargin && !flight && !isScene && <Sights view={view} onPick={(cell) => looking.pick(cell, false)} />}
      {lastTurn && !settings.reducedMotion && (
        <LastBlow key={`blow ${lastTurn.turn}`} land={land} lastTurn={lastTurn} size={duelSize.current} />
      )}
      {isScene && lastTurn && <LatestTurn events={lastTurn.events} onOpen={controls && (() => controls.open("log"))} />}
      <Log view={view} steps={steps} />
      {hasMargin && inspected && <Inspection passage={inspected} />}
    </div>
  );
}
