import "./lesson.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { withDistinctTitles } from "../../../play/presenters/desk/reports.ts";
import type { Challenge } from "../../../play/service/community/api.ts";
import { SEAT_STATES, type Seat } from "../../../play/service/desk/api.ts";
import type { Text } from "../../../text/text.ts";
import { useApp } from "../../shell/app.ts";
import { findPage, link } from "../../shell/routes.ts";
import { Button } from "../../ui/button.tsx";
import { Icon, type IconName } from "../../ui/icon.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/page.tsx";
import { Timing } from "../challenge-card.tsx";
import { Select } from "../select.tsx";
import { usePolled } from "../use-polled.ts";
import { ChallengeTools, isUnchanged } from "./challenge-tools.tsx";
import type { DeskProps } from "./desk.ts";
import { RenewDialog } from "./questions.tsx";

const REFRESH_MS = 3000;
/** A challenge that closed this recently is still the lesson's. */
const JUST_CLOSED_MS = 30 * 60_000;

const ICONS: Record<Seat["state"], IconName> = {
  stuck: "gi:hand",
  playing: "gi:crossed-swords",
  "signed-in": "gi:person",
  done: "gi:check-mark",
  away: "gi:night-sleep",
};

function detailOf(text: Text, { trouble, game, best, attempts }: Seat): string {
  const details = [
    trouble && text.say(`desk.seat.${trouble.type}`, trouble),
    game && !game.onTask && text.say("desk.seat.off-task"),
    !trouble &&
      game?.onTask &&
      (game.kind === "rpg" ? text.say("hosting.board.turns", { turns: game.turn }) : text.say("desk.seat.flying")),
    best !== null && text.say("hosting.board.points", { score: best }),
    !trouble && best === null && attempts > 1 && text.say("desk.attempts", { count: attempts }),
  ];
  return details.filter(Boolean).join(" · ");
}

/** The whole card leads to the student's map when one is open, and else to their results. */
function SeatCard({ seat, showsLogin, onRenew }: { seat: Seat; showsLogin: boolean; onRenew(): void }): VNode {
  const { text } = useApp();
  const { accountId, login, state, game } = seat;
  const name = seat.name || login;
  const isWatchable = game?.kind === "rpg";
  const href = link(isWatchable ? `watch/${game.gameId}` : `teacher/student/${accountId}`, { from: location.hash });
  return (
    <li class="seat" data-state={state}>
      <a href={href} title={isWatchable ? text.say("hosting.live.watch-player", { name }) : undefined}>
        <b>
          <bdi>{name}</bdi> {showsLogin && <small>{login}</small>}
        </b>
        <span class="seat-state">
          <Icon name={ICONS[state]} /> {text.say(`desk.seat.${state}`)}
        </span>
        <small>{detailOf(text, seat)}</small>
      </a>
      {isWatchable && <Icon name="gi:spyglass" />}
      {state === "away" && (
        <Button kind="round" icon="gi:key" label={text.say("hosting.class.reset", { name })} onClick={onRenew} />
      )}
    </li>
  );
}

function Seats({ seats, onChange }: { seats: Seat[]; onChange(): void }): VNode {
  const { text } = useApp();
  const [only, setOnly] = useState<Seat["state"] | null>(null);
  const [renewing, setRenewing] = useState<Seat | null>(null);
  if (seats.length === 0) return <p class="vacant">{text.say("desk.students.none")}</p>;
  const hasNamesake = (seat: Seat): boolean => seats.some((other) => other !== seat && other.name === seat.name);
  return (
    <>
      <div class="seat-counts">
        {SEAT_STATES.map((state) => (
          <button
            key={state}
            type="button"
            data-state={state}
            aria-pressed={only === state}
            onClick={() => setOnly(only === state ? null : state)}
          >
            <b>{text.number(seats.filter((seat) => seat.state === state).length)}</b>{" "}
            <span class="seat-state">
              <Icon name={ICONS[state]} /> {text.say(`desk.seat.${state}`)}
            </span>
          </button>
        ))}
      </div>
      {/* In a steady order, so that no card moves from under a finger. */}
      <ul class="seats">
        {seats
          .filter(({ state }) => (only ?? state) === state)
          .map((seat) => (
            <SeatCard
              key={seat.accountId}
              seat={seat}
              showsLogin={hasNamesake(seat)}
              onRenew={() => setRenewing(seat)}
            />
          ))}
      </ul>
      {renewing && <RenewDialog people={[renewing]} onDone={onChange} onClose={() => setRenewing(null)} />}
    </>
  );
}

const isCurrent = ({ phase, closesAt, now }: Challenge): boolean =>
  phase === "open" || (phase === "closed" && now - (closesAt ?? 0) < JUST_CLOSED_MS);

export function LessonTab({ group, groups, challenges, reload, show }: DeskProps): VNode {
  const { text, service } = useApp();
  const [chosen, setChosen] = useState(() => findPage(location.hash)?.query.get("task") ?? null);
  const challenge = challenges.find((each) => (chosen === null ? isCurrent(each) : each.id === chosen));
  const load = usePolled(
    async () => {
      // Another desk may have closed it, or given it more time.
      if (challenge && !isUnchanged(challenge, await service.challenges())) reload();
      return service.lesson({ groupId: group?.id, challengeId: challenge?.id });
    },
    REFRESH_MS,
    [challenge?.id],
  );
  function choose(task: string): void {
    // In the address, so that it is still chosen on the way back from a student's map.
    history.replaceState(history.state, "", link("teacher", { tab: "lesson", group: group?.id ?? "", task }));
    setChosen(task);
  }
  const options = [
    ...withDistinctTitles(challenges, groups).map(({ id, title }) => ({ value: id, label: title })),
    { value: "", label: text.say("desk.lesson.free-play") },
  ];
  return (
    <Panel class="lesson">
      <h2 class="unseen">{text.say("desk.tab.lesson")}</h2>
      <div class="desk-tools">
        {challenges.length > 0 && (
          <Select
            label={text.say("desk.lesson.challenge")}
            value={challenge?.id ?? ""}
            onChange={choose}
            options={options}
          />
        )}
        {challenge ? (
          <>
            <Timing challenge={challenge} onDue={reload} />
            <ChallengeTools challenge={challenge} groupId={group?.id} onChange={reload} />
          </>
        ) : (
          <Button kind="primary" icon="gi:trophy-cup" onClick={() => show("challenges")}>
            {text.say("hosting.challenge.heading")}
          </Button>
        )}
      </div>
      <Loaded load={load}>{(seats) => <Seats seats={seats} onChange={reload} />}</Loaded>
    </Panel>
  );
}
