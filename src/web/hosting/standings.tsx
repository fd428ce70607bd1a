import type { VNode } from "preact";
import type { Leaderboard, Standing } from "../../play/service/community/api.ts";
import { earlierBoardNote, gameLength, playerName } from "../../text/hosting/boards.ts";
import { raceLink } from "../flight/links.ts";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { Button } from "../ui/button.tsx";
import "./hosting.css";

interface StandingsProps {
  board: Leaderboard;
  /** Only this many of the best, and the player's own. */
  most?: number;
  /** Offers to race each flight in this maze. */
  mazeId?: string;
  /** Offers to remove each score. */
  onRemove?(standing: Standing): void;
}

export function StandingName({ standing: { name: given, mine, group, tag } }: { standing: Standing }): VNode {
  const { text } = useApp();
  const name = playerName(text, given);
  return (
    <>
      <bdi>{mine ? text.say("hosting.board.you", { name }) : name}</bdi> {group && <span class="badge">{group}</span>}{" "}
      {tag && <span class="badge badge-tag">{tag}</span>}
    </>
  );
}

function StandingList({ board, most = Number.POSITIVE_INFINITY, mazeId, onRemove }: StandingsProps): VNode {
  const { text } = useApp();
  if (board.standings.length === 0) return <p class="vacant">{text.say("hosting.board.empty")}</p>;
  return (
    <ol class="standings" aria-label={text.say("hosting.board")}>
      {board.standings
        .filter(({ mine }, index) => mine || index < most)
        .map((standing) => {
          const { scoreId, place, mine, score, steps } = standing;
          const name = playerName(text, standing.name);
          return (
            <li key={scoreId} class="standing" aria-current={mine}>
              <span class="medal" data-place={place}>
                {place === null ? "…" : text.number(place)}
              </span>
              <span class="standing-name">
                <StandingName standing={standing} />
                <small>{gameLength(text, steps, board.kind)}</small>
              </span>
              <b class="standing-score">
                <span aria-hidden="true">{text.number(score)}</span>
                <span class="unseen">{text.say("hosting.board.points", { score })}</span>
              </b>
              <Button
                kind="round"
                icon={board.replaysOpen || mine ? "gi:play-button" : "gi:padlock"}
                label={text.say("hosting.board.replay", { name })}
                href={link(`boards/replay/${scoreId}`, { from: location.hash })}
                disabled={!board.replaysOpen && !mine}
              />
              {mazeId && (
                <Button
                  kind="round"
                  icon="gi:ghost"
                  label={text.say("ghost.race.named", { name })}
                  href={raceLink({ mazeId, scoreId })}
                />
              )}
              {onRemove && (
                <Button
                  kind="round"
                  icon="gi:trash-can"
                  label={text.say("hosting.board.remove", { name })}
                  onClick={() => onRemove(standing)}
                />
              )}
            </li>
          );
        })}
    </ol>
  );
}

export function Standings(props: StandingsProps): VNode {
  const note = earlierBoardNote(useApp().text, props.board);
  return (
    <>
      {note && <p class="tone-notable">{note}</p>}
      <StandingList {...props} />
    </>
  );
}
