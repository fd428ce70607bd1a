import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardSubject } from "../../play/service/api.ts";
import type { Challenge, Standing } from "../../play/service/community/api.ts";
import { DAY_MS, dayAt } from "../../play/service/community/contests.ts";
import { ENDLESS } from "../../play/service/mazes.ts";
import type { MazeEntry } from "../../play/service/shapes.ts";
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
import { backTo, boardAddress, boardWithEntries, paceIn, type ShownBoard } from "./board-address.ts";
import { Select } from "./select.tsx";
import { Standings } from "./standings.tsx";
import { boardLink, dayName, ownPace, PACES, subjectIn } from "./subjects.ts";

interface Shown extends ShownBoard {
  /** The page that led here. */
  from?: string;
}

const show = (shown: Shown): void => navigate(boardAddress("boards", shown, shown.from), { replace: true });

/** A host may look at any group, and a student at their own. */
function GroupPicker({ shown }: { shown: Shown }): VNode | null {
  const { text, service, profile } = useApp();
  const own = profile?.enrolled?.group;
  const { value: groups = [] } = useLoad(async () => (profile?.host ? service.groups() : own ? [own] : []));
  if (groups.length === 0) return null;
  return (
    <Select
      label={text.say("desk.group")}
      value={shown.groupId ?? ""}
      onChange={(id) => show({ ...shown, groupId: id || undefined })}
      options={[
        { value: "", label: text.say("desk.everyone") },
        ...groups.map(({ id, name }) => ({ value: id, label: name })),
      ]}
    />
  );
}

function Picker(props: Shown & { today: string; mazes: MazeEntry[]; challenges: Challenge[] }): VNode {
  const { text } = useApp();
  const { subject, pace, groupId, from, today, mazes, challenges } = props;
  const option = (each: BoardSubject, label: string) => ({ value: boardLink(each), label });
  const weekly = option({ type: "weekly", ladder: 0 }, text.say("runs.weekly"));
  const groups = {
    [text.say("menu.daily")]: (["rpg", "wings"] as const).map((game) =>
      option({ type: "daily", game }, text.say(`hosting.daily.title.${game}`)),
    ),
    [text.say("menu.run")]: [weekly],
    [text.say("hosting.challenge.from-host")]: challenges.map(({ id, title }) =>
      option({ type: "challenge", id }, title),
    ),
    [text.say("menu.wings")]: mazes.map(({ id }) => option({ type: "maze", id }, mazeName(text, id))),
  };
  const day = (subject.type === "daily" && subject.day) || today;
  const turnDay = (days: number): void =>
    show({ subject: { ...subject, day: dayAt(Date.parse(day) + days * DAY_MS) } as BoardSubject, pace, groupId, from });
  function pick(href: string): void {
    // The weekly run has a page of its own, with a board for each step.
    if (href === weekly.value) navigate(href);
    else show({ subject: subjectIn(new URLSearchParams(href.split("?")[1])), groupId, from });
  }
  return (
    <>
      <Select
        label={text.say("hosting.board")}
        value={boardLink(subject.type === "daily" ? { ...subject, day: undefined } : subject)}
        onChange={pick}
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

function Board({ shown, fixedPace }: { shown: Shown; fixedPace: boolean }): VNode {
  const { text, service, profile, settings, report } = useApp();
  const { subject, pace, edition, groupId } = shown;
  const load = useLoad(() => boardWithEntries(service, { subject, pace, edition, groupId }, ownPace(settings)));
  const [doomed, setDoomed] = useState<Standing | null>(null);
  function remove({ scoreId }: Standing): void {
    setDoomed(null);
    service.removeScore({ scoreId }).then(load.reload, report);
  }
  return (
    <Loaded load={load}>
      {(board) => (
        <>
          {board.pace !== null && (
            <Choice
              label={text.say("menu.setting.flightSpeed")}
              value={board.pace}
              onChange={(chosen) => show({ ...shown, pace: chosen })}
              options={(fixedPace ? [board.pace] : PACES).map((value) => ({ value, label: paceName(text, value) }))}
            />
          )}
          {board.editions.length > 1 && (
            <Choice
              label={text.say("editions.label")}
              value={board.edition}
              onChange={(chosen) => show({ ...shown, edition: chosen })}
              options={board.editions.map((value) => ({ value, label: text.say("editions.name", { edition: value }) }))}
            />
          )}
          <Standings
            board={board}
            mazeId={subject.type === "maze" && subject.id !== ENDLESS ? subject.id : undefined}
            onRemove={profile?.host ? setDoomed : undefined}
          />
          {!board.replaysOpen && board.standings.length > 0 && (
            <p>{text.say(subject.type === "challenge" ? "desk.board.closed" : "hosting.board.closed")}</p>
          )}
          <small>{text.say("hosting.board.fine-print", { version: board.edition })}</small>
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
  const { text, service, profile } = useApp();
  const choices = useLoad(() => Promise.all([service.dailies(), service.mazes({}), service.challenges()]));
  const pace = paceIn(query);
  const edition = /^[1-9]\d{0,5}$/.test(query.get("edition") ?? "") ? Number(query.get("edition")) : undefined;
  const shown = {
    subject: subjectIn(query),
    pace,
    edition,
    groupId: query.get("group") ?? undefined,
    from: query.get("from") ?? undefined,
  };
  const projector = profile?.host && (
    <Button
      kind="round"
      icon="gi:film-projector"
      label={text.say("desk.projector")}
      href={boardAddress("projector", shown, location.hash)}
    />
  );
  return (
    <Page title={text.say("hosting.boards")} land="peaks" back={backTo(query, "")} tools={projector} narrow>
      <Loaded load={choices}>
        {([{ day }, mazes, challenges]) => (
          <Panel>
            <Picker {...shown} today={day} mazes={mazes} challenges={challenges} />
            <GroupPicker shown={shown} />
            <Board
              shown={shown}
              fixedPace={challenges.some(({ id, pace }) => id === query.get("challenge") && pace !== null)}
            />
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
