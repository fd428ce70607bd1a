import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { DamagedRecord } from "../../../play/service/damage/damaged-records.ts";
import { sayDamaged, sayLock } from "../../../text/hosting/upkeep.ts";
import { useApp } from "../../shell/app.ts";
import { useOnce } from "../../shell/use-once.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/page.tsx";
import { usePolled } from "../use-polled.ts";

/** Shown above every tab, and only while somebody is locked out. */
export function Locks(): VNode | null {
  const { text, service, toast } = useApp();
  const load = usePolled(() => service.locks(), 10_000);
  const lift = useOnce(async (lockId: string) => {
    await service.liftLock({ lockId }).finally(load.reload);
    toast(text.say("upkeep.lock.lifted", { count: 1 }));
  });
  if (!load.value?.length) return null;
  return (
    <Panel title={text.say("desk.locks")} class="locks">
      <ul class="standings">
        {load.value.map((lock) => (
          <li key={lock.id} class="standing">
            <span class="standing-name">{sayLock(text, lock)}</span>
            <Button icon="gi:padlock-open" onClick={() => lift(lock.id)}>
              {text.say("desk.locks.lift")}
            </Button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** The search reads the whole database, so it waits to be asked. */
export function DamagedRecords(): VNode {
  const { text, service, toast } = useApp();
  const [found, setFound] = useState<DamagedRecord[] | null>(null);
  const search = useOnce(async () => setFound(await service.damagedRecords()));
  const setAside = useOnce(async (record: DamagedRecord) => {
    await service.setAside({ table: record.table, id: record.id });
    setFound((old) => old?.filter((each) => each !== record) ?? null);
    toast(text.say("upkeep.damage.set-aside.done"));
  });
  return (
    <Panel title={text.say("upkeep.damage.title")}>
      <div class="row">
        <p role="status">
          {text.say(!found ? "desk.damage.about" : found.length > 0 ? "upkeep.damage.about" : "upkeep.damage.none")}
        </p>
        <Button icon="gi:auto-repair" onClick={() => search()}>
          {text.say("desk.damage.search")}
        </Button>
      </div>
      {found?.map((record) => (
        <div class="standing" key={`${record.table} ${record.id}`}>
          <span class="standing-name">{sayDamaged(text, record)}</span>
          <Button onClick={() => setAside(record)}>{text.say("upkeep.damage.set-aside")}</Button>
        </div>
      ))}
    </Panel>
  );
}
