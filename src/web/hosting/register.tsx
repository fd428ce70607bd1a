import type { VNode } from "preact";
import type { Progress } from "../../play/community/api.ts";
import type { ProgressColumn } from "../../play/community/reports.ts";
import type { Text } from "../../text/text.ts";
import { useApp } from "../shell/app.ts";
import { useMedia } from "../shell/use-media.ts";

interface RegisterProps {
  players: Progress[];
  columns: ProgressColumn[];
  resetButton(player: Progress): VNode | null;
}

const figure = (text: Text, value: number | null): string => (value === null ? "–" : text.number(value));
const lastPlayed = (text: Text, { playedAt }: Progress): string => (playedAt === null ? "–" : text.date(playedAt));

function Who({ player: { name, login } }: { player: Progress }): VNode {
  return (
    <>
      {name || login}
      {name && name !== login && <small>{login}</small>}
    </>
  );
}

function Rows({ players, columns, resetButton }: RegisterProps): VNode {
  const { text } = useApp();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard can scroll only what it can focus.
    <section class="register" tabIndex={0} aria-label={text.say("hosting.class.progress")}>
      <table>
        <thead>
          <tr>
            <th scope="col">{text.say("menu.field.name")}</th>
            {columns.map((column, index) => (
              <th key={index} scope="col" class="figure-cell">
                {column.title}
              </th>
            ))}
            <th scope="col">{text.say("hosting.class.column.played")}</th>
            <th scope="col">{text.say("menu.field.password")}</th>
          </tr>
        </thead>
        <tbody>
          {players.map((player) => (
            <tr key={player.accountId}>
              <th scope="row">
                <Who player={player} />
              </th>
              {columns.map(({ of }, index) => (
                <td key={index} class="figure-cell">
                  {figure(text, of(player))}
                </td>
              ))}
              <td>{lastPlayed(text, player)}</td>
              <td>{resetButton(player)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Cards({ players, columns, resetButton }: RegisterProps): VNode {
  const { text } = useApp();
  return (
    <ul class="cards">
      {players.map((player) => (
        <li key={player.accountId} class="pupil">
          <header>
            <h3>
              <Who player={player} />
            </h3>
            {resetButton(player)}
          </header>
          <dl>
            {columns.map(({ title, of }, index) => (
              <div key={index}>
                <dt>{title}</dt>
                <dd>{figure(text, of(player))}</dd>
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
export function Register(props: RegisterProps): VNode {
  return useMedia("(max-width: 44rem)") ? <Cards {...props} /> : <Rows {...props} />;
}
