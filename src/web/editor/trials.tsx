import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { wingsBots } from "../../bots/wings/built-in.ts";
import { below, openStream, seedKey } from "../../kernel/random.ts";
import { FlightSession, flightRules, paceOf } from "../../play/flying/session.ts";
import { newSeed } from "../../play/ids.ts";
import type { Pace } from "../../play/shapes.ts";
import { flightStatus } from "../../text/wings/around.ts";
import { flightTime } from "../../text/wings/records.ts";
import type { Shot } from "../flight/art/poses.ts";
import type { Scene } from "../flight/art/scene.ts";
import { Cockpit } from "../flight/cockpit.tsx";
import { Figures } from "../flight/figures.tsx";
import { Sky, shapeOf } from "../flight/sky.tsx";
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
function useTrial(rows: Rows, pace: Pace): [FlightSession, () => void] {
  const [seed, setSeed] = useState(newSeed);
  const session = useMemo(() => {
    const snapshot = flightRules.save(flightRules.create({ seed, maze: { type: "rows", rows: [...rows] } }));
    return new FlightSession({ snapshot, pace, brisk: true, save: async () => null });
  }, [seed]);
  return [session, () => setSeed(newSeed())];
}

function Again({ again }: { again(): void }): VNode {
  return (
    <Button kind="primary" icon="gi:clockwise-rotation" onClick={again}>
      {useApp().text.say("wings.do.retry")}
    </Button>
  );
}

export function OwnTrial({ rows }: TrialProps): VNode {
  const [session, again] = useTrial(rows, paceOf(useApp().settings));
  return <Cockpit session={session} retry={again} actions={() => <Again again={again} />} />;
}

export function BotTrial({ rows }: TrialProps): VNode {
  const { text } = useApp();
  const [session, again] = useTrial(rows, "step");
  const { scatter, notice, shoot } = useFlight(session);
  const [hurried, setHurried] = useState(false);
  const bot = useMemo(() => {
    const dice = openStream(seedKey(newSeed()), "bot");
    return wingsBots.skilled({ random: (limit) => below(dice, limit) });
  }, [session]);

  function fly(now: number, scene: Scene): Shot {
    const until = performance.now() + HURRY_MS;
    while (session.stage !== "over" && (hurried ? performance.now() < until : session.blend === 1)) {
      const move = bot({ view: session.view, legal: session.legal });
      const events = move.type === "step" ? session.press(move.direction) : session.hover();
      if (!hurried || session.view.status !== "playing") notice(events);
    }
    return shoot(now, scene);
  }

  const { view } = session;
  const verdict = text.say(`wings.editor.bot.${view.status}`, { time: flightTime(text, view.tick), n: view.seedsLeft });
  return (
    <div class="flight">
      <Figures view={view} scatter={scatter} />
      <Sky shoot={fly} label={flightStatus(text, view)} shape={shapeOf(view)} />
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
