import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Size } from "../../kernel/grid.ts";
import { newCampaignOffer } from "../../play/presenters/adventure/menus.ts";
import {
  heroesFor,
  type Quest,
  questFor,
  setOut,
  setOutWithNewHero,
  wouldReplace,
} from "../../play/presenters/adventure/start.ts";
import { classChoices, difficultyChoices } from "../../play/presenters/heroes.ts";
import { Refused } from "../../play/service/refused.ts";
import { DIFFICULTIES, newCampaign } from "../../rpg/setup.ts";
import { aboutOf, heroLabel } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { WithPack } from "../files/with-pack.tsx";
import { LadderChoice, ladderIn } from "../runs/ladder.tsx";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { useLoad } from "../shell/use-load.ts";
import { Button } from "../ui/button.tsx";
import { Choice, Field, Form, Toggle } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { CampaignTrack, HeroTrack } from "./campaign-track.tsx";
import "./heroes.css";

function sizeOf(width: string, height: string): Size | undefined {
  if (!width && !height) return undefined;
  if (!width || !height) throw new Refused("invalid", "web.quest.both-sides");
  return { width: Number(width), height: Number(height) };
}

/** Names the link's pack, or says plainly that this player lacks it. */
function PackName({ packId }: { packId: string }): VNode | null {
  const { text, service } = useApp();
  const shelf = useLoad(() => service.shelf()).value;
  const pack = shelf?.find((item) => "packId" in item && item.packId === packId);
  if (pack) return <p class="tone-notable">{text.say("web.quest.pack", { name: pack.name })}</p>;
  if (!shelf) return null;
  return (
    <div class="stack">
      <p class="notice">{text.say("web.quest.pack.missing")}</p>
      <Button href={link("files")}>{text.say("title.files")}</Button>
    </div>
  );
}

/** Who goes, and on what map. The address may hold any of it: hero, class, seed, size, difficulty, restart, pack, map, name. */
function QuestPage({ mode, query }: { mode: Quest["mode"]; query: URLSearchParams }): VNode {
  const { text, service, refresh } = useApp();
  const heroes = heroesFor(useFreshProfile()?.heroes ?? [], mode);
  const map = query.get("map")?.split("-");
  const packId = query.get("pack") ?? undefined;
  const [askedWidth = "", askedHeight = ""] = query.get("size")?.split("x") ?? [];
  // A pack or a seed begins a campaign afresh, so it is not offered first to a hero who would lose one.
  const startsOver = mode === "campaign" && (query.has("pack") || query.has("seed"));
  const likely = heroes.find(({ campaign, openMap }) => !startsOver || (!campaign && !openMap));
  // A hero's id, or the class of a new one.
  const [who, setWho] = useState(query.get("hero") ?? query.get("class") ?? likely?.id);
  const [seed, setSeed] = useState(query.get("seed") ?? "");
  const [width, setWidth] = useState(askedWidth);
  const [height, setHeight] = useState(askedHeight);
  const [difficulty, setDifficulty] = useState(DIFFICULTIES.find((id) => id === query.get("difficulty")) ?? "normal");
  const [ladder, setLadder] = useState(ladderIn(query) ?? 0);
  const collection = useLoad(() => service.collection()).value;
  const [again, setAgain] = useState(["restart", "seed", "pack"].some((wish) => query.has(wish)));

  const hero = heroes.find(({ id }) => id === who);
  const classes = classChoices(text, mode, collection).filter(({ lock }) => !lock);
  const newClass = classes.find(({ id }) => id === who)?.id ?? "warrior";
  const begun = mode === "campaign" ? hero?.campaign : null;
  const offer = hero && begun && newCampaignOffer(text, hero);
  const highest = collection?.steps[hero?.class ?? newClass] ?? 0;
  const fresh = !begun || again;
  const questOf = (size?: Size): Quest =>
    fresh
      ? {
          ...questFor(mode, { seed: seed || undefined, size, map, packId }),
          ...(mode === "campaign" && { difficulty, ladder, restart: Boolean(begun) }),
        }
      : { mode };
  const draft = questOf(width && height ? sizeOf(width, height) : undefined);

  async function begin(): Promise<void> {
    const quest = questOf(sizeOf(width, height));
    const { gameId } = await (hero
      ? setOut(service, hero, quest)
      : setOutWithNewHero(service, { name: "", class: newClass }, quest));
    await refresh();
    navigate(link(`map/${gameId}`), { replace: true });
  }

  const candidates = [
    ...heroes.map((each) => ({ value: each.id, of: each.class, name: heroLabel(text, each) })),
    ...classes.map(({ id: of, title }) => ({
      value: of,
      of,
      name: text.say("web.quest.new", { class: title }),
    })),
  ];
  const warnings = [
    ...(begun && again ? [text.say("menu.campaign.restart.confirm")] : []),
    ...(hero && wouldReplace(hero, draft) ? [text.say("menu.replace.confirm")] : []),
  ];
  const side = { type: "number", min: 1 } as const;
  return (
    <Page title={text.say(`menu.${mode}`)} land={mode === "campaign" ? "fen" : "meadow"}>
      <Panel class="quest" title={query.get("name") ?? undefined}>
        <p class="tone-story">{text.say(`menu.${mode}.about`)}</p>
        {packId && fresh && <PackName packId={packId} />}
        {mode === "campaign" &&
          (fresh || !hero ? <CampaignTrack progress={newCampaign(difficulty)} /> : <HeroTrack hero={hero} />)}
        <Form submit={text.say("web.chapter.onward")} onSubmit={begin} warnings={warnings}>
          <div class="candidates">
            <Choice
              label={text.say("menu.hero.choose")}
              value={hero?.id ?? newClass}
              onChange={setWho}
              options={candidates.map(({ value, of, name }) => ({
                value,
                label: [<HeroFigure key={of} of={of} />, name],
              }))}
            />
          </div>
          {offer && <p class="tone-notable">{offer.about}</p>}
          {begun && (
            <Toggle label={offer?.label ?? text.say("menu.campaign.restart")} value={again} onChange={setAgain} />
          )}
          {mode === "campaign" && fresh && (
            <Choice
              label={text.say("menu.difficulty")}
              hint={aboutOf(text, "difficulty", difficulty)}
              value={difficulty}
              onChange={setDifficulty}
              options={difficultyChoices(text).map(({ id, label }) => ({ value: id, label }))}
            />
          )}
          {mode === "campaign" && fresh && (highest > 0 || ladder > 0) && (
            <LadderChoice value={ladder} onChange={setLadder} highest={highest} />
          )}
          {fresh && (
            <Field
              label={text.say("web.quest.seed")}
              hint={text.say("web.quest.seed-hint")}
              value={seed}
              onChange={setSeed}
            />
          )}
          {mode === "classic" && !map && (
            <div class="sides">
              <Field {...side} label={text.say("web.quest.width")} value={width} onChange={setWidth} />
              <Field {...side} label={text.say("web.quest.height")} value={height} onChange={setHeight} />
            </div>
          )}
        </Form>
      </Panel>
    </Page>
  );
}

export const CampaignPage = ({ query }: PageProps): VNode => (
  <WithPack query={query}>
    <QuestPage mode="campaign" query={query} />
  </WithPack>
);
export const ClassicPage = ({ query }: PageProps): VNode => <QuestPage mode="classic" query={query} />;
