import type { VNode } from "preact";
import { LEVEL_EXPERIENCE } from "../../rpg/setup.ts";
import type { RpgView } from "../../rpg/view.ts";
import { relicRows } from "../../text/rpg/build/sheet.ts";
import { described } from "../../text/rpg/line.ts";
import { heroName, nameOf } from "../../text/rpg/names.ts";
import { HeroFigure } from "../art/hero-figure.tsx";
import { useApp } from "../shell/app.ts";
import { Icon } from "../ui/icon.tsx";
import { Meter } from "../ui/meter.tsx";
import { Picture } from "./picture.tsx";

export function HeroCard({ view, onOpen }: { view: RpgView; onOpen?(): void }): VNode {
  const { text } = useApp();
  const { hero } = view;
  const keepsake = (table: "potion" | "relic", id: string, title: string, count = 1): VNode => (
    <li key={`${table} ${id}`} title={title}>
      <Picture table={table} id={id} />
      <span class="unseen">{nameOf(text, table, id)}</span>
      {count > 1 && <b>{text.number(count)}</b>}
    </li>
  );
  return (
    <section class="panel hero-card" aria-label={heroName(text, hero)}>
      <button
        type="button"
        class="hero-face"
        aria-label={text.say("web.hero.sheet")}
        disabled={!onOpen}
        onClick={onOpen}
      >
        <HeroFigure of={hero.class} />
      </button>
      <div class="hero-name">
        <h2>{heroName(text, hero)}</h2>
        <div class="hero-standing">
          <p>{text.say("web.hero.rank", { level: hero.level, class: nameOf(text, "class", hero.class) })}</p>
          <p class="purse">
            <Icon name="gi:two-coins" />
            <span class="unseen">{text.say("rpg.label.coins")}</span> {text.number(hero.coins)}
          </p>
        </div>
      </div>
      <div class="hero-meters">
        <Meter kind="health" value={hero.health} max={hero.maxHealth} />
        {hero.mana !== null && <Meter kind="mana" value={hero.mana} max={hero.maxMana ?? 0} />}
        <Meter kind="experience" value={hero.experience} max={LEVEL_EXPERIENCE} />
      </div>
      <ul class="keepsakes">
        {hero.bag.map(({ id, count }) => keepsake("potion", id, described(text, `potion.${id}`), count))}
        {relicRows(text, view).map(
          ({ picture, name, rules }) =>
            picture && keepsake("relic", picture.id, text.say("rpg.named", { name, about: rules })),
        )}
      </ul>
    </section>
  );
}
