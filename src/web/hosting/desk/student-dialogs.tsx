import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { removeAll } from "../../../play/presenters/desk/jobs.ts";
import type { Group, Person } from "../../../play/service/desk/api.ts";
import { useApp } from "../../shell/app.ts";
import { Field } from "../../ui/field.tsx";
import { Select } from "../select.tsx";
import { useJob } from "./job.tsx";
import { idsOf, namesOf, Question } from "./questions.tsx";

interface StudentsDialog {
  people: Person[];
  groups: Group[];
  onDone(): void;
  onClose(): void;
}

export function EditDialog({ people, onDone, onClose }: StudentsDialog): VNode {
  const { text, service } = useApp();
  const { accountId, ...was } = people[0] as Person;
  const [name, setName] = useState(was.name);
  const [login, setLogin] = useState(was.login);
  return (
    <Question
      harmless
      title={text.say("desk.students.edit", { name: was.name || was.login })}
      yes={text.say("web.save")}
      onYes={() => service.editStudent({ accountId, name, login }).then(onDone)}
      onClose={onClose}
    >
      <Field label={text.say("menu.field.name")} value={name} onChange={setName} required autofocus />
      <Field
        label={text.say("menu.field.login")}
        hint={text.say("desk.students.edit.login")}
        value={login}
        onChange={setLogin}
        required
      />
    </Question>
  );
}

const NEW = "+";

export function MoveDialog({ people, groups, onDone, onClose }: StudentsDialog): VNode {
  const { text, service } = useApp();
  const [target, setTarget] = useState(groups.find(({ id }) => id !== people[0]?.groupId)?.id ?? NEW);
  const [name, setName] = useState("");
  async function move(): Promise<void> {
    const groupId = target === NEW ? (await service.createGroup({ name })).id : target || null;
    await service.moveStudents({ accountIds: idsOf(people), groupId });
    onDone();
  }
  const options = [
    ...groups.map(({ id, name }) => ({ value: id, label: name })),
    { value: NEW, label: text.say("desk.group.new") },
    { value: "", label: text.say("desk.group.none") },
  ];
  return (
    <Question
      harmless
      title={text.say("desk.students.move")}
      yes={text.say("desk.students.move.yes", { count: people.length })}
      onYes={move}
      onClose={onClose}
    >
      <p>
        <b>{namesOf(text, people)}</b>
      </p>
      <Select label={text.say("desk.students.move.to")} value={target} onChange={setTarget} options={options} />
      {target === NEW && <Field label={text.say("desk.group.name")} value={name} onChange={setName} required />}
      {people.some(({ enrolled }) => !enrolled) && <p>{text.say("desk.students.move.enrols")}</p>}
    </Question>
  );
}

export function RemoveDialog({ people, onDone, onClose }: StudentsDialog): VNode {
  const { text, service } = useApp();
  const job = useJob();
  return (
    <Question
      title={text.say("desk.students.remove")}
      yes={text.say("desk.students.remove.yes", { count: people.length })}
      onYes={() =>
        job.run(people.length, (onProgress) => removeAll(service, idsOf(people), onProgress)).finally(onDone)
      }
      onClose={onClose}
    >
      <p>
        <b>{namesOf(text, people)}</b>
      </p>
      <p>{text.say("desk.students.remove.warning")}</p>
      {job.bar}
    </Question>
  );
}
