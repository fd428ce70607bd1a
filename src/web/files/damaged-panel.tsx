import type { VNode } from "preact";
import type { DamagedRecord } from "../../play/service/damage/damaged-records.ts";
import { sayDamaged } from "../../text/hosting/upkeep.ts";
import { useApp } from "../shell/app.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Panel } from "../ui/page.tsx";

/** Shown only when the player has a damaged record. A host finds everyone's at the desk. */
export function DamagedPanel(): VNode | null {
  const { text, service, profile, refresh, report, toast } = useApp();
  const damaged = useLoad(async () => (profile && !profile.host ? service.damagedRecords() : []), [profile?.id]);

  async function setAside({ table, id }: DamagedRecord): Promise<void> {
    await service.setAside({ table, id }).finally(damaged.reload);
    toast(text.say("upkeep.damage.set-aside.done"));
    await refresh();
  }

  if (!damaged.value?.length) return null;
  return (
    <Panel title={text.say("upkeep.damage.title")} class="stack">
      <p>{text.say("upkeep.damage.about")}</p>
      {damaged.value.map((record) => (
        <div class="row" key={record.id}>
          <span>{sayDamaged(text, { ...record, login: null })}</span>
          <Button onClick={() => setAside(record).catch(report)}>{text.say("upkeep.damage.set-aside")}</Button>
        </div>
      ))}
    </Panel>
  );
}
