import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { ELEMENTS } from "../../rpg/effects.ts";
import type { RpgView } from "../../rpg/view.ts";
import { levelUpPassage } from "../../text/rpg/hero.ts";
import { line, type Passage } from "../../text/rpg/line.ts";
import { nameOf } from "../../text/rpg/names.ts";
import { landRuleLines } from "../../text/rpg/routes.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { landTheme } from "../art/lands.ts";
import { Landscape } from "../art/landscape.tsx";
import { leftOver } from "../input/unseen.ts";
import { useApp } from "../shell/app.ts";

import { Lines } from "../ui/lines.tsx";
import type { LastTurn } from "./last-turn.ts";
import { Picture } from "./picture.tsx";

interface ChapterProps {
  land: string;
  passage: Passage;
  kicker: string;
  art: VNode;
  onward: string;
  onClose(): void;
}

function Chapter({ land, passage, kicker, art, onward, onClose }: ChapterProps): VNode {
  const { text } = useApp();
  const chapter = useRef<HTMLElement>(null);
  const tale = useId();
  // It covers the choices, so it takes the focus from a player: Enter then turns the page.
  useLayoutEffect(() => {
    if (!chapter.current?.closest(".table-watched"))
      chapter.current?.querySelector("button")?.focus({ preventScroll: true });
  }, []);
  function close(): void {
    chapter.current?.parentElement?.querySelector<HTMLElement>(".caption h2")?.focus({ preventScroll: true });
    onClose();
  }
  return (
    <section ref={chapter} class="chapter" {...landTheme(text, land)} aria-label={passage.title}>
      <Landscape land={land} />
      <div class="chapter-art">{art}</div>
      <div class="panel">
        <header>
          <p class="kicker">{kicker}</p>
          <h2>{passage.title}</h2>
        </header>
        <div id={tale}>
          <Lines lines={passage.lines} />
        </div>
        <button
          type="button"
          class="button button-primary"
          aria-describedby={tale}
          onKeyDown={(event) => leftOver(event) && event.preventDefault()}
          onClick={close}
        >
          {onward}
        </button>
      </div>
    </section>
  );
}

/** An act's opening, or the awakening. Each gives way to the next command, so none has to be dismissed. */
export function Banner({
  view,
  land,
  lastTurn,
}: {
  view: RpgView;
  land: string;
  lastTurn: LastTurn | null;
}): VNode | null {
  const { text } = useApp();
  const [read, setRead] = useState(false);
  const { opening, journey, hero } = view;
  const onClose = (): void => setRead(true);
  if (read) return null;
  if (opening && journey) {
    return (
      <Chapter
        {...{ land, onClose }}
        kicker={text.say(journey.stages === null ? "web.chapter.endless" : "web.chapter.act", { act: journey.act })}
        passage={{
          title: nameOf(text, "land", journey.land),
          lines: [line(text.content(opening), "story"), ...landRuleLines(text, journey.land)],
        }}
        art={<HeroFigure of={hero.class} />}
        onward={text.say("web.chapter.onward")}
      />
    );
  }
  const passage = lastTurn && levelUpPassage(text, lastTurn.events, hero);
  if (!passage || !lastTurn.events.some(({ type }) => type === "awakened")) return null;
  const art = (
    <div class="awakened">
      <HeroFigure of={hero.class} />
      {ELEMENTS.map((element) => (
        <Picture key={element} table="spell" id={`${element}-1`} />
      ))}
    </div>
  );
  const kicker = text.say("rpg.level-up.title", { level: hero.level });
  return <Chapter {...{ passage, kicker, art, onClose }} land="abyss" onward={text.say("menu.continue")} />;
}
