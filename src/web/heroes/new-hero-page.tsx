import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { setOut } from "../../play/presenters/adventure/start.ts";
import { classChoices } from "../../play/presenters/heroes.ts";
import type { Collection } from "../../play/service/runs/shapes.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useLoad } from "../shell/use-load.ts";
import { useOnce } from "../shell/use-once.ts";
import { useMusic } from "../sound/use-music.ts";
import { Field } from "../ui/field.tsx";
import { Loaded } from "../ui/loaded.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { ClassCard } from "./class-card.tsx";
import "./heroes.css";

function ClassCards(props: { collection?: Collection; onPick(heroClass: HeroClass): Promise<unknown> }): VNode {
  const { text } = useApp();
  const pick = useOnce(props.onPick);
  return (
    <ul class="classes">
      {classChoices(text, undefined, props.collection).map((choice) => (
        <ClassCard key={choice.id} {...choice} onPick={() => pick(choice.id)} />
      ))}
    </ul>
  );
}

/** With `setsOut` the new hero sets out at once, so that a newcomer's second choice leads to the map. */
function NewHero({ setsOut }: { setsOut: boolean }): VNode {
  const { text, service, refresh } = useApp();
  const [name, setName] = useState("");
  const load = useLoad(() => service.collection());
  useMusic("meadow");
  async function create(heroClass: HeroClass): Promise<void> {
    const hero = await service.createHero({ name, class: heroClass });
    const map = setsOut ? await setOut(service, hero, { mode: "campaign" }) : null;
    await refresh();
    navigate(link(map ? `map/${map.gameId}` : `hero/${hero.id}`), { replace: true });
  }
  return (
    <Page title={text.say("menu.hero.class")} back={link(setsOut ? "" : "heroes")}>
      <Panel class="naming">
        <Field
          label={text.say("menu.hero.name")}
          hint={text.say("web.hero.name-hint")}
          value={name}
          onChange={setName}
        />
      </Panel>
      <Loaded load={load}>{(collection) => <ClassCards collection={collection} onPick={create} />}</Loaded>
    </Page>
  );
}

export const NewGamePage = (): VNode => <NewHero setsOut />;
export const NewHeroPage = ({ query }: PageProps): VNode => <NewHero setsOut={query.get("mode") === "campaign"} />;

export function TourPage(): VNode {
  const { text, service } = useApp();
  async function begin(heroClass: HeroClass): Promise<void> {
    navigate(link(`map/${(await service.startTour({ class: heroClass })).gameId}`), { replace: true });
  }
  return (
    <Page title={text.say("menu.tour")}>
      <Panel class="naming" title={text.say("menu.hero.class")}>
        <p>{text.say("menu.tour.about")}</p>
      </Panel>
      <ClassCards onPick={begin} />
    </Page>
  );
}
