import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { wingsBots } from "../../bots/wings/built-in.ts";
import { below, openStream, seedKey } from "../../kernel/random.ts";
import { FlightPresenter, flightRules, paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { newSeed } from "../../play/service/ids.ts";
import type { Pace } from "../../play/service/shapes.ts";
import { flightStatus } from "../../text/wings/around.ts";
import { flightTime } from "../../text/wings/records.ts";
import type { Shot } from "../flight/art/poses.ts";
import type { Scene } from "../flight/art/scene.ts";
import { Figures } from "../flight/figures.tsx";
import { FlightCanvas, shapeOf } from "../flight/flight-canvas.tsx";
import { FlightScreen } from "../flight/flight-screen.tsx";
import { useFlight } from "../flight/use-flight.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";
import type { Rows } from "./drafting.ts";

export interface TrialProps {
  rows: Rows;
}

/** How long the bot may think in one frame when it is told to hurry. */
const HURRY_MS = 10;

/** A flight that is kept nowhere, and a function that begins another. */
function useTrial(rows: Rows, pace: Pace): [FlightPresenter, () => void] {
  const [seed, setSeed] = useState(newSeed);
  const presenter = useMemo(() => {
    const snapshot = flightRules.save(flightRules.create({ seed, maze: { type: "rows", rows: [...rows] } }));
    return new FlightPresenter({ snapshot, pace, brisk: true, save: async () => null });
  }, [seed]);
  return [presenter, () => setSeed(newSeed())];
}

function Again({ again }: { again(): void }): VNode {
  return (
    <Button kind="primary" icon="gi:clockwise-rotation" onClick={again}>
      {useApp().text.say("wings.do.retry")}
    </Button>
  );
}

export function OwnTrial({ rows }: TrialProps): VNode {
  const [presenter, again] = useTrial(rows, paceOf(useApp().settings));
  return <FlightScreen presenter={presenter} retry={again} actions={() => <Again again={again} />} />;
}

export function BotTrial({ rows }: TrialProps): VNode {
  const { text } = useApp();
  const [presenter, again] = useTrial(rows, "step");
  const { scatter, notice, shoot } = useFlight(presenter);
  const [hurried, setHurried] = useState(false);
  const bot = useMemo(() => {
    const dice = openStream(seedKey(newSeed()), "bot");
    return wingsBots.skilled({ random: (limit) => below(dice, limit) });
  }, [presenter]);

  function fly(now: number, scene: Scene): Shot {
    const until = performance.now() + HURRY_MS;
    while (presenter.phase !== "over" && (hurried ? performance.now() < until : presenter.blend === 1)) {
      const move = bot({ view: presenter.view, legal: presenter.legal });
      const events = move.type === "step" ? presenter.press(move.direction) : presenter.hover();
      if (!hurried || presenter.view.status !== "playing") notice(events);
    }
    return shoot(now, scene);
  }

  const { view } = presenter;
  const verdict = text.say(`wings.editor.bot.${view.status}`, { time: flightTime(text, view.tick), n: view.seedsLeft });
  return (
    <div class="flight">
      <Figures view={view} scatter={scatter} />
      <FlightCanvas shoot={fly} label={flightStatus(text, view)} shape={shapeOf(view)} />
      <div class="flight-side">
        <Panel>
          <p role="status">{verdict}</p>
          <div class="row">
            <Again again={again} />
            <Button icon="gi:fast-forward-button" pressed={hurried} onClick={() => setHurried(!hurried)}>
              {text.say("wings.editor.bot.hurry")}
            </Button>
          </div>
        </Panel>
      </div>
    </div>
  );
}
