import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../kernel/game.ts";
import { aerieSession, type SendMoves } from "../../play/flying/free-flight.ts";
import { paceOf } from "../../play/flying/session.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Cockpit } from "./cockpit.tsx";

interface AerieProps {
  /** Read once, when the flight appears. */
  snapshot: Snapshot;
  send: SendMoves;
  /** The player has seen how it ended, and every move has been sent. Keep this on show until then. */
  onEnd(): void;
}

export function Aerie({ snapshot, send, onEnd }: AerieProps): VNode {
  const { text, settings } = useApp();
  const [session] = useState(() => aerieSession(snapshot, paceOf(settings), send));
  const finish = (): unknown => session.save().then(() => session.isSaved && onEnd());
  const actions = (): VNode | null =>
    session.stage === "over" ? (
      <Button kind="primary" onClick={finish}>
        {text.say("wings.do.continue")}
      </Button>
    ) : null;
  return <Cockpit session={session} starless actions={actions} />;
}
