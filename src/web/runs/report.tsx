import { type ComponentChildren, Fragment, type VNode } from "preact";
import { useRef } from "preact/hooks";
import { aftermathWords, runSequels } from "../../play/presenters/runs/aftermath.ts";
import { withRanking } from "../../play/service/community/contest-name.ts";
import { Refused } from "../../play/service/refused.ts";
import type { OpenMap, Purpose } from "../../play/service/shapes.ts";
import type { RunReport } from "../../rpg/runs/report.ts";
import { featNews } from "../../text/runs/names.ts";
import { reportLines, reportWords } from "../../text/runs/report.ts";
import { saveFile } from "../files/save-file.ts";
import { useApp } from "../shell/app.ts";
import { useKeys } from "../shell/keys.ts";
import { link, type PageProps, shareable } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { useLoad } from "../shell/use-load.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { KeyCap } from "../ui/key-cap.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Share } from "../ui/share.tsx";
import { Aftermath, Note } from "./aftermath.tsx";
import { RunPicture } from "./picture.tsx";
import { openMap } from "./run-page.tsx";

interface ReportProps {
  report: RunReport;
  purpose: Purpose;
  replayId: string | null;
  /** What comes next. */
  children?: ComponentChildren;
}

function sameRunLink({ class: heroClass, ladder, seed, score }: RunReport, purpose: Purpose): string | null {
  if (purpose === "weekly") return link("run/weekly", { ladder });
  return seed === null ? null : link("run", { class: heroClass, ladder, seed, score });
}

function Report({ report, purpose, replayId, children }: ReportProps): VNode {
  const { text } = useApp();
  const canvas = useRef<HTMLCanvasElement>(null);
  const { headline, figures, rows, seed } = reportWords(text, report);
  const href = sameRunLink(report, purpose);
  const save = (): void => canvas.current?.toBlob((png) => png && saveFile("marcel-run.png", png));
  return (
    <div class="report">
      <Panel class="report-story">
        <RunPicture report={report} canvas={canvas} />
        <p>
          <b>{headline}</b> · {figures}
        </p>
        <dl>
          {rows.map(({ label, value }) => (
            <Fragment key={label}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </Fragment>
          ))}
        </dl>
        {seed && <small class="seed">{seed}</small>}
        <div class="row">
          {href && <Share label={text.say("runs.share.link")} href={href} />}
          <Share label={text.say("runs.share.copy")} lines={reportLines(text, report, href && shareable(href))} />
          <Button icon="gi:save-arrow" onClick={save}>
            {text.say("runs.share.picture")}
          </Button>
          {replayId && <Button href={link(`replay/${replayId}`)}>{text.say("web.summary.replay")}</Button>}
        </div>
      </Panel>
      {children}
    </div>
  );
}

/** The end of a short run. One key starts another. */
export function RunEnd({ map, report }: { map: OpenMap; report: RunReport }): VNode {
  const { text, service, welcome } = useApp();
  const profile = useFreshProfile();
  const { purpose, replayId, view, aftermath } = map;
  const sequels = runSequels(text, service, map);
  // Once another run is under way, an old summary leads to that one.
  const later = purpose === "own" ? profile?.openRuns.find(({ weekly }) => !weekly) : undefined;
  const goOn = useOnce(async (index: number) => {
    const opened = await (later ? service.continueRun({ gameId: later.gameId }) : sequels[index]?.start());
    if (opened) openMap(opened);
  });
  useKeys(sequels.length > 0 ? "choice" : null, (action, event) => action === "choice1" && !event.repeat && goOn(0));
  const { earned, advice, next } = aftermathWords(text, map);
  const [news] = featNews(text, aftermath?.feats ?? []);
  const board = purpose === "weekly" ? link("run/weekly", { ladder: report.ladder }) : null;
  return (
    <Page title={withRanking(text, reportWords(text, report).title, map)} land={view.journey?.land}>
      <Report {...{ report, purpose, replayId }}>
        <Panel class="report-next">
          {view.summary?.closing && <p class="tone-story">{text.content(view.summary.closing)}</p>}
          {aftermath?.isBest && <p class="tone-good">{text.say("runs.report.best")}</p>}
          <div class="row">
            {sequels.map(({ label }, index) => (
              <Button key={label} kind={index === 0 ? "primary" : "plain"} onClick={() => goOn(index)}>
                {label}
                {index === 0 && <KeyCap action="choice1" />}
              </Button>
            ))}
            {board && <Button href={board}>{text.say("runs.weekly.board")}</Button>}
            {purpose === "challenge" && <Button href={link("daily")}>{text.say("hosting.challenge.back")}</Button>}
            <Button href={link("run")}>{text.say("runs.other")}</Button>
          </div>
          {news && <p class="tone-good">{news}</p>}
          {next && <Note passage={next} icon="gi:direction-signs" kind="next" />}
          <div class="row">
            <Button kind="quiet" href={link("collection")}>
              {text.say("runs.collection")}
            </Button>
            {profile?.guest && welcome.registration && (
              <Button kind="quiet" href={link("account")}>
                {text.say("menu.account.keep")}
              </Button>
            )}
          </div>
        </Panel>
      </Report>
      {(earned.length > 0 || advice) && (
        <Panel>
          <Aftermath map={map} />
        </Panel>
      )}
    </Page>
  );
}

/** A run's summary from the history. */
export function ReportPage({ params }: PageProps): VNode {
  const { text, service } = useApp();
  const load = useLoad(async () => {
    const entry = (await service.history()).find(({ replayId }) => replayId === params.replayId);
    if (entry?.game.kind !== "rpg" || !entry.game.run) throw new Refused("missing", "runs.share.missing");
    return { report: entry.game.run, purpose: entry.purpose, replayId: entry.replayId };
  });
  return (
    <Page title={text.say("runs.share.summary")} back={link("history")}>
      <Loaded load={load}>{(props) => <Report {...props} />}</Loaded>
    </Page>
  );
}
