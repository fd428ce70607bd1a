import { grown, inPoints, share } from "./amounts.ts";
import { burdensOf } from "./build/changes.ts";
import { techniquesOf } from "./build/techniques.ts";
import type { RpgCommand } from "./commands.ts";
import type { Attribute, ClassKind, Mode, Potion, RpgContent, Spell, Technique } from "./content.ts";
import { byId, type ContentIndex, isRestorative, needsPool } from "./content-index.ts";
import { type Effect, ELEMENTS } from "./effects.ts";
import type { Hero } from "./hero.ts";
import { amplified, gatherPerks, type NamedPerk, type Perks, statPercent } from "./perks.ts";
import { REVIVED } from "./player.ts";
import { extraHeroPerks } from "./runs/variants.ts";

/** Something a hero can do in a duel, with its effects in points. */
interface DuelMove {
  readonly command: RpgCommand;
  readonly effects: Effect[];
}

export interface HeroSpell extends DuelMove {
  readonly spell: Spell;
  readonly cost: number;
  /** `effects` without the damage, which comes from `castSpell`. */
  readonly riders: Effect[];
}

export interface HeroPotion extends DuelMove {
  readonly potion: Potion;
  readonly price: number;
  readonly anywhere: boolean;
  readonly needsPool: boolean;
}

/** All that follows from a hero's class, level, relics and boons. */
export interface HeroStats {
  readonly kind: ClassKind;
  readonly maxHealth: number;
  readonly maxMana: number;
  readonly power: number;
  readonly attributes: Record<Attribute, number>;
  readonly doubleChance: number;
  readonly halveChance: number;
  readonly carry: number;
  /** Thousandths of health and mana for each cell uncovered. */
  readonly rest: number;
  /** Of the usual prices in shops, and of the coins gained. */
  readonly pricePercent: number;
  readonly coinsPercent: number;
  /** The relic whose drawback it is. */
  readonly guardForbiddenBy: string | null;
  /** The gift, the relics and their drawbacks, as the content has them. */
  readonly sources: readonly NamedPerk[];
  readonly perks: Perks;
  readonly attack: Effect[];
  readonly guard: Effect[];
  /** Those in the hero's slots, as improved. In a mode with no slots, all of the class's, learnt or not. */
  readonly techniques: readonly (DuelMove & { readonly technique: Technique })[];
  readonly learnt: string[];
  readonly spells: readonly HeroSpell[];
  readonly potions: ReadonlyMap<string, HeroPotion>;
}

const MOST_LUCK = 50;
const MOST_CACHED_STATS = 200;

function attributesAt({ attributes, main }: ClassKind, level: number): Record<Attribute, number> {
  const at = (attribute: Attribute): number => attributes[attribute] + (level - 1) * (attribute === main ? 2 : 1);
  return { strength: at("strength"), dexterity: at("dexterity"), charisma: at("charisma") };
}

function bestSpells(spells: readonly Spell[], mode: Mode, level: number): Spell[] {
  return ELEMENTS.flatMap((element) => {
    const ranks = spells.filter((spell) => spell.element === element && spell.level <= level);
    return ranks.sort((one, other) => one.rank - other.rank).at(mode.tactics ? -1 : 0) ?? [];
  });
}

/** `statsOf` with nothing cached, for a hero as an offer would leave them. */
export function buildStats(content: RpgContent, mode: Mode, hero: Hero): HeroStats {
  const kind = byId(content.classes, hero.class);
  const named: NamedPerk[] = hero.relics.map((id) => [`relic.${id}.name`, byId(content.relics, id)]);
  const drawbacks = burdensOf(content, hero).map((id) => ({ id, ...byId(content.relics, id).drawback }));
  named.push(...drawbacks.map((drawback): NamedPerk => [`relic.${drawback.id}.name`, drawback]));
  named.push(...extraHeroPerks(content));
  if (mode.tactics) named.unshift([`class.${kind.id}.gift.name`, kind.gift]);
  const atLevel = (amount: number): number => grown(content.tuning, amount, hero.level);
  const measures = {
    maxHealth: Math.max(REVIVED, share(atLevel(kind.health), statPercent(named, "health") + hero.boons.health)),
    maxMana: Math.max(REVIVED, share(atLevel(kind.mana), statPercent(named, "mana"))),
    power: Math.max(1, share(atLevel(kind.power), statPercent(named, "power") + hero.boons.power)),
  };
  const points = (effects: readonly Effect[]): Effect[] => inPoints(amplified(named, effects), measures, true);
  const attributes = attributesAt(kind, hero.level);
  const main = attributes[kind.main];
  const others = attributes.strength + attributes.dexterity + attributes.charisma - main;
  const techniques = techniquesOf(kind, mode, hero.techniques).map((technique) => ({
    ...technique,
    cooldown: share(technique.cooldown, statPercent(named, "cooldown")),
  }));
  const pricePercent = statPercent(named, "price");

  const readySpell = (spell: Spell): HeroSpell => {
    const { element } = spell;
    const cost = share(atLevel(spell.cost), statPercent(named, "spell"));
    const riders = mode.tactics ? points(spell.effects) : [];
    const effects: Effect[] = [{ type: "damage", amount: 2 * cost, element }, ...riders];
    return { command: { type: "cast", element }, effects, spell, cost, riders };
  };
  const readyPotion = (potion: Potion): HeroPotion => ({
    command: { type: "drink", potion: potion.id },
    effects: points(potion.effects),
    potion,
    price: share(potion.price, pricePercent),
    anywhere: isRestorative(potion),
    needsPool: needsPool(potion),
  });

  return {
    kind,
    ...measures,
    attributes,
    doubleChance: share(Math.min(MOST_LUCK, 15 + Math.floor(main / 2)), mode.luck),
    halveChance: share(Math.min(MOST_LUCK, 15 + Math.floor(others / 3)), mode.luck),
    carry: share(kind.carry, statPercent(named, "carry")),
    rest: share(mode.rest, statPercent(named, "rest")),
    pricePercent,
    coinsPercent: statPercent(named, "coins"),
    guardForbiddenBy: drawbacks.find(({ forbids }) => forbids === "guard")?.id ?? null,
    sources: named,
    perks: gatherPerks(named, measures),
    attack: [{ type: "damage", amount: measures.power }],
    guard: points(content.tuning.guard),
    techniques: techniques.map((technique) => ({
      command: { type: "technique", technique: technique.id },
      effects: points(technique.effects),
      technique,
    })),
    learnt: techniques.filter(({ level }) => mode.build || level <= hero.level).map(({ id }) => id),
    spells: bestSpells(content.spells, mode, hero.level).map(readySpell),
    potions: new Map(content.potions.map((potion) => [potion.id, readyPotion(potion)])),
  };
}

/** Runs of many games, and bots that look ahead, meet the same heroes again and again. */
const recentStats = new WeakMap<ContentIndex, Map<string, HeroStats>>();

/** The one factory for heroes of every class. */
export function statsOf(contentIndex: ContentIndex, mode: Mode, hero: Hero): HeroStats {
  const { level, boons, relics, lifted, techniques } = hero;
  const slots = techniques?.map(({ id, rank }) => `${id} ${rank}`);
  const key = `${mode.id} ${hero.class} ${level} ${boons.health} ${boons.power} ${relics}/${lifted}/${slots}`;
  const kept = recentStats.get(contentIndex) ?? new Map<string, HeroStats>();
  if (kept.size === 0) recentStats.set(contentIndex, kept);
  let stats = kept.get(key);
  if (!stats) {
    if (kept.size === MOST_CACHED_STATS) kept.clear();
    stats = buildStats(contentIndex.content, mode, hero);
    kept.set(key, stats);
  }
  return stats;
}

/** A potion that the state is known to hold. */
export function potionOf(stats: HeroStats, id: string): HeroPotion {
  const potion = stats.potions.get(id);
  if (!potion) throw new RangeError(`The content has no potion called "${id}"`);
  return potion;
}

export function weightOf(stats: HeroStats, potions: readonly string[]): number {
  let weight = 0;
  for (const id of potions) weight += potionOf(stats, id).potion.weight;
  return weight;
}
