import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Snapshot } from "../../kernel/game.ts";
import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { aeriePresenter, type SendMoves } from "../../play/presenters/flying/free-flight.ts";
import { useApp } from "../shell/app.ts";
import { remembered } from "../shell/device.ts";
import { Button } from "../ui/button.tsx";
import { FlightScreen } from "./flight-screen.tsx";

interface AerieProps {
  /** Read once, when the flight appears. */
  snapshot: Snapshot;
  send: SendMoves;
  /** The player has seen how it ended, and every move has been sent. Keep this on show until then. */
  onEnd(): void;
}

export function Aerie({ snapshot, send, onEnd }: AerieProps): VNode {
  const { text, settings, profile } = useApp();
  const [presenter] = useState(() =>
    aeriePresenter(snapshot, paceOf(settings), send, remembered(`unsaved:aerie:${profile?.id}`)),
  );
  const finish = (): unknown => presenter.save().then(() => presenter.isSaved && onEnd());
  const actions = (): VNode | null =>
    presenter.phase === "over" ? (
      <Button kind="primary" onClick={finish}>
        {text.say("wings.do.continue")}
      </Button>
    ) : null;
  return <FlightScreen presenter={presenter} starless actions={actions} />;
}
