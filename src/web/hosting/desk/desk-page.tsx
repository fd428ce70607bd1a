import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../../shell/app.ts";
import { remembered } from "../../shell/device.ts";
import { link, type PageProps } from "../../shell/routes.ts";
import { useLoad } from "../../shell/use-load.ts";
import { Button } from "../../ui/button.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Loaded } from "../../ui/loaded.tsx";
import { Page, Panel } from "../../ui/page.tsx";
import { Select } from "../select.tsx";
import type { DeskProps } from "./desk.ts";
import { EnrolTab } from "./enrol-tab.tsx";
import { DESK_TABS } from "./tabs.ts";
import { Locks } from "./upkeep.tsx";
import "../hosting.css";
import "./desk.css";

const lastGroup = remembered("desk-group");

function DeskBar({ desk, tab }: { desk: DeskProps; tab: string }): VNode {
  const { text } = useApp();
  const { group, groups, slips, show } = desk;
  const options = [
    { value: "", label: text.say("desk.everyone") },
    ...groups.map(({ id, name, size }) => ({ value: id, label: `${name} (${text.number(size)})` })),
  ];
  return (
    <Panel class="desk-bar">
      <div class="desk-scope">
        <Select
          label={text.say("desk.group")}
          value={group?.id ?? ""}
          onChange={(id) => show(tab, id)}
          options={options}
        />
        <Button icon="gi:graduate-cap" pressed={tab === "enrol"} onClick={() => show("enrol")}>
          {text.say("hosting.class.enrol")}
        </Button>
      </div>
      <nav class="desk-tabs" aria-label={text.say("hosting.class")}>
        {DESK_TABS.map(({ id, label, icon }) => (
          <button key={id} type="button" aria-current={id === tab && "page"} onClick={() => show(id)}>
            <Icon name={icon} />
            {text.say(label)}
            {id === "slips" && slips.length > 0 && <span class="badge">{text.number(slips.length)}</span>}
          </button>
        ))}
      </nav>
    </Panel>
  );
}

export function DeskPage({ query }: PageProps): VNode {
  const { text, service } = useApp();
  const [place, setPlace] = useState({ tab: query.get("tab"), groupId: query.get("group") ?? lastGroup.get() });
  const load = useLoad(async () => {
    const [groups, challenges, slips] = await Promise.all([service.groups(), service.challenges(), service.slips()]);
    const isNew = groups.length === 0 && (await service.roster({})).people.every(({ host }) => host);
    return { groups, challenges, slips, isNew };
  }, [place]);

  function move(shownTab: string, tab: string, groupId = place.groupId): void {
    setPlace({ tab, groupId });
    lastGroup.set(groupId);
    // The address follows without a new page, so that Back leads to the tab before, or from a student's map to this one.
    history[tab === shownTab ? "replaceState" : "pushState"](
      history.state,
      "",
      link("teacher", { tab, group: groupId ?? "" }),
    );
  }

  return (
    <Page title={text.say("hosting.class")}>
      <Loaded load={load}>
        {({ groups, challenges, slips, isNew }) => {
          const group = groups.find(({ id }) => id === place.groupId) ?? null;
          const asked = place.tab ?? (isNew ? "enrol" : "lesson");
          const { id = "enrol", Tab = EnrolTab } = DESK_TABS.find((tab) => tab.id === asked) ?? {};
          const desk: DeskProps = {
            ...{ group, groups, reload: load.reload },
            show: (tab, groupId) => move(id, tab, groupId),
            challenges: challenges.filter(({ groupId }) => !group || (groupId ?? group.id) === group.id),
            slips: slips.filter((slip) => !group || slip.group === group.name),
          };
          return (
            <>
              <DeskBar desk={desk} tab={id} />
              <Locks />
              <Tab key={group?.id} {...desk} />
            </>
          );
        }}
      </Loaded>
    </Page>
  );
}
