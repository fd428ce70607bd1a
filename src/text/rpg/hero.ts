import type { RpgEvent } from "../../rpg/events.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import type { HeroView, RpgView } from "../../rpg/view.ts";
import type { Text } from "../text.ts";
import { relicRows } from "./build/sheet.ts";
import { statusMeanings } from "./enemy.ts";
import { eventLines } from "./events.ts";
import { described, line, type Passage } from "./line.ts";
import { aboutOf, elementName, heroLabel, nameOf } from "./names.ts";

/** For choosing a class: what it is like, its numbers, its gift. */
export function classPassage(text: Text, id: HeroClass): Passage {
  const facts = text.rpg.classes
    .filter((kind) => kind.id === id)
    .map(({ health, power, carry, immune, main }) => {
      const attribute = text.say(`rpg.attribute.${main}`);
      return line(text.say("rpg.class.facts", { health, power, carry, element: elementName(text, immune), attribute }));
    });
  return {
    title: nameOf(text, "class", id),
    lines: [line(aboutOf(text, "class", id), "story"), ...facts, line(described(text, `class.${id}.gift`), "notable")],
  };
}

/** "Health 80 of 100. Coins 12." */
export function vitalsText(text: Text, { health, maxHealth, mana, maxMana, coins }: HeroView): string {
  return mana === null || maxMana === null
    ? text.say("rpg.sheet.vitals", { health, maxHealth, coins })
    : text.say("rpg.sheet.vitals.mana", { health, maxHealth, mana, maxMana, coins });
}

export function bagText(text: Text, { bag, weight, maxWeight }: HeroView): string {
  return bag.length === 0 ? text.say("rpg.bag.empty") : text.say("rpg.bag.weight", { weight, maxWeight });
}

/** What is in the bag, for a scene in which none of it is an option. */
export function bagContents(text: Text, { bag }: HeroView): string {
  const items = bag.map(({ id, count }) => text.say("rpg.bag.item", { potion: nameOf(text, "potion", id), count }));
  return text.say("rpg.named", { name: text.say("rpg.label.bag"), about: text.list(items) });
}

/** All there is to know of the hero, but for the potions, which are options. */
export function inspectHero(text: Text, view: RpgView): Passage {
  const { hero, journey } = view;
  const entries = [...(journey ? [`class.${hero.class}.gift`] : []), ...hero.techniques.map((id) => `technique.${id}`)];
  const relics = relicRows(text, view).map(({ name, rules }) => text.say("rpg.named", { name, about: rules }));
  return {
    title: heroLabel(text, hero),
    lines: [
      line(vitalsText(text, hero)),
      line(text.say("rpg.sheet.experience", { experience: hero.experience })),
      ...(hero.mana === null ? [line(text.say("rpg.sheet.no-pool"), "quiet")] : []),
      line(text.say("rpg.sheet.power", { power: hero.power, element: elementName(text, hero.immune) })),
      line(text.say("rpg.sheet.attributes", hero.attributes)),
      line(text.say("rpg.sheet.luck", { double: hero.doubleChance, halve: hero.halveChance })),
      line(text.say("rpg.sheet.revival", { left: String(hero.canRevive) })),
      ...statusMeanings(text, hero.statuses),
      ...[...entries.map((key) => described(text, key)), ...relics].map((each) => line(each, "notable")),
    ],
  };
}

/** The level-up or awakening that a turn brought, if any. `hero` is from the view after it. */
export function levelUpPassage(text: Text, events: readonly RpgEvent[], hero: HeroView): Passage | null {
  if (!events.some(({ type }) => type === "level-up")) return null;
  const gifts = events.filter(({ type }) => ["awakened", "technique-learnt", "spell-learnt"].includes(type));
  const awakened = gifts.some(({ type }) => type === "awakened");
  return {
    title: awakened ? text.say("rpg.level-up.awakening") : text.say("rpg.level-up.title", { level: hero.level }),
    lines: [
      line(text.say("rpg.level-up.growth", { health: hero.maxHealth, power: hero.power }), "good"),
      ...eventLines(text, gifts),
    ],
  };
}
