import type { Effect } from "../../rpg/effects.ts";
import type { HeroClass } from "../../rpg/setup.ts";
import type { EventView, HeroView, RpgView, ShopItem } from "../../rpg/view.ts";

// What the skilled bot thinks things are worth, in percent of its health.

const USUAL_RELIC = 10;

/** Relics that did better or worse than usual when carried alone through simulated maps. */
const RELICS: Readonly<Record<HeroClass, Readonly<Record<string, number>>>> = {
  warrior: {
    "bramble-cloak": 13,
    "spiked-buckler": 13,
    "bastion-ring": 12,
    bellows: 12,
    "war-drum": 9,
    "oak-heart": 9,
  },
  rogue: { "shadow-blade": 13, "bear-mask": 14, "dancers-bell": 12, "spiked-buckler": 9, "echo-shell": 9 },
  mage: { "bastion-ring": 13, "bear-mask": 13, "moon-pearl": 13, "star-chart": 12, whetstone: 8, hourglass: 8 },
};
const FOR_ALL: Readonly<Record<string, number>> = {
  "marcels-feather": 13,
  "alchemists-ring": 12,
  "winter-charm": 11,
  "glass-dagger": 11,
  "dancers-bell": 11,
  "bear-mask": 11,
};
/** These pay back slowly, so each act that has gone by takes from their worth. */
const INVESTMENTS = ["magpies-purse", "pedlars-seal"];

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

export function relicWorth({ hero, journey }: RpgView, id: string): number {
  const partners = PAIRS.filter((pair) => pair.includes(id) && pair.some((other) => hero.relics.includes(other)));
  const timing = INVESTMENTS.includes(id) ? Math.max(-3, 4 - 2.5 * (journey?.act ?? 1)) : 0;
  return (RELICS[hero.class][id] ?? FOR_ALL[id] ?? USUAL_RELIC) + 3 * partners.length + timing;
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
