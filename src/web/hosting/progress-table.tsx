import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Challenge, NewLogin, Progress } from "../../play/community/api.ts";
import { progressColumns, progressCsv } from "../../play/community/reports.ts";
import { saveFile } from "../files/save-file.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Panel } from "../ui/page.tsx";
import { Register } from "./register.tsx";

interface ProgressProps {
  players: Progress[];
  challenges: Challenge[];
  onReset(logins: NewLogin[]): void;
  onRefresh(): void;
}

export function ProgressTable({ players, challenges, onReset, onRefresh }: ProgressProps): VNode {
  const { text, play, report } = useApp();
  const [forgetful, setForgetful] = useState<Progress | null>(null);
  const resetLabel = ({ name, login }: Progress): string => text.say("hosting.class.reset", { name: name || login });
  function reset({ accountId }: Progress): void {
    setForgetful(null);
    play.resetPassword({ accountId }).then((login) => onReset([login]), report);
  }
  const resetButton = (player: Progress): VNode | null =>
    player.host ? null : (
      <Button kind="round" icon="gi:key" label={resetLabel(player)} onClick={() => setForgetful(player)} />
    );
  return (
    <Panel title={text.say("hosting.class.progress")}>
      <div class="row">
        <Button icon="gi:save-arrow" onClick={() => saveFile("progress.csv", progressCsv(text, players, challenges))}>
          {text.say("hosting.class.progress-csv")}
        </Button>
        <Button icon="gi:cycle" onClick={onRefresh}>
          {text.say("hosting.class.refresh")}
        </Button>
      </div>
      <Register players={players} columns={progressColumns(text, challenges)} resetButton={resetButton} />
      {forgetful && (
        <Confirm
          title={resetLabel(forgetful)}
          yes={text.say("hosting.class.reset.yes")}
          onYes={() => reset(forgetful)}
          onClose={() => setForgetful(null)}
        >
          <p>{text.say("hosting.class.reset.warning")}</p>
        </Confirm>
      )}
    </Panel>
  );
}
