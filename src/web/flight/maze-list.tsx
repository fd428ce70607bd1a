import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { paceOf } from "../../play/presenters/flying/flight-presenter.ts";
import { mazeChoiceOf, PACES, settingsForPace } from "../../play/presenters/flying/free-flight.ts";
import { ENDLESS } from "../../play/service/mazes.ts";
import type { MazeEntry } from "../../play/service/shapes.ts";
import { MOST_STARS, mazeAbout, mazeName, paceName, recordLines } from "../../text/wings/records.ts";
import { wingsContent } from "../../wings/built-in.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Choice } from "../ui/field.tsx";
import { Icon } from "../ui/icon.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { ConfirmAfresh } from "./afresh.tsx";
import { landOfMaze } from "./art/colours.ts";
import { Star, Stars } from "./figures.tsx";
import { Help } from "./flight-screen.tsx";
import { flightLink } from "./links.ts";
import { Thumbnail } from "./stills.tsx";
import "./maze-list.css";

function StartAfresh({ id, packId }: { id: string; packId?: string }): VNode {
  const { service, text, settings } = useApp();
  const [asking, setAsking] = useState(false);
  const start = useOnce(async () => {
    const { gameId } = await service.startFlight({ maze: mazeChoiceOf(id), pace: paceOf(settings), packId });
    navigate(flightLink(gameId, { packId }));
  });
  return (
    <>
      <Button onClick={() => setAsking(true)}>{text.say("wings.list.afresh")}</Button>
      {asking && <ConfirmAfresh onYes={start} onClose={() => setAsking(false)} />}
    </>
  );
}

function MazeCard({ entry, packId }: { entry: MazeEntry; packId?: string }): VNode {
  const { id, unlocked, record, saved, words } = entry;
  const text = useApp().text.withWords(words);
  const rows = words ? undefined : wingsContent.mazes.find((maze) => maze.id === id)?.rows;
  const name = mazeName(text, id);
  const facts = unlocked ? recordLines(text, record) : [text.say("wings.list.locked-about")];
  return (
    <li class={unlocked ? "panel maze-card" : "panel maze-card maze-card-locked"}>
      <div class="maze-card-picture">
        {rows && <Thumbnail rows={rows} land={landOfMaze(id)} />}
        {!unlocked ? <Icon name="gi:padlock" /> : !rows && <Icon name={id === ENDLESS ? "gi:infinity" : "gi:maze"} />}
      </div>
      <div class="maze-card-words">
        <h2>{unlocked ? <a href={link("fly", { maze: id, pack: packId })}>{name}</a> : name}</h2>
        {unlocked && <Stars count={record?.stars ?? 0} />}
        {unlocked && <p>{mazeAbout(text, id)}</p>}
        {facts.map((fact) => (
          <small key={fact}>{fact}</small>
        ))}
        {saved && (
          <div class="maze-card-saved">
            <b>{text.say("wings.list.saved")}</b>
            <StartAfresh id={id} packId={packId} />
          </div>
        )}
      </div>
    </li>
  );
}

export function MazeListPage({ query }: PageProps): VNode {
  const { service, text, settings, saveSettings } = useApp();
  const packId = query.get("pack") ?? undefined;
  const load = useLoad(() => service.mazes({ packId }));
  const [helping, setHelping] = useState(false);
  const entries = load.value ?? [];
  const stars = entries.reduce((sum, { record }) => sum + (record?.stars ?? 0), 0);
  const tools = (
    <>
      <Button kind="round" icon="gi:pencil" label={text.say("wings.editor.title")} href={link("editor")} />
      <Button kind="round" icon="gi:help" label={text.say("wings.help.title")} onClick={() => setHelping(true)} />
    </>
  );
  return (
    <Page title={text.say("menu.wings")} tools={tools}>
      <Loaded load={load}>
        {() => (
          <>
            <Panel class="maze-pace">
              <Choice
                label={text.say("wings.pace")}
                hint={text.say("wings.pace.about")}
                value={paceOf(settings)}
                onChange={(pace) => saveSettings(settingsForPace(pace))}
                options={PACES.map((pace) => ({ value: pace, label: paceName(text, pace) }))}
              />
              <p class="maze-total">
                <Star earned /> {text.say("wings.stars", { n: stars, most: MOST_STARS * entries.length })}
              </p>
            </Panel>
            <ol class="maze-cards">
              {entries
                .toSorted((one, other) => Number(other.words !== null) - Number(one.words !== null))
                .map((entry) => (
                  <MazeCard key={entry.id} entry={entry} packId={packId} />
                ))}
            </ol>
          </>
        )}
      </Loaded>
      {helping && <Help onClose={() => setHelping(false)} />}
    </Page>
  );
}
