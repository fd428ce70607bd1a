import type { VNode } from "preact";
import { heroToContinue, type TitleItem } from "../../play/presenters/title.ts";
import { heroLabel } from "../../text/rpg/names.ts";
import { DRAWN_CLASSES, HeroFigure } from "../art/hero-figure.tsx";
import { Landscape } from "../art/landscape.tsx";
import { TitleNotices } from "../hosting/title-notices.tsx";
import { useApp } from "../shell/app.ts";
import { LANGUAGES } from "../shell/languages.ts";
import { link, navigate } from "../shell/routes.ts";
import { useOnce } from "../shell/use-once.ts";
import { useMusic } from "../sound/use-music.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Heading, Mute } from "../ui/page.tsx";
import { enter } from "./enter.ts";
import { linkTo, useTitleMenu } from "./title-menu.ts";
import "./title.css";

/** The one obvious thing to do. It lets a newcomer in as a guest, with no question asked. */
function FirstButton({ item }: { item: TitleItem }): VNode {
  const app = useApp();
  const { text, service, profile, welcome } = app;
  const hero = item.id === "continue" ? heroToContinue(profile) : undefined;
  const open = useOnce(async () => {
    if (hero) return navigate(link(hero.openMap ? `map/${hero.openMap.gameId}` : `hero/${hero.id}`));
    if (!profile && item.id !== "sign-in" && welcome.registration) await enter(app, service.playAsGuest());
    navigate(linkTo(item));
  });
  return (
    <button type="button" class="button button-primary title-begin" onClick={() => open()}>
      {item.label}
      {hero && <span>{heroLabel(text, hero)}</span>}
      {item.id === "continue-run" && <span>{item.about}</span>}
    </button>
  );
}

export function TitlePage(): VNode {
  const { text, saveSettings, profile } = useApp();
  useMusic("meadow");
  const [first, ...others] = useTitleMenu("title").items;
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
        <p class="title-line">{text.say(first?.id === "run" ? "menu.run.about" : "menu.campaign.about")}</p>
        <div class="title-party">
          {DRAWN_CLASSES.map((id) => (
            <HeroFigure key={id} of={id} />
          ))}
        </div>
        <TitleNotices />
        <nav class="title-menu" aria-label={text.say("menu.action.menu")}>
          {first && <FirstButton item={first} />}
          <div class="title-ways">
            {others.map((item) => (
              <Button key={item.id} href={linkTo(item)} icon={item.icon}>
                {item.label}
              </Button>
            ))}
          </div>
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
