import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ProgressColumn } from "../../../play/presenters/desk/reports.ts";
import type { Progress } from "../../../play/service/community/api.ts";
import type { Text } from "../../../text/text.ts";
import { useApp } from "../../shell/app.ts";
import { link } from "../../shell/routes.ts";
import { useMedia } from "../../shell/use-media.ts";
import { Scroller } from "./scroller.tsx";

interface TableProps {
  players: Progress[];
  columns: ProgressColumn[];
  showsGroups: boolean;
}

const lastPlayed = (text: Text, { playedAt }: Progress): string => (playedAt === null ? "–" : text.date(playedAt));

function Who({ player, showsGroup }: { player: Progress; showsGroup: boolean }): VNode {
  const { text } = useApp();
  const { accountId, name, login, group, brought } = player;
  const notes = [name && name !== login && login, showsGroup && group, brought && text.say("desk.results.brought")];
  return (
    <>
      <a href={link(`teacher/student/${accountId}`, { from: location.hash })}>{name || login}</a>
      <small>{notes.filter(Boolean).join(" · ")}</small>
    </>
  );
}

function Figure({ player, column }: { player: Progress; column: ProgressColumn }): VNode {
  const { text } = useApp();
  const [value, count = 0] = [column.of(player), column.attempts?.(player)];
  return (
    <>
      {value === null ? "–" : text.number(value)}
      {count > 0 && <small>{text.say("desk.attempts", { count })}</small>}
    </>
  );
}

function Rows({ players, columns, showsGroups }: TableProps): VNode {
  const { text } = useApp();
  const [order, setOrder] = useState<number | null>(null);
  const figure = (player: Progress): number => (order === null ? 0 : (columns[order]?.of(player) ?? -1));
  return (
    <Scroller label={text.say("desk.tab.results")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.say("menu.field.name")}</th>
            {columns.map((column, index) => (
              <th key={index} scope="col" class="figure-cell" aria-sort={order === index ? "descending" : undefined}>
                <button type="button" class="sorter" onClick={() => setOrder(order === index ? null : index)}>
                  {column.title}
                </button>
              </th>
            ))}
            <th scope="col">{text.say("hosting.class.column.played")}</th>
          </tr>
        </thead>
        <tbody>
          {players
            .toSorted((one, other) => figure(other) - figure(one))
            .map((player) => (
              <tr key={player.accountId}>
                <th scope="row">
                  <Who player={player} showsGroup={showsGroups} />
                </th>
                {columns.map((column, index) => (
                  <td key={index} class="figure-cell">
                    <Figure player={player} column={column} />
                  </td>
                ))}
                <td>{lastPlayed(text, player)}</td>
              </tr>
            ))}
        </tbody>
      </table>
    </Scroller>
  );
}

function Cards({ players, columns, showsGroups }: TableProps): VNode {
  const { text } = useApp();
  return (
    <ul class="cards">
      {players.map((player) => (
        <li key={player.accountId} class="pupil">
          <h3>
            <Who player={player} showsGroup={showsGroups} />
          </h3>
          <dl>
            {columns.map((column, index) => (
              <div key={index}>
                <dt>{column.title}</dt>
                <dd class="figure-cell">
                  <Figure player={player} column={column} />
                </dd>
              </div>
            ))}
            <div>
              <dt>{text.say("hosting.class.column.played")}</dt>
              <dd>{lastPlayed(text, player)}</dd>
            </div>
          </dl>
        </li>
      ))}
    </ul>
  );
}

/** Everyone's figures: a row each, or a card each where the columns would not fit. */
export function ResultsTable(props: TableProps): VNode {
  return useMedia("(max-width: 44rem)") ? <Cards {...props} /> : <Rows {...props} />;
}
