import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { commandFor, sameCommand, sceneOf } from "../../play/adventure/actions.ts";
import { type Step, stepLines } from "../../play/adventure/session.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgView } from "../../rpg/view.ts";
import { inspectCell } from "../../text/rpg/map.ts";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { useMedia } from "../shell/use-media.ts";
import type { Controls } from "./beat.ts";
import { Board } from "./board.tsx";
import { Caption } from "./caption.tsx";
import { Choices } from "./choices.tsx";
import { Duel, LastBlow } from "./duel.tsx";
import { HeroCard } from "./hero-card.tsx";
import { HAS_MARGIN, Inspection } from "./inspection.tsx";
import { keyOf, Log } from "./log.tsx";
import { Meeting } from "./scene.tsx";
import { Tidings } from "./tidings.tsx";
import { useLooking } from "./use-looking.ts";
import { useSounds } from "./use-sounds.ts";
import "./styles/all.css";

export const landOf = (view: RpgView): string => view.journey?.land ?? "meadow";

const SHEETS = ["bag", "inspect", "travel", "help", "menu"] as const;

interface TableProps {
  view: RpgView;
  steps: readonly Step[];
  controls?: Controls;
  /** A flight, which takes the picture's place. */
  aloft?: VNode | null;
  /** Goes under the caption: the tour's next step, or where to go after a summary. */
  children?: ComponentChildren;
}

/** A map as it stands: the picture, the words and choices under it, the hero and the log. */
export function Table({ view, steps, controls, aloft, children }: TableProps): VNode {
  const { text, settings } = useApp();
  const [aim, setAim] = useState<RpgCommand | null>(null);
  const looking = useLooking(view, controls);
  const inspected = looking.shown === null ? null : inspectCell(text, view, looking.shown);
  const hasMargin = useMedia(HAS_MARGIN);
  const land = landOf(view);
  const last = steps.at(-1);
  const latest = steps.findLast(({ type }) => type === "played" || type === "stale");
  const beat = latest?.type === "played" ? latest : null;
  const playing = controls && !view.summary && !aloft;
  useSounds(beat);

  useKeys(controls && !aloft ? sceneOf(view) : null, (action, event) => {
    if (looking.hear(action)) return true;
    const sheet = SHEETS.find((each) => each === action);
    if (sheet) return controls?.open(sheet);
    const command = playing ? commandFor(view, action) : null;
    if (!command) return false;
    // A key that is held down walks on, but never fights, buys or walks out of a shop.
    return event.repeat && (command.type !== "move" || view.phase !== "map") ? true : controls?.act(command);
  });

  function picture(): VNode {
    if (aloft) return aloft;
    const preview = (aim && view.options.find(({ command }) => sameCommand(command, aim))?.preview) ?? null;
    if (view.duel) return <Duel {...{ view, land, beat, preview }} duel={view.duel} />;
    if (view.phase !== "map") return <Meeting {...{ view, land, beat }} />;
    return <Board {...{ view, land, beat }} cursor={looking.cursor} onPick={looking.pick} onHover={looking.hover} />;
  }

  return (
    <div class={`table table-${aloft ? "flight" : view.phase}${controls ? "" : " table-watched"}`} data-land={land}>
      <HeroCard hero={view.hero} onOpen={controls && (() => controls.open("hero"))} />
      <div class="stage">
        {picture()}
        {beat && !settings.reducedMotion && <LastBlow key={`blow ${beat.turn}`} land={land} beat={beat} />}
        {last && last.type !== "played" && (
          <p key={`refusal ${keyOf(last)}`} class="refusal" aria-hidden="true">
            {stepLines(text, last)[0]?.text}
          </p>
        )}
      </div>
      {!aloft && <Tidings key={beat?.turn} view={view} land={land} beat={beat} />}
      {!aloft && (
        <div class="panel tray">
          <Caption view={view} beat={beat} instead={hasMargin ? null : inspected} />
          {children}
          {playing && <Choices {...{ view, controls, looking }} onAim={setAim} />}
        </div>
      )}
      <Log view={view} steps={steps} />
      {hasMargin && inspected && <Inspection passage={inspected} />}
    </div>
  );
}
