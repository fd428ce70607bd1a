import { grown, inPoints, share } from "./amounts.ts";
import type { RpgCommand } from "./commands.ts";
import type { Attribute, ClassKind, Mode, Potion, Spell, Technique } from "./content.ts";
import { type Effect, ELEMENTS } from "./effects.ts";
import { byId, isRestorative, type Library, needsPool } from "./library.ts";
import { gatherPerks, type NamedPerk, type Perks, statPercent } from "./perks.ts";
import { REVIVED } from "./player.ts";
import type { Hero } from "./state.ts";

/** Something a hero can do in a duel, with its effects in points. */
interface Means {
  readonly command: RpgCommand;
  readonly effects: Effect[];
}

export interface KitSpell extends Means {
  readonly spell: Spell;
  readonly cost: number;
  /** `effects` without the damage, which comes from `castSpell`. */
  readonly riders: Effect[];
}

export interface KitPotion extends Means {
  readonly potion: Potion;
  readonly price: number;
  readonly anywhere: boolean;
  readonly needsPool: boolean;
}

/** All that follows from a hero's class, level, relics and boons. */
export interface Kit {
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
  readonly perks: Perks;
  readonly attack: Effect[];
  readonly guard: Effect[];
  /** All of the class's, learnt or not. */
  readonly techniques: readonly (Means & { readonly technique: Technique })[];
  readonly learnt: string[];
  readonly spells: readonly KitSpell[];
  readonly potions: ReadonlyMap<string, KitPotion>;
}

const MOST_LUCK = 50;
const MOST_KEPT_KITS = 500;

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

function buildKit({ content }: Library, mode: Mode, hero: Hero): Kit {
  const kind = byId(content.classes, hero.class);
  const named: NamedPerk[] = hero.relics.map((id) => [`relic.${id}.name`, byId(content.relics, id)]);
  if (mode.tactics) named.unshift([`class.${kind.id}.gift.name`, kind.gift]);
  const atLevel = (amount: number): number => grown(content.tuning, amount, hero.level);
  const measures = {
    maxHealth: Math.max(REVIVED, share(atLevel(kind.health), statPercent(named, "health") + hero.boons.health)),
    maxMana: Math.max(REVIVED, share(atLevel(kind.mana), statPercent(named, "mana"))),
    power: Math.max(1, share(atLevel(kind.power), statPercent(named, "power") + hero.boons.power)),
  };
  const points = (effects: readonly Effect[]): Effect[] => inPoints(effects, measures, true);
  const attributes = attributesAt(kind, hero.level);
  const main = attributes[kind.main];
  const others = attributes.strength + attributes.dexterity + attributes.charisma - main;
  const techniques = mode.tactics ? kind.techniques : [];

  const readySpell = (spell: Spell): KitSpell => {
    const { element } = spell;
    const cost = atLevel(spell.cost);
    const riders = mode.tactics ? points(spell.effects) : [];
    const effects: Effect[] = [{ type: "damage", amount: 2 * cost, element }, ...riders];
    return { command: { type: "cast", element }, effects, spell, cost, riders };
  };
  const readyPotion = (potion: Potion): KitPotion => ({
    command: { type: "drink", potion: potion.id },
    effects: points(potion.effects),
    potion,
    price: share(potion.price, statPercent(named, "price")),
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
    perks: gatherPerks(named, measures),
    attack: [{ type: "damage", amount: measures.power }],
    guard: points(content.tuning.guard),
    techniques: techniques.map((technique) => ({
      command: { type: "technique", technique: technique.id },
      effects: points(technique.effects),
      technique,
    })),
    learnt: techniques.filter(({ level }) => level <= hero.level).map(({ id }) => id),
    spells: bestSpells(content.spells, mode, hero.level).map(readySpell),
    potions: new Map(content.potions.map((potion) => [potion.id, readyPotion(potion)])),
  };
}

/** The one factory for heroes of every class. */
export function kitOf(library: Library, mode: Mode, hero: Hero): Kit {
  if (hero.relics.length > 0 || hero.boons.health !== 0 || hero.boons.power !== 0) return buildKit(library, mode, hero);
  const key = `${mode.id} ${hero.class} ${hero.level}`;
  const kit = library.plainKits.get(key) ?? buildKit(library, mode, hero);
  if (library.plainKits.size < MOST_KEPT_KITS) library.plainKits.set(key, kit);
  return kit;
}

/** A potion that the state is known to hold. */
export function potionOf(kit: Kit, id: string): KitPotion {
  const potion = kit.potions.get(id);
  if (!potion) throw new RangeError(`The content has no potion called "${id}"`);
  return potion;
}

export function weightOf(kit: Kit, potions: readonly string[]): number {
  let weight = 0;
  for (const id of potions) weight += potionOf(kit, id).potion.weight;
  return weight;
}
