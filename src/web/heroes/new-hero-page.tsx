import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import { setOut } from "../../play/adventure/start.ts";
import { HERO_CLASSES, type HeroClass } from "../../rpg/setup.ts";
import { classPassage } from "../../text/rpg/hero.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useOnce } from "../shell/use-once.ts";
import { Field } from "../ui/field.tsx";
import { Lines } from "../ui/lines.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Vignette } from "./vignette.tsx";
import "./heroes.css";

function ClassCards({ onPick }: { onPick(heroClass: HeroClass): Promise<unknown> }): VNode {
  const { text } = useApp();
  const pick = useOnce(onPick);
  const id = useId();
  return (
    <ul class="classes">
      {HERO_CLASSES.map((heroClass) => {
        const { title, lines } = classPassage(text, heroClass);
        return (
          <li key={heroClass} class="panel class-card">
            <Vignette of={heroClass} />
            <button
              type="button"
              class="button button-primary"
              aria-describedby={id + heroClass}
              onClick={() => pick(heroClass)}
            >
              {title}
            </button>
            <div id={id + heroClass} class="class-about">
              <Lines lines={lines} />
            </div>
          </li>
        );
      })}
    </ul>
  );
}

/** With `?mode=campaign` the new hero sets out at once, so that a newcomer's second choice leads to the map. */
export function NewHeroPage({ query }: PageProps): VNode {
  const { text, play, refresh } = useApp();
  const [name, setName] = useState("");
  const eager = query.get("mode") === "campaign";
  async function create(heroClass: HeroClass): Promise<void> {
    const hero = await play.createHero({ name, class: heroClass });
    const map = eager ? await setOut(play, hero, { mode: "campaign" }) : null;
    await refresh();
    navigate(link(map ? `map/${map.gameId}` : `hero/${hero.id}`), { replace: true });
  }
  return (
    <Page title={text.say("menu.hero.class")} back={link(eager ? "" : "heroes")}>
      <Panel class="naming">
        <Field
          label={text.say("menu.hero.name")}
          hint={text.say("web.hero.name-hint")}
          value={name}
          onChange={setName}
        />
      </Panel>
      <ClassCards onPick={create} />
    </Page>
  );
}

export function TourPage(): VNode {
  const { text, play } = useApp();
  async function begin(heroClass: HeroClass): Promise<void> {
    navigate(link(`map/${(await play.startTour({ class: heroClass })).gameId}`), { replace: true });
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
