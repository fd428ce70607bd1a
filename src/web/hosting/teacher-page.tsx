import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Play } from "../../play/api.ts";
import type { NewLogin, Progress } from "../../play/community/api.ts";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { Loaded } from "../ui/loaded.tsx";
import { Page } from "../ui/page.tsx";
import { Challenges } from "./challenges.tsx";
import { Enrolment, Slips } from "./enrolment.tsx";
import { ProgressTable } from "./progress-table.tsx";
import "./hosting.css";
import "./teacher.css";

async function everyone(play: Play): Promise<Progress[]> {
  let page = await play.progress({});
  const players = page.players;
  while (page.next !== null) {
    page = await play.progress({ after: page.next });
    players.push(...page.players);
  }
  return players;
}

export function TeacherPage(): VNode {
  const { text, play } = useApp();
  const load = useLoad(() => Promise.all([everyone(play), play.challenges()]));
  // Kept out of what loads, since a password is given only once and must outlive a failed reload.
  const [slips, setSlips] = useState<NewLogin[]>([]);
  function addSlips(fresh: NewLogin[]): void {
    setSlips((old) => [...old.filter(({ login }) => !fresh.some((each) => each.login === login)), ...fresh]);
    load.reload();
  }
  return (
    <Page title={text.say("hosting.class")}>
      {slips.length > 0 && <Slips slips={slips} />}
      <Loaded load={load}>
        {([players, challenges]) => (
          <>
            <div class="columns">
              <Enrolment onCreated={addSlips} />
              <Challenges challenges={challenges} onChange={load.reload} />
            </div>
            <ProgressTable players={players} challenges={challenges} onReset={addSlips} onRefresh={load.reload} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
