import type { VNode } from "preact";
import { type CollectionEntry, collectionView, type SectionId } from "../../play/presenters/runs/collection.ts";
import { recordLines } from "../../play/presenters/runs/starting.ts";
import type { Collection } from "../../play/service/runs/shapes.ts";
import type { Settings } from "../../play/service/settings.ts";
import { Picture } from "../adventure/picture.tsx";
import { BIRD_COLOURS } from "../flight/art/birds.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { Icon } from "../ui/icon.tsx";
import { Lines } from "../ui/lines.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { featIcon, Note } from "./aftermath.tsx";

function Emblem({ section, entry: { id, state } }: { section: SectionId; entry: CollectionEntry }): VNode {
  const { text } = useApp();
  if (section === "feats") return <Icon name={featIcon(text, id)} />;
  if (state === "locked") return <Icon name="gi:padlock" />;
  if (section !== "bird") return <Picture table={section} id={id} />;
  const { body, wing } = BIRD_COLOURS[id as Settings["bird"]];
  return (
    <span class="plumage" style={{ color: body, background: wing }}>
      <Icon name="gi:hummingbird" />
    </span>
  );
}

function Entries({ section, entries }: { section: SectionId; entries: CollectionEntry[] }): VNode {
  const { text, saveSettings } = useApp();
  const unfound = section === "feats" ? [] : entries.filter(({ state }) => state === "open");
  const card = (entry: CollectionEntry): VNode => (
    <li key={entry.id} class={`find find-${entry.state}`}>
      <Emblem section={section} entry={entry} />
      <div>
        <h2>
          {entry.title} <small>{entry.note}</small>
        </h2>
        <Lines lines={entry.lines} />
        {entry.choose && <Button onClick={() => saveSettings(entry.choose?.change ?? {})}>{entry.choose.label}</Button>}
      </div>
    </li>
  );
  return (
    <>
      <ul class="finds">{entries.filter((entry) => !unfound.includes(entry)).map(card)}</ul>
      {unfound.length > 0 && (
        <p>
          {text.say("rpg.named", { name: text.say("runs.collection.unfound"), about: text.number(unfound.length) })}
        </p>
      )}
    </>
  );
}

function Records({ collection }: { collection: Collection }): VNode {
  const { text } = useApp();
  const records = recordLines(text, collection);
  if (records.length === 0) return <p>{text.say("runs.records.none")}</p>;
  return (
    <ul class="records">
      {records.map((record) => (
        <li key={record}>{record}</li>
      ))}
    </ul>
  );
}

export function CollectionPage({ query }: PageProps): VNode {
  const { text, service, settings } = useApp();
  const load = useLoad(() => service.collection());
  const asked = query.get("show") ?? "feats";
  return (
    <Page title={text.say("runs.collection")}>
      <Loaded load={load}>
        {(collection) => {
          const { title, next, sections } = collectionView(text, collection, settings);
          const section = sections.find(({ id }) => id === asked);
          const tabs = sections.map(({ id, title: name, count }) => ({
            value: id as string,
            label: `${name} · ${count}`,
          }));
          return (
            <Panel>
              {next && <Note passage={next} icon="gi:direction-signs" kind="next" />}
              <Choice
                label={title}
                value={section?.id ?? "records"}
                onChange={(show) => navigate(link("collection", { show }), { replace: true })}
                options={[...tabs, { value: "records", label: text.say("runs.records") }]}
              />
              {section ? (
                <Entries section={section.id} entries={section.entries} />
              ) : (
                <Records collection={collection} />
              )}
            </Panel>
          );
        }}
      </Loaded>
    </Page>
  );
}
