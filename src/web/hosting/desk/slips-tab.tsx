import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { wholeRoster } from "../../../play/presenters/desk/jobs.ts";
import { slipsCsv } from "../../../play/presenters/desk/reports.ts";
import type { Person, Slip } from "../../../play/service/desk/api.ts";
import { saveFile } from "../../files/save-file.ts";
import { useApp } from "../../shell/app.ts";
import { useOnce } from "../../shell/use-once.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/page.tsx";
import { useClassAddress } from "../address.tsx";
import { Select } from "../select.tsx";
import type { DeskProps } from "./desk.ts";
import { Question, RenewDialog } from "./questions.tsx";
import { SlipCard } from "./slip-card.tsx";

const PART = 1000;

export function SlipsTab({ group, slips, reload, show }: DeskProps): VNode {
  const { text, service } = useApp();
  const place = useClassAddress();
  const [isDismissing, setDismissing] = useState(false);
  const [renewing, setRenewing] = useState<Person[] | null>(null);
  const renewGroup = useOnce(async () =>
    setRenewing((await wholeRoster(service)).filter(({ groupId }) => groupId === group?.id)),
  );
  async function dismiss(left: Slip[] = slips): Promise<void> {
    await service.dismissSlips({ accountIds: left.slice(0, PART).map(({ accountId }) => accountId) });
    return left.length > PART ? dismiss(left.slice(PART)) : reload();
  }
  return (
    <Panel title={text.say("desk.tab.slips")} class="slips">
      {slips.length === 0 && <p class="vacant">{text.say(group ? "desk.slips.none" : "desk.slips.none-choose")}</p>}
      {slips.length > 0 && <p>{text.say("desk.slips.about")}</p>}
      {slips.length > 0 && place?.address === null && <p class="notice">{text.say("desk.slips.unreachable")}</p>}
      <div class="row">
        {slips.length > 0 && (
          <>
            <Button kind="primary" icon="gi:scissors" onClick={() => print()}>
              {text.say("hosting.class.print")}
            </Button>
            <Button icon="gi:save-arrow" onClick={() => saveFile("logins.csv", slipsCsv(text, slips))}>
              {text.say("desk.slips.csv")}
            </Button>
            <Button icon="gi:check-mark" onClick={() => setDismissing(true)}>
              {text.say("desk.slips.dismiss")}
            </Button>
          </>
        )}
        {group && group.size > 0 && (
          <Button icon="gi:key" onClick={() => renewGroup()}>
            {text.say("desk.slips.renew-group")}
          </Button>
        )}
        {slips.length > 0 && (
          <Button kind="quiet" onClick={() => show("challenges")}>
            {text.say("desk.slips.next")}
          </Button>
        )}
      </div>
      {slips.length > 0 && place?.address && place.choices.length > 1 && (
        <Select
          label={text.say("desk.slips.address")}
          value={place.address}
          onChange={place.choose}
          options={place.choices.map((value) => ({ value, label: value }))}
        />
      )}
      <ul class="cards">
        {slips.map((slip) => (
          <SlipCard key={slip.accountId} slip={slip} address={place?.address ?? null} />
        ))}
      </ul>
      {isDismissing && (
        <Question
          title={text.say("desk.slips.dismiss")}
          yes={text.say("desk.slips.dismiss.yes", { count: slips.length })}
          onYes={() => dismiss()}
          onClose={() => setDismissing(false)}
        >
          <p>{text.say("desk.slips.dismiss.warning")}</p>
        </Question>
      )}
      {renewing && <RenewDialog people={renewing} onDone={reload} onClose={() => setRenewing(null)} />}
    </Panel>
  );
}
