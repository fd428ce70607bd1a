import type { VNode } from "preact";
import { questChoices } from "../../play/presenters/adventure/menus.ts";
import { classChoices, heroCard } from "../../play/presenters/heroes.ts";
import type { Hero } from "../../play/service/shapes.ts";
import { LEVEL_EXPERIENCE } from "../../rpg/setup.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { link } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { Button } from "../ui/button.tsx";
import { Meter } from "../ui/meter.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Vignette } from "./vignette.tsx";

import "./heroes.css";

export function HeroBrief({ hero }: { hero: Hero }): VNode {
  const { text } = useApp();
  return (
    <div class="hero-brief">
      <Vignette of={hero.class} />
      <div>
        <h2>{heroCard(text, hero).name}</h2>
        <p>{text.say("web.hero.rank", { level: hero.level, class: nameOf(text, "class", hero.class) })}</p>
        <Meter kind="experience" value={hero.experience} max={LEVEL_EXPERIENCE} />
      </div>
    </div>
  );
}

export function HeroesPage(): VNode {
  const { text } = useApp();
  const heroes = useFreshProfile()?.heroes ?? [];

  return (
    <Page title={text.say("menu.heroes")}>
      <ul class="cards company">
        {heroes.map((hero) => (
          <li key={hero.id}>
            <a class="panel hero-link" href={link(`hero/${hero.id}`)}>
              <HeroBrief hero={hero} />
              <p class="tone-notable">{questChoices(text, hero)[0]?.label}</p>
            </a>
          </li>
        ))}
        <li>
          <Panel class="hero-link recruit">
            <div class="row" aria-hidden="true">
              {classChoices(text).map(({ id: of }) => (
                <HeroFigure key={of} of={of} />
              ))}
            </div>
            <p>{text.say("web.heroes.about")}</p>
            <Button kind="primary" icon="gi:quill-ink" href={link("new-hero")}>
              {text.say("menu.hero.create")}
            </Button>
          </Panel>
        </li>
      </ul>
    </Page>
  );
}
