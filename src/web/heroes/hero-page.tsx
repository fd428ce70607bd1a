import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import type { QuestChoice } from "../../play/presenters/adventure/menus.ts";
import { setOut } from "../../play/presenters/adventure/start.ts";
import { type HeroMenuItem, heroCard, heroMenu } from "../../play/presenters/heroes.ts";
import type { Hero } from "../../play/service/shapes.ts";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { useOnce } from "../shell/use-once.ts";
import { Button } from "../ui/button.tsx";
import { Confirm, Dialog } from "../ui/dialog.tsx";
import { Field, Form } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { HeroTrack } from "./campaign-track.tsx";
import { HeroBrief, HeroesPage } from "./heroes-page.tsx";

type NameItem = Extract<HeroMenuItem, { type: "name" }>;

function NameDialog({ item, onClose }: { item: NameItem; onClose(): void }): VNode {
  const { text, refresh } = useApp();
  const [name, setName] = useState(item.value);
  return (
    <Dialog title={item.label} onClose={onClose}>
      <Form submit={text.say("web.save")} onSubmit={() => item.run(name).then(refresh).then(onClose)}>
        <Field label={text.say("menu.hero.name")} value={name} onChange={setName} autofocus />
      </Form>
    </Dialog>
  );
}

function HeroHome({ hero }: { hero: Hero }): VNode {
  const { text, service, refresh } = useApp();
  const [open, setOpen] = useState<HeroMenuItem | null>(null);
  const close = (): void => setOpen(null);
  const items = heroMenu(text, service, hero);
  const embark = useOnce(async ({ id, quest, confirm, needsDifficulty }: QuestChoice) => {
    const restart = quest.restart ? "yes" : null;
    if (id === "classic" || confirm || needsDifficulty) navigate(link(quest.mode, { hero: hero.id, restart }));
    else navigate(link(`map/${(await setOut(service, hero, quest)).gameId}`));
  });
  const change = useOnce(async (run: () => Promise<unknown>) => {
    await run();
    close();
    await refresh();
  });
  const pick = (item: HeroMenuItem): void =>
    item.type === "change" && !item.confirm ? change(item.run) : setOpen(item);
  return (
    <Page title={heroCard(text, hero).name} back={link("heroes")}>
      <div class="columns">
        <Panel>
          <HeroBrief hero={hero} />
          {items
            .filter((item) => item.type === "quest")
            .map((item, index) => (
              <Fragment key={item.id}>
                <Button kind={index === 0 ? "primary" : "plain"} onClick={() => embark(item)}>
                  {item.label}
                </Button>
                {item.id === "help" && <small>{item.about}</small>}
              </Fragment>
            ))}
          <div class="row">
            {items
              .filter((item) => item.type !== "quest")
              .map((item) => (
                <Button key={item.id} kind="quiet" icon={item.icon} onClick={() => pick(item)}>
                  {item.label}
                </Button>
              ))}
          </div>
        </Panel>
        <Panel title={text.say("menu.campaign")}>
          <HeroTrack hero={hero} />
        </Panel>
      </div>
      {open?.type === "name" && <NameDialog item={open} onClose={close} />}
      {open?.type === "change" && (
        <Confirm title={open.label} yes={text.say("menu.yes")} onYes={() => change(open.run)} onClose={close}>
          <p>{open.confirm}</p>
        </Confirm>
      )}
    </Page>
  );
}

export function HeroPage(props: PageProps): VNode {
  const hero = useFreshProfile()?.heroes.find(({ id }) => id === props.params.heroId);
  return hero ? <HeroHome hero={hero} /> : <HeroesPage />;
}
