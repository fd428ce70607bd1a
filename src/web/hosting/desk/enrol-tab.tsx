import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Meaning } from "../../../formats/class-list/columns.ts";
import { decodeClassList, MAX_LIST_BYTES, readClassList } from "../../../formats/class-list/read.ts";
import type { Problem } from "../../../formats/problem.ts";
import { useApp } from "../../shell/app.ts";
import { remembered } from "../../shell/device.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { Panel } from "../../ui/page.tsx";
import type { DeskProps } from "./desk.ts";
import { ColumnMeanings, EnrolPreview, ListProblems } from "./enrol-preview.tsx";

/** What was pasted outlives a reload or a look at another page. Being pupils' names, it goes with the browser's tab. */
const draft = remembered("class-list", "sessionStorage");

/** Takes a file that is dropped anywhere on the page, before the game would take it for one of its own. */
function useDroppedFile(take: (file: File | undefined) => void): void {
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ["dragover", "drop"] as const) {
      const handle = (event: DragEvent): void => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        if (type === "drop") take(event.dataTransfer.files[0]);
      };
      document.addEventListener(type, handle, { signal: listening.signal });
    }
    return () => listening.abort();
  }, []);
}

export function EnrolTab({ group, show }: DeskProps): VNode {
  const { text, service, report } = useApp();
  const [source, setSource] = useState(draft.get() ?? "");
  const [typedGroup, setTypedGroup] = useState<string | null>(null);
  const [columns, setColumns] = useState<Meaning[]>();
  const [fileProblems, setFileProblems] = useState<Problem[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const reading = useMemo(() => (source.trim() ? readClassList(source, { columns }) : null), [source, columns]);
  const list = reading?.value;
  const namesGroups = list?.students.some((student) => student.group !== "") ?? false;
  // A list that names its own groups is not put into the one that happens to be on show.
  const groupName = typedGroup ?? (namesGroups ? "" : (group?.name ?? ""));

  function edit(pasted: string, problems: Problem[] = []): void {
    draft.set(pasted);
    setSource(pasted);
    setFileProblems(problems);
    // Corrected meanings outlive the mending of a name, but not another list.
    if (Math.abs(pasted.length - source.length) > 1) setColumns(undefined);
  }

  async function take(file: File | undefined): Promise<void> {
    if (!file) return;
    const bytes = new Uint8Array(await file.slice(0, MAX_LIST_BYTES + 1).arrayBuffer());
    const { value, warnings, errors } = decodeClassList(bytes);
    edit(value ?? draft.get() ?? "", [...errors, ...warnings]);
    setColumns(undefined);
  }
  useDroppedFile((file) => take(file).catch(report));

  async function finish(groupNames: string[], hasSlips: boolean): Promise<void> {
    draft.set(null);
    const [only, other] = new Set(groupNames);
    const known = other === undefined ? (await service.groups()).find(({ name }) => name === only) : undefined;
    show(hasSlips ? "slips" : "students", known?.id ?? "");
  }

  return (
    <div class="enrol">
      <Panel title={text.say("desk.enrol.step.list")}>
        <Field
          label={text.say("desk.enrol.list")}
          hint={text.say("desk.enrol.list.hint")}
          rows={9}
          value={source}
          onChange={edit}
        />
        <Button icon="gi:open-folder" onClick={() => picker.current?.click()}>
          {text.say("desk.enrol.file")}
        </Button>
        <input
          ref={picker}
          type="file"
          hidden
          accept=".csv,.tsv,.txt,text/*"
          onChange={({ currentTarget }) =>
            take(currentTarget.files?.[0])
              .catch(report)
              .finally(() => (currentTarget.value = ""))
          }
        />
        <Field
          label={text.say("desk.enrol.group")}
          hint={text.say(namesGroups ? "desk.enrol.group.from-list" : "desk.enrol.group.hint")}
          value={groupName}
          onChange={setTypedGroup}
        />
      </Panel>
      <Panel title={text.say("desk.enrol.step.check")}>
        <ListProblems problems={[...fileProblems, ...(reading?.errors ?? []), ...(list?.doubt ? [list.doubt] : [])]} />
        {!reading && <p class="vacant">{text.say("desk.enrol.nothing-yet")}</p>}
        {list && (list.columns.length > 1 || list.doubt?.line) && <ColumnMeanings list={list} onChange={setColumns} />}
        {list && !list.doubt && <EnrolPreview list={list} group={groupName.trim()} onDone={finish} />}
      </Panel>
    </div>
  );
}
