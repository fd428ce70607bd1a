import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Challenge } from "../../../play/service/community/api.ts";
import { localTime } from "../../../text/hosting/challenges.ts";
import { useApp } from "../../shell/app.ts";
import { link } from "../../shell/routes.ts";
import { useOnce } from "../../shell/use-once.ts";
import { Button } from "../../ui/button.tsx";
import { Field } from "../../ui/field.tsx";
import { AttemptsSelect, timeIn } from "./challenge-form.tsx";
import { Question } from "./questions.tsx";

const EXTRA_MINUTES = 5;

interface ToolProps {
  challenge: Challenge;
  onChange(): void;
}

/** Whether a challenge on show still has the times that it has among the `latest`. */
export const isUnchanged = (shown: Challenge, latest: readonly Challenge[]): boolean =>
  latest.some(
    ({ id, opensAt, closesAt }) => id === shown.id && opensAt === shown.opensAt && closesAt === shown.closesAt,
  );

/** What a host does with a challenge in the middle of a lesson. */
export function ChallengeTools({ challenge, groupId, onChange }: ToolProps & { groupId?: string }): VNode {
  const { text, service } = useApp();
  const [isClosing, setClosing] = useState(false);
  const { id: challengeId, phase, closesAt, title } = challenge;
  const openNow = useOnce(() => service.editChallenge({ challengeId, opensAt: null }).then(onChange));
  const extend = useOnce(async () => {
    // More time must not open again what another desk has just closed.
    if (isUnchanged(challenge, await service.challenges()))
      await service.editChallenge({ challengeId, closesAt: (closesAt ?? 0) + EXTRA_MINUTES * 60_000 });
    onChange();
  });
  return (
    <>
      <Button
        icon="gi:film-projector"
        href={link("projector", { challenge: challengeId, group: groupId, from: location.hash })}
      >
        {text.say("desk.projector")}
      </Button>
      {phase === "waiting" && <Button onClick={() => openNow()}>{text.say("desk.challenge.open-now")}</Button>}
      {phase === "open" && closesAt !== null && (
        <Button onClick={() => extend()}>{text.say("desk.challenge.extend", { minutes: EXTRA_MINUTES })}</Button>
      )}
      {phase === "open" && <Button onClick={() => setClosing(true)}>{text.say("desk.challenge.close-now")}</Button>}
      {isClosing && (
        <Question
          title={title}
          yes={text.say("desk.challenge.close-now")}
          onYes={() => service.editChallenge({ challengeId, closesAt: "now" }).then(onChange)}
          onClose={() => setClosing(false)}
        >
          <p>{text.say("desk.challenge.close.warning")}</p>
        </Question>
      )}
    </>
  );
}

export function EditChallengeDialog({ challenge, onChange, onClose }: ToolProps & { onClose(): void }): VNode {
  const { text, service } = useApp();
  const shown = (time: number | null): string => (time === null ? "" : localTime(time));
  const [title, setTitle] = useState(challenge.title);
  const [opens, setOpens] = useState(shown(challenge.opensAt));
  const [closes, setCloses] = useState(shown(challenge.closesAt));
  const [attempts, setAttempts] = useState(String(challenge.attempts ?? ""));
  // What was not touched is not sent: a field holds no seconds, and another desk may have changed it.
  const changed = (field: string, was: number | null): number | null | undefined =>
    field === shown(was) ? undefined : (timeIn(field) ?? null);
  const save = (): Promise<void> =>
    service
      .editChallenge({
        challengeId: challenge.id,
        title: title === challenge.title ? undefined : title,
        attempts: attempts === String(challenge.attempts ?? "") ? undefined : Number(attempts) || null,
        ...{ opensAt: changed(opens, challenge.opensAt), closesAt: changed(closes, challenge.closesAt) },
      })
      .then(onChange);
  const hint = text.say("desk.challenge.time.hint");
  return (
    <Question
      harmless
      title={text.say("desk.challenge.edit", { title: challenge.title })}
      yes={text.say("web.save")}
      onYes={save}
      onClose={onClose}
    >
      <Field label={text.say("hosting.challenge.title")} value={title} onChange={setTitle} required />
      <Field
        type="datetime-local"
        label={text.say("desk.challenge.opens-at")}
        hint={hint}
        value={opens}
        onChange={setOpens}
      />
      <Field
        type="datetime-local"
        label={text.say("desk.challenge.closes-at")}
        hint={hint}
        value={closes}
        onChange={setCloses}
      />
      <AttemptsSelect value={attempts} onChange={setAttempts} />
      {challenge.phase === "closed" && <p class="tone-notable">{text.say("desk.challenge.reopen.warning")}</p>}
    </Question>
  );
}
