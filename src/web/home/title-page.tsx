import type { VNode } from "preact";
import { HERO_CLASSES } from "../../rpg/setup.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { Landscape } from "../art/landscape.tsx";
import { useApp } from "../shell/app.ts";
import { LANGUAGES } from "../shell/languages.ts";
import { link, navigate, PAGES } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Heading, Mute } from "../ui/page.tsx";
import { enter } from "./enter.ts";
import "./title.css";

const LARGE_BELOW = 100;

/** The one obvious thing to do: go on with the last hero, or make a first one. */
function Begin(): VNode {
  const app = useApp();
  const { text, play, profile, welcome, report } = app;
  const hero = profile?.heroes[0];
  async function begin(): Promise<void> {
    const { heroes } = profile ?? (welcome.registration ? await enter(app, play.playAsGuest()) : { heroes: null });
    const last = heroes?.[0];
    if (!last) navigate(heroes ? link("new-hero", { mode: "campaign" }) : link("sign-in"));
    else navigate(link(last.openMap ? `map/${last.openMap.gameId}` : `hero/${last.id}`));
  }
  return (
    <button type="button" class="button button-primary title-begin" onClick={() => begin().catch(report)}>
      {text.say(hero ? "menu.continue" : "menu.play")}
      {hero && <span>{heroLabel(text, hero)}</span>}
    </button>
  );
}

export function TitlePage(): VNode {
  const app = useApp();
  const { text, saveSettings } = app;
  const profile = useFreshProfile();
  const entries = PAGES.flatMap(({ path, menu }) => (menu && (menu.when?.(app) ?? true) ? [{ path, ...menu }] : []));
  entries.sort((one, other) => one.order - other.order);
  const menu = (large: boolean): VNode[] =>
    entries
      .filter(({ order }) => order < LARGE_BELOW === large)
      .map(({ path, label, icon }) => (
        <Button key={path} href={link(path)} icon={icon}>
          {text.say(label)}
        </Button>
      ));
  const who = profile?.guest ? text.say("menu.account.guest") : profile?.name || profile?.login;

  return (
    <div class="page title" data-land="meadow">
      <Landscape land="meadow" />
      <header class="page-bar">
        <div class="title-languages">
          {LANGUAGES.filter(({ lang }) => lang !== text.lang).map(({ lang, name }) => (
            <button key={lang} type="button" lang={lang} onClick={() => saveSettings({ lang })}>
              {name}
            </button>
          ))}
        </div>
        <Button href={link(profile ? "account" : "sign-in")} icon="gi:quill-ink">
          {who ? <span class="title-who">{who}</span> : text.say("menu.account.sign-in")}
        </Button>
        <Mute />
      </header>
      <main class="page-body">
        <div class="title-name">
          <Icon name="gi:feathered-wing" />
          <Heading title={text.say("common.title")} />
          <Icon name="gi:feathered-wing" />
        </div>
        <p class="title-line">{text.say("menu.campaign.about")}</p>
        <div class="title-party">
          {HERO_CLASSES.map((id) => (
            <HeroFigure key={id} of={id} />
          ))}
        </div>
        <nav class="title-menu" aria-label={text.say("menu.action.menu")}>
          <Begin />
          <div class="title-ways">{menu(true)}</div>
          <div class="title-more">{menu(false)}</div>
        </nav>
      </main>
      <footer class="title-credit">{text.say("web.credit")}</footer>
      <div class="title-feathers" aria-hidden="true">
        {[1, 2, 3, 4].map((feather) => (
          <span key={feather}>
            <Icon name="gi:feather" />
          </span>
        ))}
      </div>
    </div>
  );
}
