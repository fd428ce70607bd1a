import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { MEANINGS, type Meaning } from "../../../formats/class-list/columns.ts";
import type { ClassList, ListedStudent } from "../../../formats/class-list/read.ts";
import type { Problem } from "../../../formats/problem.ts";
import { enrolAll } from "../../../play/presenters/desk/jobs.ts";
import type { PlannedStudent } from "../../../play/service/desk/api.ts";
import { sayCause } from "../../../text/files/problems.ts";
import type { Text } from "../../../text/text.ts";
import { useApp } from "../../shell/app.ts";
import { explain } from "../../shell/explain.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Button } from "../../ui/button.tsx";
import { Form } from "../../ui/field.tsx";
import { Select } from "../select.tsx";
import { useJob } from "./job.tsx";
import { Scroller } from "./scroller.tsx";

/** The logins are asked for once typing has paused for this long. */
const PAUSE_MS = 250;

function sayListProblem(text: Text, problem: Problem): string {
  const cause = sayCause(text, problem);
  return problem.line === undefined ? cause : text.say("desk.list.at", { line: problem.line, cause });
}

export function ListProblems({ problems }: { problems: Problem[] }): VNode {
  const { text } = useApp();
  return (
    <div role="alert" class="lines">
      {problems.map((problem, index) => (
        <p key={index} class="notice">
          {sayListProblem(text, problem)}
        </p>
      ))}
    </div>
  );
}

export function ColumnMeanings({ list, onChange }: { list: ClassList; onChange(columns: Meaning[]): void }): VNode {
  const { text } = useApp();
  const meanings = list.columns.map(({ meaning }) => meaning);
  const options = MEANINGS.map((value) => ({ value, label: text.say(`desk.column.${value}`) }));
  /** The column that had this meaning takes the other's, so that one choice swaps first and last names. */
  function choose(column: number, chosen: Meaning): void {
    const traded = meanings.map((each) =>
      each === chosen && chosen !== "ignore" ? (meanings[column] as Meaning) : each,
    );
    onChange(traded.with(column, chosen));
  }
  return (
    <>
      <div class="meanings">
        {list.columns.map(
          ({ title, samples, meaning }, column) =>
            samples.length > 0 && (
              <div key={column} data-meaning={meaning}>
                <Select
                  label={title || text.say("desk.column.numbered", { number: column + 1 })}
                  value={meaning}
                  onChange={(chosen) => choose(column, chosen as Meaning)}
                  options={options}
                />
                <small>{samples.join(", ")}</small>
              </div>
            ),
        )}
      </div>
      {list.doubt?.code === "desk.list.unclear" && (
        <Button kind="primary" onClick={() => onChange(meanings)}>
          {text.say("desk.column.confirm")}
        </Button>
      )}
    </>
  );
}

const keyOf = ({ line, name }: ListedStudent): string => `${line} ${name}`;

function Note({ plan }: { plan: PlannedStudent | undefined }): VNode | null {
  const { text } = useApp();
  if (plan?.exists) return <small>{text.say("desk.enrol.exists")}</small>;
  if (!plan?.namesake) return null;
  return (
    <small class="tone-notable">{text.say("desk.enrol.namesake", { name: plan.name, login: plan.namesake })}</small>
  );
}

interface PreviewProps {
  list: ClassList;
  /** In place of the list's own, unless it is empty. */
  group: string;
  onDone(groups: string[], hasSlips: boolean): Promise<void>;
}

export function EnrolPreview({ list, group, onDone }: PreviewProps): VNode {
  const { text, service, toast } = useApp();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const job = useJob();
  const chosen = list.students.filter((student) => !leftOut.includes(keyOf(student)));
  const students = chosen.map((student) => ({ name: student.name, group: group || student.group }));
  const asked = JSON.stringify(students);
  const [latest] = useState({ asked });
  latest.asked = asked;
  const load = useLoad(async () => {
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    return { asked, plans: latest.asked === asked ? await service.previewEnrolment({ students }) : [] };
  }, [asked]);
  const plans = load.value?.asked === asked ? load.value.plans : null;
  const count = plans?.filter(({ exists }) => !exists).length ?? students.length;

  async function enrol(): Promise<void> {
    const created = await job
      .run(count, (onProgress) => enrolAll(service, { students }, onProgress))
      .catch((error) => {
        load.reload();
        throw error;
      });
    toast(text.say("desk.enrol.created", { count: created.length }));
    await onDone(
      (plans ?? students).map((each) => each.group),
      count > 0,
    );
  }

  const toggle = (key: string): void =>
    setLeftOut(leftOut.includes(key) ? leftOut.filter((each) => each !== key) : [...leftOut, key]);
  return (
    <Form
      submit={count > 0 ? text.say("desk.enrol.create", { count }) : text.say("desk.enrol.nobody-new")}
      onSubmit={enrol}
      warnings={load.error ? [explain(text, load.error)] : []}
    >
      <Scroller label={text.say("desk.enrol.step.check")} short>
        <table aria-busy={!plans}>
          <thead>
            <tr>
              <th scope="col">{text.say("menu.field.name")}</th>
              <th scope="col">{text.say("menu.field.login")}</th>
              <th scope="col">{text.say("desk.group")}</th>
            </tr>
          </thead>
          <tbody>
            {list.students.map((student) => {
              const at = chosen.indexOf(student);
              const plan = plans?.[at];
              return (
                <tr key={student.line}>
                  <th scope="row">
                    <label class="tick">
                      <input type="checkbox" checked={at >= 0} onChange={() => toggle(keyOf(student))} />
                      <bdi>{student.name}</bdi>
                    </label>
                    <Note plan={plan} />
                  </th>
                  <td class="typed">{at < 0 ? "–" : (plan?.login ?? "…")}</td>
                  <td>{(plan ?? students[at])?.group}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {list.skipped.length > 0 && (
        <details class="muted" open={list.skipped.length <= 3}>
          <summary>{text.say("desk.enrol.skipped", { count: list.skipped.length })}</summary>
          {list.skipped.map((problem) => (
            <p key={problem.line}>{sayListProblem(text, problem)}</p>
          ))}
        </details>
      )}
      {job.bar}
    </Form>
  );
}
