import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { printBackup } from "../../../formats/backup/format.ts";
import { groupRecords, removeMembers } from "../../../play/presenters/desk/jobs.ts";
import type { Group, Person } from "../../../play/service/desk/api.ts";
import { saveFile } from "../../files/save-file.ts";
import { useApp } from "../../shell/app.ts";
import { useOnce } from "../../shell/use-once.ts";
import { Button } from "../../ui/button.tsx";
import { Choice, Field, Toggle } from "../../ui/field.tsx";
import { Panel } from "../../ui/page.tsx";
import type { DeskProps } from "./desk.ts";
import { useJob } from "./job.tsx";
import { idsOf, Question } from "./questions.tsx";

/** A group's own settings, and the end of its year. */
export function GroupPanel({ group, people, reload, show }: DeskProps & { group: Group; people: Person[] }): VNode {
  const { text, service, report } = useApp();
  const { id: groupId } = group;
  const [asking, ask] = useState<"rename" | "remove" | null>(null);
  const [name, setName] = useState(group.name);
  const [removesStudents, setRemovesStudents] = useState(false);
  const job = useJob();

  const download = useOnce(async () => {
    const pieces: string[] = [];
    for await (const piece of printBackup("everything", Date.now(), groupRecords(service, groupId))) pieces.push(piece);
    saveFile(`group-${group.name}.json`, new Blob(pieces, { type: "application/json" }));
  });
  const exportButton = (
    <Button icon="gi:save-arrow" onClick={() => download()}>
      {text.say("desk.group.export")}
    </Button>
  );

  async function remove(): Promise<void> {
    if (removesStudents)
      await job.run(people.length, (onProgress) => removeMembers(service, groupId, idsOf(people), onProgress));
    await service.removeGroup({ groupId });
    show("students", "");
  }

  return (
    <Panel title={text.say("desk.group.title", { name: group.name })}>
      <Toggle
        label={text.say("desk.group.self-service")}
        value={group.selfService}
        onChange={(selfService) => service.editGroup({ groupId, selfService }).catch(report).then(reload)}
      />
      <div class="row">
        <Button icon="gi:pencil" onClick={() => ask("rename")}>
          {text.say("desk.group.rename")}
        </Button>
        {exportButton}
        <Button icon="gi:trash-can" onClick={() => ask("remove")}>
          {text.say("desk.group.remove")}
        </Button>
      </div>
      <small>{text.say("desk.group.export.about")}</small>
      {asking === "rename" && (
        <Question
          harmless
          title={text.say("desk.group.rename")}
          yes={text.say("web.save")}
          onYes={() => service.editGroup({ groupId, name }).then(reload)}
          onClose={() => ask(null)}
        >
          <Field label={text.say("desk.group.name")} value={name} onChange={setName} required autofocus />
        </Question>
      )}
      {asking === "remove" && (
        <Question
          title={text.say("desk.group.title", { name: group.name })}
          yes={text.say("desk.group.remove")}
          onYes={remove}
          onClose={() => ask(null)}
        >
          <p>{text.say("desk.group.remove.warning")}</p>
          <Choice
            label={text.say("desk.tab.students")}
            value={removesStudents}
            onChange={setRemovesStudents}
            hint={removesStudents ? text.say("desk.students.remove.warning") : undefined}
            options={[
              { value: false, label: text.say("desk.group.remove.keep") },
              { value: true, label: text.say("desk.students.remove.yes", { count: people.length }) },
            ]}
          />
          {exportButton}
          {job.bar}
        </Question>
      )}
    </Panel>
  );
}
