import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type QuestChoice, questChoices } from "../../play/adventure/menus.ts";
import { setOut } from "../../play/adventure/start.ts";
import type { Hero } from "../../play/shapes.ts";
import { heroName } from "../../text/rpg/names.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Field, Form, Toggle } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { HeroBrief, HeroesPage } from "./heroes-page.tsx";
import { Journey } from "./journey.tsx";

function Rename({ hero, onClose }: { hero: Hero; onClose(): void }): VNode {
  const { text, play, refresh } = useApp();
  const [name, setName] = useState(hero.givenName);
  const [hidden, setHidden] = useState(hero.name === null && hero.givenName !== "");
  const save = (): Promise<void> => play.editHero({ heroId: hero.id, name, hidden }).then(refresh).then(onClose);
  return (
    <Dialog title={text.say("menu.hero.rename")} onClose={onClose}>
      <Form submit={text.say("web.save")} onSubmit={save}>
        <Field label={text.say("menu.hero.name")} value={name} onChange={setName} autofocus />
        <Toggle label={text.say("menu.hero.hide")} value={hidden} onChange={setHidden} />
      </Form>
    </Dialog>
  );
}

function HeroHome({ hero }: { hero: Hero }): VNode {
  const { text, play, refresh } = useApp();
  const [open, setOpen] = useState<"rename" | "delete" | null>(null);
  const close = (): void => setOpen(null);
  const name = heroName(text, hero);
  const choose = useOnce(async ({ id, quest, confirm, needsDifficulty }: QuestChoice) => {
    const restart = quest.restart ? "yes" : null;
    if (id === "classic" || confirm || needsDifficulty) navigate(link(quest.mode, { hero: hero.id, restart }));
    else navigate(link(`map/${(await setOut(play, hero, quest)).gameId}`));
  });
  const remove = useOnce(async () => {
    await play.deleteHero({ heroId: hero.id });
    navigate(link("heroes"), { replace: true });
    await refresh();
  });
  return (
    <Page title={name} back={link("heroes")}>
      <div class="columns">
        <Panel>
          <HeroBrief hero={hero} />
          {questChoices(text, hero).map((choice, index) => (
            <Button key={choice.id} kind={index === 0 ? "primary" : "plain"} onClick={() => choose(choice)}>
              {choice.label}
            </Button>
          ))}
          <div class="row">
            <Button kind="quiet" icon="gi:quill-ink" onClick={() => setOpen("rename")}>
              {text.say("menu.hero.rename")}
            </Button>
            <Button kind="quiet" icon="gi:trash-can" onClick={() => setOpen("delete")}>
              {text.say("menu.hero.delete")}
            </Button>
          </div>
        </Panel>
        <Panel title={text.say("menu.campaign")}>
          <Journey reached={hero.campaign?.map ?? 0} />
        </Panel>
      </div>
      {open === "rename" && <Rename hero={hero} onClose={close} />}
      {open === "delete" && (
        <Confirm title={text.say("menu.hero.delete")} yes={text.say("menu.yes")} onYes={remove} onClose={close}>
          <p>{text.say("menu.hero.delete.confirm", { name })}</p>
        </Confirm>
      )}
    </Page>
  );
}

export function HeroPage(props: PageProps): VNode {
  const hero = useFreshProfile()?.heroes.find(({ id }) => id === props.params.heroId);
  return hero ? <HeroHome hero={hero} /> : <HeroesPage />;
}
