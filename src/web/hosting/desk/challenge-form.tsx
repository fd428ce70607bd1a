import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ChallengeRequest } from "../../../play/service/api.ts";
import { classIds } from "../../../rpg/classes.ts";
import { localTime } from "../../../text/hosting/challenges.ts";
import { nameOf } from "../../../text/rpg/names.ts";
import { stepWords } from "../../../text/runs/names.ts";
import type { Text } from "../../../text/text.ts";
import { mazeName, paceName } from "../../../text/wings/records.ts";
import { useApp } from "../../shell/app.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Choice, Field, Form } from "../../ui/field.tsx";
import { Select } from "../select.tsx";
import { PACES } from "../subjects.ts";
import type { DeskProps } from "./desk.ts";

const KINDS = ["run", "campaign", "classic", "wings"] as const;
const MINUTES = [10, 20, 30, 45];

function MazeSelect({ value, onChange }: { value: string; onChange(value: string): void }): VNode {
  const { text, service } = useApp();
  const [mazes = [], shelf = []] = useLoad(() => Promise.all([service.mazes({}), service.shelf()])).value ?? [];
  const option = (game: { mazeId?: string; rows?: string[] }, label: string) => ({
    value: JSON.stringify(game),
    label,
  });
  const groups = {
    [text.say("menu.wings")]: [
      option({}, text.say("hosting.challenge.generated")),
      ...mazes.filter(({ id }) => id !== "endless").map(({ id }) => option({ mazeId: id }, mazeName(text, id))),
    ],
    [text.say("hosting.challenge.own-mazes")]: shelf.flatMap((item) =>
      item.kind === "maze" ? [option({ rows: item.rows }, item.name)] : [],
    ),
  };
  return <Select label={text.say("hosting.challenge.maze")} value={value} onChange={onChange} groups={groups} />;
}

/** "" stands for no limit. */
export function AttemptsSelect({ value, onChange }: { value: string; onChange(value: string): void }): VNode {
  const { text } = useApp();
  const counts = [...new Set([1, 2, 3, 4, 5, 10, Number(value) || 1])].sort((one, other) => one - other);
  const options = [
    ...counts.map((count) => ({ value: String(count), label: text.number(count) })),
    { value: "", label: text.say("desk.challenge.unlimited") },
  ];
  return <Select label={text.say("desk.challenge.attempts")} value={value} onChange={onChange} options={options} />;
}

/** A date field's value, which is in this device's time zone. */
export const timeIn = (field: string): number | undefined => (field ? new Date(field).getTime() : undefined);

function nextTitle(text: Text, challenges: DeskProps["challenges"]): string {
  for (let number = challenges.length + 1; ; number++) {
    const title = text.say("desk.challenge.numbered", { number });
    if (!challenges.some((each) => each.title === title)) return title;
  }
}

export function ChallengeForm({ group, challenges, show }: DeskProps): VNode {
  const { text, service, toast } = useApp();
  const [form, setForm] = useState({
    ...{ title: nextTitle(text, challenges), seed: "" },
    ...{ ladder: "0", kind: "run" as (typeof KINDS)[number], heroClass: "warrior", maze: "{}", pace: "" },
    ...{ opens: "now", opensAt: localTime(Date.now() + 3600_000) },
    ...{ closes: "30", closesAt: localTime(Date.now() + 7 * 24 * 3600_000), attempts: "3" },
  });
  const bind = (name: Exclude<keyof typeof form, "kind">) => ({
    value: form[name],
    onChange: (value: string) => setForm((old) => ({ ...old, [name]: value })),
  });
  const { kind, opens, closes } = form;
  const classes = kind === "wings" ? [] : classIds(text.rpg, kind);
  const heroClass = classes.includes(form.heroClass) ? form.heroClass : (classes[0] ?? "");

  async function set(): Promise<void> {
    const game: ChallengeRequest["game"] =
      kind === "wings"
        ? { kind, ...JSON.parse(form.maze) }
        : { kind: "rpg", mode: kind, class: heroClass, ladder: kind === "run" ? Number(form.ladder) : undefined };
    const { phase } = await service.setChallenge({
      ...{ title: form.title, seed: form.seed, game, groupId: group?.id },
      opensAt: opens === "at" ? timeIn(form.opensAt) : undefined,
      closesAt: closes === "at" ? timeIn(form.closesAt) : undefined,
      minutes: Number(closes) || undefined,
      attempts: Number(form.attempts) || undefined,
      pace: PACES.find((each) => String(each) === form.pace),
    });
    toast(text.say("desk.challenge.was-set"));
    show(phase === "open" ? "lesson" : "challenges");
  }

  const steps = Array.from({ length: (text.rpg.ladder?.length ?? 0) + 1 }, (_, step) => ({
    value: String(step),
    label: stepWords(text, step).label,
  }));
  const atTime = { value: "at", label: text.say("desk.challenge.at-time") };
  return (
    <Form
      submit={
        group ? text.say("desk.challenge.set-for", { group: group.name }) : text.say("desk.challenge.set-for-all")
      }
      onSubmit={set}
    >
      <Field label={text.say("hosting.challenge.title")} {...bind("title")} required />
      <Choice
        label={text.say("hosting.challenge.game")}
        value={kind}
        onChange={(chosen) => setForm({ ...form, kind: chosen })}
        options={KINDS.map((value) => ({
          value,
          label: text.say(`desk.kind.${value}`),
        }))}
      />
      <div class="form-grid">
        {kind === "wings" ? (
          <>
            <MazeSelect {...bind("maze")} />
            <Select
              label={text.say("desk.challenge.pace")}
              {...bind("pace")}
              options={[
                { value: "", label: text.say("desk.challenge.own-pace") },
                ...PACES.map((pace) => ({ value: String(pace), label: paceName(text, pace) })),
              ]}
            />
          </>
        ) : (
          <Select
            label={text.say("hosting.challenge.hero")}
            {...bind("heroClass")}
            value={heroClass}
            options={classes.map((value) => ({ value, label: nameOf(text, "class", value) }))}
          />
        )}
        {kind === "run" && <Select label={text.say("runs.ladder")} {...bind("ladder")} options={steps} />}
        <AttemptsSelect {...bind("attempts")} />
      </div>
      <div class="form-grid">
        <div class="stack">
          <Select
            label={text.say("desk.challenge.opens")}
            {...bind("opens")}
            options={[{ value: "now", label: text.say("desk.challenge.now") }, atTime]}
          />
          {opens === "at" && (
            <Field type="datetime-local" label={text.say("desk.challenge.opens-at")} {...bind("opensAt")} required />
          )}
        </div>
        <div class="stack">
          <Select
            label={text.say("desk.challenge.closes")}
            {...bind("closes")}
            options={[
              ...MINUTES.map((minutes) => ({
                value: String(minutes),
                label: text.say("desk.challenge.after", { minutes }),
              })),
              atTime,
              { value: "never", label: text.say("desk.challenge.by-hand") },
            ]}
          />
          {closes === "at" && (
            <Field type="datetime-local" label={text.say("desk.challenge.closes-at")} {...bind("closesAt")} required />
          )}
        </div>
      </div>
      <Field label={text.say("hosting.challenge.seed")} hint={text.say("desk.challenge.seed.hint")} {...bind("seed")} />
    </Form>
  );
}
