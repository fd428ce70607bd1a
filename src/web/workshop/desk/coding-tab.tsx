import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { gradingFiles, mostFailed, resultIn, shownLessons } from "../../../play/presenters/desk/lessons.ts";
import type { Group } from "../../../play/service/desk/api.ts";
import type { StudentLessons } from "../../../play/service/methods/lessons.ts";
import { LESSON_IDS, type LessonId } from "../../../workshop/ids.ts";
import { lessonTitle } from "../../../workshop/sentences.ts";
import type { DeskProps } from "../../hosting/desk/desk.ts";
import { Scroller } from "../../hosting/desk/scroller.tsx";
import { usePolled } from "../../hosting/use-polled.ts";
import { useApp } from "../../shell/app.ts";
import { Button } from "../../ui/button.tsx";
import { Toggle } from "../../ui/field.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Panel } from "../../ui/page.tsx";
import { saveZip } from "../download.ts";
import { Prose, Tick } from "../parts.tsx";
import { WithWorkshopWords } from "../with-lessons.tsx";
import { StudentCode } from "./student-code.tsx";

const POLL_MS = 5000;

function Assign({ group, assigned, reload }: { group: Group; assigned: LessonId[]; reload(): void }): VNode {
  const { text, service, report } = useApp();
  /** What the host has ticked, while the server has yet to confirm it. */
  const [ticked, setTicked] = useState(assigned);
  const saves = useRef({ waiting: 0, last: Promise.resolve() }).current;
  useEffect(() => {
    if (saves.waiting === 0) setTicked(assigned);
  }, [assigned]);
  function toggle(id: LessonId, isSet: boolean): void {
    const toggled = (ids: LessonId[]): LessonId[] => [...ids.filter((each) => each !== id), ...(isSet ? [id] : [])];
    setTicked(toggled);
    saves.waiting++;
    // The list is read afresh, since another desk may have changed it.
    saves.last = saves.last
      .then(() => service.lessonResults({ groupId: group.id }))
      .then((latest) => service.assignLessons({ groupId: group.id, lessonIds: toggled(latest.assigned) }))
      .catch(report)
      .then(() => {
        saves.waiting--;
        reload();
      });
  }
  return (
    <Panel title={text.say("workshop.desk.assign", { group: group.name })}>
      <p class="muted">{text.say("workshop.desk.assign.about")}</p>
      <div class="workshop-lessons">
        {LESSON_IDS.map((id) => (
          <Toggle
            key={id}
            label={lessonTitle(text, id)}
            hint={text.say(`workshop.${id}.topic`)}
            value={ticked.includes(id)}
            onChange={(isSet) => toggle(id, isSet)}
          />
        ))}
      </div>
    </Panel>
  );
}

function ResultsGrid({ ids, students }: { ids: LessonId[]; students: StudentLessons[] }): VNode {
  const { text } = useApp();
  const [opened, setOpened] = useState<StudentLessons | null>(null);
  return (
    <>
      <Scroller label={text.say("workshop.desk.results")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{text.say("menu.field.name")}</th>
              {ids.map((id) => (
                <th key={id} scope="col">
                  {lessonTitle(text, id)}
                  <small>
                    {text.number(students.filter((student) => resultIn(student, id)?.passed).length)}/
                    {text.number(students.length)}
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {students.map((student) => (
              <tr key={student.accountId}>
                <th scope="row">
                  <button type="button" class="workshop-student" onClick={() => setOpened(student)}>
                    {student.name} <small>{student.login}</small>
                  </button>
                </th>
                {ids.map((id) => {
                  const result = resultIn(student, id);
                  return (
                    <td key={id}>
                      {result ? (
                        <Tick passed={result.passed} />
                      ) : (
                        <span role="img" aria-label={text.say("workshop.desk.not-begun")}>
                          –
                        </span>
                      )}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {opened && <StudentCode student={opened} onClose={() => setOpened(null)} />}
    </>
  );
}

function Results({
  group,
  assigned,
  students,
}: {
  group: Group;
  assigned: LessonId[];
  students: StudentLessons[];
}): VNode {
  const { text, service, report } = useApp();
  const [downloaded, setDownloaded] = useState<number | null>(null);
  const ids = shownLessons(assigned, students);
  const stuck = mostFailed(text, students);

  async function download(): Promise<void> {
    const all = [];
    for (const { accountId, login } of students) {
      setDownloaded(all.length);
      all.push({ login, works: await service.studentCode({ accountId }) });
    }
    saveZip("marcel-workshop-class.zip", gradingFiles(group.name, assigned.length > 0 ? assigned : ids, all));
  }

  if (ids.length === 0)
    return <Panel title={text.say("workshop.desk.results")}>{text.say("workshop.desk.empty")}</Panel>;
  return (
    <Panel title={text.say("workshop.desk.results")} class="workshop-desk">
      <ResultsGrid ids={ids} students={students} />
      {stuck.length > 0 && <h3>{text.say("workshop.desk.stuck")}</h3>}
      {stuck.map((line) => (
        <p key={line}>
          <Prose of={line} />
        </p>
      ))}
      <p class="muted">
        <Prose of={text.say("workshop.desk.trust")} />
      </p>
      <div class="row">
        <Button
          icon="gi:save-arrow"
          disabled={downloaded !== null}
          onClick={() =>
            download()
              .catch(report)
              .finally(() => setDownloaded(null))
          }
        >
          {text.say("workshop.desk.download")}
        </Button>
        {downloaded !== null && (
          <progress value={downloaded} max={students.length} aria-label={text.say("workshop.desk.download")} />
        )}
      </div>
    </Panel>
  );
}

function GroupLessons({ group }: { group: Group }): VNode {
  const { service } = useApp();
  const load = usePolled(() => service.lessonResults({ groupId: group.id }), POLL_MS);
  return (
    <Loaded load={load}>
      {({ assigned, students }) => (
        <>
          <Results group={group} assigned={assigned} students={students} />
          <Assign group={group} assigned={assigned} reload={load.reload} />
        </>
      )}
    </Loaded>
  );
}

function PickGroup({ groups, show }: DeskProps): VNode {
  const { text } = useApp();
  return (
    <Panel>
      <p>{text.say(groups.length > 0 ? "workshop.desk.pick-group" : "workshop.desk.no-groups")}</p>
      <div class="row">
        {groups.map(({ id, name }) => (
          <Button key={id} onClick={() => show("coding", id)}>
            {name}
          </Button>
        ))}
      </div>
    </Panel>
  );
}

export function CodingTab(props: DeskProps): VNode {
  const { group } = props;
  return (
    <WithWorkshopWords>
      {group ? <GroupLessons key={group.id} group={group} /> : <PickGroup {...props} />}
    </WithWorkshopWords>
  );
}
