import type { VNode } from "preact";
import { weeklyWords } from "../../play/presenters/runs/starting.ts";
import { dayAt, WEEK_MS } from "../../play/service/community/contests.ts";
import { Vignette } from "../heroes/vignette.tsx";
import { Standings } from "../hosting/standings.tsx";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { LadderChoice, ladderIn } from "./ladder.tsx";
import { openMap } from "./run-page.tsx";

const LAST_WEEKS_BEST = 5;

export function WeeklyPage({ query }: PageProps): VNode {
  const { text, service } = useApp();
  const ladder = ladderIn(query) ?? 0;
  const load = useLoad(async () => {
    const weekly = await service.weeklyRun({ ladder });
    const boardOn = (day: string) => service.leaderboard({ subject: { type: "weekly", ladder, day } });
    return { weekly, board: await boardOn(weekly.day), last: await boardOn(dayAt(Date.parse(weekly.day) - WEEK_MS)) };
  }, [ladder]);
  const begin = useOnce(async () => openMap(await service.startWeeklyRun({ ladder })));
  const climb = (step: number): void => navigate(link("run/weekly", { ladder: step }), { replace: true });
  return (
    <Page title={text.say("runs.weekly")} back={link("run")} land="peaks">
      <Loaded load={load}>
        {({ weekly, board, last }) => {
          const { about, status, start } = weeklyWords(text, weekly);
          return (
            <div class="columns">
              <Panel>
                <Vignette of={weekly.class} />
                <p>{about}</p>
                <LadderChoice value={ladder} onChange={climb} />
                <p class="tone-notable">{status}</p>
                <Button kind="primary" onClick={() => begin()}>
                  {start}
                </Button>
              </Panel>
              <Panel title={text.say("runs.weekly.board")}>
                <Standings board={board} />
                {!board.replaysOpen && board.standings.length > 0 && <p>{text.say("hosting.board.closed")}</p>}
                {last.standings.length > 0 && (
                  <>
                    <h2>{text.say("runs.weekly.last-board")}</h2>
                    <Standings board={last} most={LAST_WEEKS_BEST} />
                  </>
                )}
              </Panel>
            </div>
          );
        }}
      </Loaded>
    </Page>
  );
}
