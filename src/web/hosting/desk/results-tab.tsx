import type { VNode } from "preact";
import { wholeProgress } from "../../../play/presenters/desk/jobs.ts";
import { progressColumns, progressCsv, withDistinctTitles } from "../../../play/presenters/desk/reports.ts";
import { saveFile } from "../../files/save-file.ts";
import { useApp } from "../../shell/app.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/page.tsx";
import type { DeskProps } from "./desk.ts";
import { ResultsTable } from "./results-table.tsx";

export function ResultsTab({ group, groups, challenges: shown }: DeskProps): VNode {
  const { text, service } = useApp();
  const load = useLoad(() => wholeProgress(service, group?.id));
  const challenges = withDistinctTitles(shown, groups);
  const columns = progressColumns(text, challenges);
  // The newest challenge is what a teacher has come to see, so the page starts from it.
  const newestFirst = [
    ...columns.filter(({ attempts }) => attempts).reverse(),
    ...columns.filter(({ attempts }) => !attempts),
  ];
  return (
    <Loaded load={load}>
      {(players) => (
        <Panel title={text.say("desk.tab.results")}>
          <div class="row">
            <Button
              icon="gi:save-arrow"
              onClick={() =>
                saveFile(`results${group ? `-${group.name}` : ""}.csv`, progressCsv(text, players, challenges))
              }
            >
              {text.say("hosting.class.progress-csv")}
            </Button>
            <Button icon="gi:cycle" onClick={load.reload}>
              {text.say("hosting.class.refresh")}
            </Button>
          </div>
          <ResultsTable players={players} columns={newestFirst} showsGroups={!group} />
          <small>{text.say("desk.results.fine-print")}</small>
        </Panel>
      )}
    </Loaded>
  );
}
