import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Size } from "../../kernel/grid.ts";
import { type Quest, questFor, setOut, wouldReplace } from "../../play/adventure/start.ts";
import { Refused } from "../../play/refused.ts";
import { DIFFICULTIES, HERO_CLASSES } from "../../rpg/setup.ts";
import { aboutOf, heroLabel, nameOf } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { link, navigate, type PageProps } from "../shell/routes.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { useLoad } from "../shell/use-load.ts";
import { Choice, Field, Form, Toggle } from "../ui/field.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Journey } from "./journey.tsx";
import "./heroes.css";

function sizeOf(width: string, height: string): Size | undefined {
  if (!width && !height) return undefined;
  if (!width || !height) throw new Refused("invalid", "web.quest.both-sides");
  return { width: Number(width), height: Number(height) };
}

function PackName({ packId }: { packId: string }): VNode | null {
  const { text, play } = useApp();
  const pack = useLoad(() => play.shelf()).value?.find((item) => item.kind === "pack" && item.packId === packId);
  return pack ? <p class="tone-notable">{text.say("web.quest.pack", { name: pack.name })}</p> : null;
}

/** Who goes, and on what map. The address may hold any of it: hero, class, seed, size, difficulty, restart, pack, map, name. */
function QuestPage({ mode, query }: { mode: Quest["mode"]; query: URLSearchParams }): VNode {
  const { text, play, refresh } = useApp();
  const heroes = useFreshProfile()?.heroes ?? [];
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
  const [again, setAgain] = useState(["restart", "seed", "pack"].some((wish) => query.has(wish)));

  const hero = heroes.find(({ id }) => id === who);
  const newClass = HERO_CLASSES.find((id) => id === who) ?? "warrior";
  const begun = mode === "campaign" ? hero?.campaign : null;
  const fresh = !begun || again;
  const questOf = (size?: Size): Quest =>
    fresh
      ? {
          ...questFor(mode, { seed: seed || undefined, size, map, packId }),
          ...(mode === "campaign" && { difficulty, restart: Boolean(begun) }),
        }
      : { mode };
  const sketch = questOf(width && height ? sizeOf(width, height) : undefined);

  async function begin(): Promise<void> {
    const quest = questOf(sizeOf(width, height));
    const goer = hero ?? (await play.createHero({ name: "", class: newClass }));
    await refresh();
    // Should the map be refused, another try takes this hero and makes no second one.
    setWho(goer.id);
    navigate(link(`map/${(await setOut(play, goer, quest)).gameId}`), { replace: true });
  }

  const candidates = [
    ...heroes.map((each) => ({ value: each.id, of: each.class, name: heroLabel(text, each) })),
    ...HERO_CLASSES.map((of) => ({
      value: of,
      of,
      name: text.say("web.quest.new", { class: nameOf(text, "class", of) }),
    })),
  ];
  const warnings = [
    ...(begun && again ? [text.say("menu.campaign.restart.confirm")] : []),
    ...(hero && wouldReplace(hero, sketch) ? [text.say("menu.replace.confirm")] : []),
  ];
  const side = { type: "number", min: 1 } as const;
  return (
    <Page title={text.say(`menu.${mode}`)} land={mode === "campaign" ? "fen" : "meadow"}>
      <Panel class="quest" title={query.get("name") ?? undefined}>
        <p class="tone-story">{text.say(`menu.${mode}.about`)}</p>
        {packId && fresh && <PackName packId={packId} />}
        {mode === "campaign" && <Journey reached={fresh ? 1 : begun.map} />}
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
          {begun && <Toggle label={text.say("menu.campaign.restart")} value={again} onChange={setAgain} />}
          {mode === "campaign" && fresh && (
            <Choice
              label={text.say("menu.difficulty")}
              hint={aboutOf(text, "difficulty", difficulty)}
              value={difficulty}
              onChange={setDifficulty}
              options={DIFFICULTIES.map((value) => ({ value, label: nameOf(text, "difficulty", value) }))}
            />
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

export const CampaignPage = ({ query }: PageProps): VNode => <QuestPage mode="campaign" query={query} />;
export const ClassicPage = ({ query }: PageProps): VNode => <QuestPage mode="classic" query={query} />;
