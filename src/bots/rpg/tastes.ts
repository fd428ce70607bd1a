import type { Effect } from "../../rpg/effects.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import type { EventView, HeroView, RpgView, ShopItem } from "../../rpg/view.ts";

// What the skilled bot thinks things are worth, in percent of its health.

const USUAL_RELIC = 10;

/** Relics that suit a class better or worse than usual. */
const RELICS: Readonly<Record<HeroClass, Readonly<Record<string, number>>>> = {
  warrior: { "iron-gauntlet": 13, "bastion-ring": 12, "turtle-shell": 12, "oak-heart": 11, "moon-pearl": 9 },
  rogue: { "shadow-blade": 13, "viper-fang": 12, "plague-mask": 12, "war-drum": 12, "marcels-feather": 11 },
  mage: { "star-chart": 13, prism: 12, "moon-pearl": 12, whetstone: 11, "spiked-buckler": 11 },
};

/** Each is worth more with the other. */
const PAIRS: readonly (readonly [string, string])[] = [
  ["viper-fang", "plague-mask"],
  ["live-coal", "bellows"],
  ["turtle-shell", "bastion-ring"],
  ["iron-gauntlet", "bastion-ring"],
  ["echo-shell", "bastion-ring"],
  ["spiked-buckler", "hourglass"],
  ["whetstone", "hourglass"],
  ["marcels-feather", "shadow-blade"],
  ["moon-pearl", "prism"],
  ["pedlars-seal", "alchemists-ring"],
  ["pedlars-seal", "magpies-purse"],
  ["oak-heart", "bear-mask"],
];

export function relicWorth({ hero }: RpgView, id: string): number {
  const partners = PAIRS.filter((pair) => pair.includes(id) && pair.some((other) => hero.relics.includes(other)));
  return (RELICS[hero.class][id] ?? USUAL_RELIC) + 3 * partners.length;
}

function effectWorth(hero: HeroView, effect: Effect): number {
  const percent = (points: number): number => (100 * points) / hero.maxHealth;
  switch (effect.type) {
    case "heal":
      return percent(Math.min(effect.amount, hero.maxHealth - hero.health));
    case "hurt":
      return -percent(effect.amount) * (hero.health - effect.amount < hero.maxHealth / 3 ? 2 : 0.8);
    case "mana":
      return 0.3 * percent(Math.min(effect.amount, (hero.maxMana ?? 0) - (hero.mana ?? 0)));
    case "coins":
      return 0.5 * effect.amount;
    case "experience":
      return 0.5 * effect.amount;
    case "boon":
      return (effect.stat === "power" ? 10 : 7) * effect.amount;
    case "potion":
      return 14;
    case "relic":
      return 80;
    case "reveal":
      return -10;
    default:
      return 0;
  }
}

export function choiceWorth(hero: HeroView, { effects, risk }: EventView["choices"][number]): number {
  const sum = (each: readonly Effect[]): number => each.reduce((all, effect) => all + effectWorth(hero, effect), 0);
  return risk ? (sum(risk.effects) * risk.chance + sum(effects) * (100 - risk.chance)) / 100 : sum(effects);
}

/** Healing first, then one of everything else. Nothing is worth 0 or less. */
export function wareWorth(hero: HeroView, item: ShopItem): number {
  if (item.sold || item.price > hero.coins || item.weight > hero.maxWeight - hero.weight) return 0;
  const healing = (effects: readonly Effect[]): boolean => effects.some((effect) => effect.type === "heal");
  const cures = hero.bag.reduce((count, held) => (healing(held.effects) ? count + held.count : count), 0);
  if (healing(item.effects)) return cures < 2 ? 10 : 2;
  if (item.effects.every((effect) => effect.type === "mana") && hero.mana === null) return 0;
  return cures >= 2 && !hero.bag.some((held) => held.id === item.id) ? 5 : 0;
}
