import type { VNode } from "preact";
import { historyView } from "../../../play/presenters/history.ts";
import type { Attempt } from "../../../play/service/community/api.ts";
import type { Text } from "../../../text/text.ts";
import { useApp } from "../../shell/app.ts";
import { link, type PageProps } from "../../shell/routes.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Button } from "../../ui/button.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { backTo } from "../board-address.ts";
import "../hosting.css";

function outcomeOf(text: Text, { result, startedAt }: Attempt): string {
  if (!result) return text.say("desk.work.unfinished", { time: text.date(startedAt) });
  const { won, score, finishedAt } = result;
  return text.say("menu.history.result", { won: String(won), score, date: text.date(finishedAt) });
}

function GameRow({ title, note, replayId }: { title: string; note?: string | false; replayId: string | null }): VNode {
  const { text } = useApp();
  return (
    <li class="standing">
      <span class="standing-name">
        {title}
        {note && <small>{note}</small>}
      </span>
      {replayId && (
        <Button
          kind="round"
          icon="gi:play-button"
          label={text.say("hosting.board.replay", { name: title })}
          href={link(`teacher/replay/${replayId}`, { from: location.hash })}
        />
      )}
    </li>
  );
}

/** One student's attempts at each challenge, and their other games. */
export function StudentPage({ params: { accountId = "" }, query }: PageProps): VNode {
  const { text, service } = useApp();
  const load = useLoad(() => service.studentWork({ accountId }));
  const { name, login } = load.value ?? {};
  return (
    <Page
      title={name ? `${name} (${login})` : (login ?? text.say("hosting.class"))}
      back={backTo(query, "teacher")}
      narrow
    >
      <Loaded load={load}>
        {({ challenges, history }) => {
          const attempted = new Set(challenges.flatMap(({ attempts }) => attempts.map(({ gameId }) => gameId)));
          const others = history.filter(({ replayId }) => !attempted.has(replayId));
          return (
            <>
              {challenges.map(({ challengeId, title, used, attempts }) => (
                <Panel key={challengeId} title={title}>
                  <p>{text.say("desk.attempts", { count: used })}</p>
                  <ol class="standings">
                    {attempts.map((attempt) => (
                      <GameRow
                        key={attempt.gameId}
                        title={outcomeOf(text, attempt)}
                        note={attempt.result?.late && text.say("desk.work.late")}
                        replayId={attempt.hasReplay ? attempt.gameId : null}
                      />
                    ))}
                  </ol>
                </Panel>
              ))}
              <Panel title={text.say("desk.work.other")}>
                {others.length === 0 && <p class="vacant">{text.say("desk.work.none")}</p>}
                <ol class="standings">
                  {historyView(text, others).rows.map(({ entry: { replayId }, title, result }, index) => (
                    <GameRow
                      key={replayId}
                      title={title}
                      note={others[index]?.brought ? `${result} · ${text.say("desk.work.brought")}` : result}
                      replayId={replayId}
                    />
                  ))}
                </ol>
              </Panel>
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
