import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { renewAll } from "../../../play/presenters/desk/jobs.ts";
import type { Person, Slip } from "../../../play/service/desk/api.ts";
import type { Text } from "../../../text/text.ts";
import { useApp } from "../../shell/app.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { Form } from "../../ui/field.tsx";
import { useClassAddress } from "../address.tsx";
import { useJob } from "./job.tsx";
import { SlipCard } from "./slip-card.tsx";

export type Someone = Pick<Person, "accountId" | "name" | "login">;

const MOST_NAMED = 6;

export const idsOf = (people: readonly Someone[]): string[] => people.map(({ accountId }) => accountId);

/** Who a question is about, with their logins, since names repeat. */
export function namesOf(text: Text, people: readonly Someone[]): string {
  const named = people.slice(0, MOST_NAMED).map(({ name, login }) => (name ? `${name} (${login})` : login));
  const count = people.length - named.length;
  return text.list(count > 0 ? [...named, text.say("desk.students.more", { count })] : named);
}

interface QuestionProps {
  title: string;
  yes: string;
  /** The dialog stays open until this is done, and shows its failure. */
  onYes(): Promise<unknown>;
  onClose(): void;
  /** For something that can be undone. */
  harmless?: boolean;
  children?: ComponentChildren;
}

export function Question({ title, yes, onYes, onClose, harmless, children }: QuestionProps): VNode {
  return (
    <Dialog title={title} onClose={onClose}>
      <Form danger={!harmless} submit={yes} onSubmit={() => onYes().then(onClose)}>
        {children}
      </Form>
    </Dialog>
  );
}

/** Gives new passwords. One student's is shown at once, to be read out. */
export function RenewDialog({
  people,
  onDone,
  onClose,
}: {
  people: Someone[];
  onDone(): void;
  onClose(): void;
}): VNode {
  const { text, service, toast } = useApp();
  const [slip, setSlip] = useState<Slip>();
  const address = useClassAddress()?.address ?? null;
  const job = useJob();
  async function renew(): Promise<void> {
    await job.run(people.length, (onProgress) => renewAll(service, idsOf(people), onProgress)).finally(onDone);
    if (people.length === 1) return setSlip((await service.slips()).find(({ login }) => login === people[0]?.login));
    toast(text.say("desk.enrol.slips-wait"));
    onClose();
  }
  return (
    <Dialog title={text.say("desk.renew", { count: people.length })} onClose={onClose}>
      {slip ? (
        <ul class="cards" role="status">
          <SlipCard slip={slip} address={address} />
        </ul>
      ) : (
        <Form danger submit={text.say("desk.renew.yes", { count: people.length })} onSubmit={renew}>
          <p>
            <b>{namesOf(text, people)}</b>
          </p>
          <p>{text.say("hosting.class.reset.warning")}</p>
          {job.bar}
        </Form>
      )}
    </Dialog>
  );
}
