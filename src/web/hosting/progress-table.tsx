import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Challenge, NewLogin, Progress } from "../../play/community/api.ts";
import { progressColumns, progressCsv } from "../../play/community/reports.ts";
import { saveFile } from "../files/save-file.ts";
import { useApp } from "../shell/app.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Panel } from "../ui/page.tsx";

interface ProgressProps {
  players: Progress[];
  challenges: Challenge[];
  onReset(logins: NewLogin[]): void;
  onRefresh(): void;
}

export function ProgressTable({ players, challenges, onReset, onRefresh }: ProgressProps): VNode {
  const { text, play, report } = useApp();
  const [forgetful, setForgetful] = useState<Progress | null>(null);
  const columns = progressColumns(text, challenges);
  const title = text.say("hosting.class.progress");
  const resetLabel = ({ name, login }: Progress): string => text.say("hosting.class.reset", { name: name || login });
  function reset({ accountId }: Progress): void {
    setForgetful(null);
    play.resetPassword({ accountId }).then((login) => onReset([login]), report);
  }
  return (
    <Panel title={title}>
      <div class="row">
        <Button icon="gi:save-arrow" onClick={() => saveFile("progress.csv", progressCsv(text, players, challenges))}>
          {text.say("hosting.class.progress-csv")}
        </Button>
        <Button icon="gi:cycle" onClick={onRefresh}>
          {text.say("hosting.class.refresh")}
        </Button>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus. */}
      <section class="register" tabIndex={0} aria-label={title}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.say("menu.field.name")}</th>
              {columns.map((column, index) => (
                <th key={index} scope="col" class="figure-cell">
                  {column.title}
                </th>
              ))}
              <th scope="col">{text.say("hosting.class.column.played")}</th>
              <th scope="col">{text.say("menu.field.password")}</th>
            </tr>
          </thead>
          <tbody>
            {players.map((player) => (
              <tr key={player.accountId}>
                <th scope="row">
                  {player.name || player.login}
                  {player.name && <small>{player.login}</small>}
                </th>
                {columns.map(({ of }, index) => {
                  const value = of(player);
                  return (
                    <td key={index} class="figure-cell">
                      {value === null ? "–" : text.number(value)}
                    </td>
                  );
                })}
                <td>{player.playedAt === null ? "–" : text.date(player.playedAt)}</td>
                <td>
                  {!player.host && (
                    <Button
                      kind="round"
                      icon="gi:key"
                      label={resetLabel(player)}
                      onClick={() => setForgetful(player)}
                    />
                  )}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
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
