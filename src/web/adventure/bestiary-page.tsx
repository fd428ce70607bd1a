import type { VNode } from "preact";
import { bestiaryWords } from "../../text/rpg/bestiary.ts";
import { landTheme } from "../art/lands.ts";
import { useApp } from "../shell/app.ts";
import { useFreshProfile } from "../shell/use-fresh-profile.ts";
import { Lines } from "../ui/lines.tsx";
import { Page, Panel } from "../ui/page.tsx";
import { Picture } from "./picture.tsx";
import "./styles/all.css";

export function Bestiary(): VNode {
  const { text } = useApp();
  const profile = useFreshProfile();
  const { progress, entries } = bestiaryWords(text, profile?.bestiary ?? {});
  const card = ({ kind, met, title, lines }: (typeof entries)[number]): VNode => (
    <li key={kind.id} class={met ? "beast" : "beast beast-unmet"} {...landTheme(text, kind.land)}>
      <div class="likeness">
        <Picture table="enemy" id={kind.id} />
      </div>
      <h3>{title}</h3>
      <Lines lines={lines} />
    </li>
  );
  return (
    <>
      <h2>{progress}</h2>
      <ul class="cards">{entries.filter(({ met }) => met).map(card)}</ul>
      <ul class="cards cards-small">{entries.filter(({ met }) => !met).map(card)}</ul>
    </>
  );
}

export function BestiaryPage(): VNode {
  const { text } = useApp();
  return (
    <Page title={text.say("menu.bestiary")} land="fen">
      <Panel>
        <Bestiary />
      </Panel>
    </Page>
  );
}
