import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { wholeRoster } from "../../../play/presenters/desk/jobs.ts";
import type { Person } from "../../../play/service/desk/api.ts";
import { useApp } from "../../shell/app.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/page.tsx";
import type { DeskProps } from "./desk.ts";
import { GroupPanel } from "./group-panel.tsx";
import { RenewDialog } from "./questions.tsx";
import { Scroller } from "./scroller.tsx";
import { EditDialog, MoveDialog, RemoveDialog } from "./student-dialogs.tsx";
import { DamagedRecords } from "./upkeep.tsx";

const DIALOGS = { edit: EditDialog, move: MoveDialog, renew: RenewDialog, remove: RemoveDialog };
const BULK = [
  ["move", "gi:three-friends"],
  ["renew", "gi:key"],
  ["remove", "gi:trash-can"],
] as const;

/** A search finds "Ștefan" from "stefan". */
const searchable = (words: string): string =>
  words
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .trim();

function Roster({ people, groups, group, onChange }: DeskProps & { people: Person[]; onChange(): void }): VNode {
  const { text } = useApp();
  const [search, setSearch] = useState("");
  const [ticked, setTicked] = useState<string[]>([]);
  const [asking, ask] = useState<{ about: keyof typeof DIALOGS; people: Person[] } | null>(null);
  const found = people.filter(({ name, login }) => searchable(`${name} ${login}`).includes(searchable(search)));
  const players = found.filter(({ host }) => !host);
  // Nothing is done to someone whom the search has hidden.
  const chosen = players.filter(({ accountId }) => ticked.includes(accountId));
  const isAll = players.length > 0 && chosen.length === players.length;
  const toggle = (id: string): void =>
    setTicked(ticked.includes(id) ? ticked.filter((each) => each !== id) : [...ticked, id]);
  const groupOf = ({ host, enrolled, groupId }: Person): string =>
    host
      ? text.say("desk.students.host")
      : enrolled
        ? (groups.find(({ id }) => id === groupId)?.name ?? "–")
        : text.say("desk.students.outsider");
  const Asked = asking && DIALOGS[asking.about];
  function done(): void {
    setTicked([]);
    onChange();
  }
  return (
    <>
      <div class="desk-tools">
        <Field label={text.say("desk.students.search")} value={search} onChange={setSearch} />
        {BULK.map(([about, icon]) => (
          <Button key={about} icon={icon} disabled={chosen.length === 0} onClick={() => ask({ about, people: chosen })}>
            {text.say(`desk.students.${about}`)}
          </Button>
        ))}
      </div>
      <Scroller label={text.say("desk.tab.students")}>
        <table>
          <thead>
            <tr>
              <th scope="col">
                <label class="tick">
                  <input
                    type="checkbox"
                    checked={isAll}
                    onChange={() => setTicked(isAll ? [] : players.map(({ accountId }) => accountId))}
                  />
                  {text.say("desk.students.chosen", { count: chosen.length, total: players.length })}
                </label>
              </th>
              <th scope="col" class="roomy-only">
                {text.say("menu.field.login")}
              </th>
              {!group && <th scope="col">{text.say("desk.group")}</th>}
              <td />
            </tr>
          </thead>
          <tbody>
            {found.map((person) => {
              const { accountId, login, host } = person;
              const name = person.name || login;
              return (
                <tr key={accountId}>
                  <th scope="row">
                    <label class="tick">
                      <input
                        type="checkbox"
                        disabled={host}
                        checked={ticked.includes(accountId)}
                        onChange={() => toggle(accountId)}
                      />
                      <span>
                        <bdi>{name}</bdi>
                        <small class="narrow-only">{login}</small>
                      </span>
                    </label>
                  </th>
                  <td class="typed roomy-only">{login}</td>
                  {!group && <td>{groupOf(person)}</td>}
                  <td class="row-tools">
                    {!host && (
                      <>
                        <Button
                          kind="round"
                          icon="gi:pencil"
                          label={text.say("desk.students.edit", { name })}
                          onClick={() => ask({ about: "edit", people: [person] })}
                        />
                        <Button
                          kind="round"
                          icon="gi:key"
                          label={text.say("hosting.class.reset", { name })}
                          onClick={() => ask({ about: "renew", people: [person] })}
                        />
                      </>
                    )}
                  </td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {found.length === 0 && <p class="vacant">{text.say("desk.students.none")}</p>}
      {Asked && <Asked people={asking.people} groups={groups} onDone={done} onClose={() => ask(null)} />}
    </>
  );
}

export function StudentsTab(desk: DeskProps): VNode {
  const { text, service } = useApp();
  const { group } = desk;
  const load = useLoad(async () =>
    (await wholeRoster(service)).filter(({ groupId }) => !group || groupId === group.id),
  );
  function reload(): void {
    load.reload();
    desk.reload();
  }
  return (
    <Loaded load={load}>
      {(people) => (
        <>
          <Panel title={text.say("desk.tab.students")}>
            <Roster {...desk} people={people} onChange={reload} />
          </Panel>
          {group ? <GroupPanel {...desk} group={group} people={people} /> : <DamagedRecords />}
        </>
      )}
    </Loaded>
  );
}
