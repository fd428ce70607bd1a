import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardSubject, Challenge, Standing } from "../../play/community/api.ts";
import { DAY_MS, dayAt } from "../../play/community/contests.ts";
import type { MazeEntry, Pace } from "../../play/shapes.ts";
import { playerName } from "../../text/hosting/boards.ts";
import { mazeName, paceName } from "../../text/wings/records.ts";
import { useApp } from "../shell/app.ts";
import { navigate, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/dialog.tsx";
import { Choice } from "../ui/field.tsx";
import { Sign } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Select } from "./select.tsx";
import { Standings } from "./standings.tsx";
import { boardLink, dayName, ownPace, PACES, subjectIn } from "./subjects.ts";

interface Shown {
  subject: BoardSubject;
  pace: Pace;
}

const show = ({ subject, pace }: Shown): void => navigate(boardLink(subject, pace), { replace: true });

function Picker(props: Shown & { today: string; mazes: MazeEntry[]; challenges: Challenge[] }): VNode {
  const { text } = useApp();
  const { subject, pace, today, mazes, challenges } = props;
  const option = (each: BoardSubject, label: string) => ({ value: boardLink(each), label });
  const groups = {
    [text.say("menu.daily")]: (["rpg", "wings"] as const).map((game) =>
      option({ type: "daily", game }, text.say(`hosting.daily.title.${game}`)),
    ),
    [text.say("hosting.challenge.from-host")]: challenges.map(({ id, title }) =>
      option({ type: "challenge", id }, title),
    ),
    [text.say("menu.wings")]: mazes.map(({ id }) => option({ type: "maze", id }, mazeName(text, id))),
  };
  const day = (subject.type === "daily" && subject.day) || today;
  const turnDay = (days: number): void =>
    show({ subject: { ...subject, day: dayAt(Date.parse(day) + days * DAY_MS) } as BoardSubject, pace });
  return (
    <>
      <Select
        label={text.say("hosting.board")}
        value={boardLink(subject.type === "daily" ? { ...subject, day: undefined } : subject)}
        onChange={(href) => show({ subject: subjectIn(new URLSearchParams(href.split("?")[1])), pace })}
        groups={groups}
      />
      {subject.type === "daily" && (
        <div class="day-turner">
          <Button kind="round" label={text.say("hosting.board.day-before")} onClick={() => turnDay(-1)}>
            <Sign name="back" />
          </Button>
          <h2 aria-live="polite">{dayName(text, day)}</h2>
          <Button
            kind="round"
            label={text.say("hosting.board.day-after")}
            onClick={() => turnDay(1)}
            disabled={day >= today}
          >
            <Sign name="back" />
          </Button>
        </div>
      )}
    </>
  );
}

function Board({ subject, pace }: Shown): VNode {
  const { text, play, profile, report } = useApp();
  const load = useLoad(() => play.leaderboard({ subject, pace }), [boardLink(subject, pace)]);
  const [doomed, setDoomed] = useState<Standing | null>(null);
  function remove({ scoreId }: Standing): void {
    setDoomed(null);
    play.removeScore({ scoreId }).then(load.reload, report);
  }
  return (
    <Loaded load={load}>
      {(board) => (
        <>
          {board.kind === "wings" && (
            <Choice
              label={text.say("menu.setting.flightSpeed")}
              value={pace}
              onChange={(chosen) => show({ subject, pace: chosen })}
              options={PACES.map((value) => ({ value, label: paceName(text, value) }))}
            />
          )}
          <Standings board={board} onRemove={profile?.host ? setDoomed : undefined} />
          {!board.replaysOpen && board.standings.length > 0 && <p>{text.say("hosting.board.closed")}</p>}
          <small>{text.say("hosting.board.fine-print", { version: board.rulesVersion })}</small>
          {doomed && (
            <Confirm
              title={text.say("hosting.board.remove", { name: playerName(text, doomed.name) })}
              yes={text.say("hosting.remove")}
              onYes={() => remove(doomed)}
              onClose={() => setDoomed(null)}
            />
          )}
        </>
      )}
    </Loaded>
  );
}

export function BoardsPage({ query }: PageProps): VNode {
  const { text, play, settings } = useApp();
  const choices = useLoad(() => Promise.all([play.dailies(), play.mazes({}), play.challenges()]));
  const pace = PACES.find((each) => String(each) === query.get("pace")) ?? ownPace(settings);
  const shown = { subject: subjectIn(query), pace };
  return (
    <Page title={text.say("hosting.boards")} land="peaks" narrow>
      <Loaded load={choices}>
        {([{ day }, mazes, challenges]) => (
          <Panel>
            <Picker {...shown} today={day} mazes={mazes} challenges={challenges} />
            <Board {...shown} />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
