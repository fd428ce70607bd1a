import { below, between, chance, openStream, pick } from "../kernel/random.ts";
import { grown, inPoints, share } from "./amounts.ts";
import { kindAt } from "./cells.ts";
import type { BossPhase, EnemyKind } from "./content.ts";
import { byId, type ContentIndex } from "./content-index.ts";
import { type Effect, ELEMENTS, type Element } from "./effects.ts";
import { landStatuses } from "./map/land-rules.ts";
import { gatherPerks, type NamedPerk, NO_PERKS } from "./perks.ts";
import { extraEnemyPerks } from "./runs/variants.ts";
import type { Enemy, EnemyForm, Fighter, RpgState, World } from "./state.ts";

function makeEnemy({ contentIndex, mode, generated }: World, cell: number): Enemy {
  const { enemies, tuning } = contentIndex.content;
  const dice = openStream(generated.key, "enemy", cell);
  const dealt = generated.dealt[cell];
  const { strays, roaming } = contentIndex;
  const open =
    dealt === undefined && mode.strays && strays.length > 0 && below(dice, 100) < mode.strays ? strays : roaming;
  const kind = dealt === undefined ? pick(dice, open) : byId(enemies, dealt);
  const place = kindAt(generated.layout, cell);
  const rank = place === "elite" || place === "boss" ? place : "ordinary";
  const ranked = tuning.ranks[rank];
  const fight = generated.fights?.[cell];
  const level = fight?.level ?? generated.level;
  const menace = share(generated.menace, fight?.menace ?? 100);
  const atLevel = (amount: number): number => grown(tuning, amount, level);
  // Worked out in hundredths, since rounding at each step would blur small differences.
  const scaled = (amount: number, own: number, forRank: number): number =>
    Math.max(1, share(share(share(atLevel(amount * own), forRank), menace), 1));
  const measures = {
    maxHealth: scaled(between(dice, ...mode.enemy.health), kind.health, ranked.health),
    maxMana: atLevel(between(dice, ...mode.enemy.mana)),
    power: scaled(mode.enemy.power, kind.power, ranked.power),
  };
  const usual = share(share(between(dice, ...mode.enemy.experience), ranked.experience), generated.experience);
  const experience = share(usual, fight?.experience ?? 100) + (rank === "boss" ? 0 : generated.catchUp);
  const byChance = ELEMENTS.filter(() => chance(dice, mode.enemy.immunity));
  const { maxHealth, maxMana, power } = measures;
  const eliteTrait = fight?.eliteTrait;
  return buildEnemy(contentIndex, { kind, rank, level, maxHealth, maxMana, power, experience, byChance, eliteTrait });
}

/** All that the dice and the map decide about an enemy. A view shows each of these, so a model can rebuild it. */
interface RolledEnemy extends Pick<Enemy, "kind" | "rank" | "maxHealth" | "maxMana" | "power" | "experience"> {
  level: number;
  eliteTrait: string | undefined;
  /** Immunities beyond those of its kind. */
  byChance: Element[];
}

export function buildEnemy({ content }: ContentIndex, rolled: RolledEnemy): Enemy {
  const { kind, rank, level, maxHealth, maxMana, power, experience, byChance, eliteTrait } = rolled;
  const measures = { maxHealth, maxMana, power };
  const form = ({ specials, immune, weak }: EnemyKind | BossPhase, below: number, opening: Effect[]): EnemyForm => ({
    immune: ELEMENTS.filter((element) => immune.includes(element) || byChance.includes(element)),
    weak,
    moves: [
      { id: null, effects: [{ type: "damage", amount: measures.power }] },
      ...specials.map(({ id, effects }) => ({ id, effects: inPoints(effects, measures, true) })),
    ],
    costs: [0, ...specials.map(({ cost }) => grown(content.tuning, cost, level))],
    below,
    opening: inPoints(opening, measures, true),
  });
  const forms = [form(kind, 100, [])];
  for (const phase of kind.phases ?? []) forms.push(form(phase, phase.below, phase.effects));
  const traits: NamedPerk[] = kind.trait ? [[`enemy.${kind.id}.trait.name`, kind.trait]] : [];
  if (eliteTrait) traits.push([`elite.${eliteTrait}.name`, byId(content.eliteTraits ?? [], eliteTrait)]);
  if (content.inForce) traits.push(...extraEnemyPerks(content, rank));
  const perks = traits.length > 0 ? gatherPerks(traits, measures) : NO_PERKS;
  return { kind, rank, level, maxHealth, maxMana, power, experience, perks, forms };
}

/** It follows from the seed and the cell alone. */
export function enemyAt(world: World, cell: number): Enemy {
  let enemy = world.enemies.get(cell);
  if (!enemy) {
    enemy = makeEnemy(world, cell);
    world.enemies.set(cell, enemy);
  }
  return enemy;
}

export const formOf = (enemy: Enemy, phase: number): EnemyForm => (enemy.forms[phase] ?? enemy.forms[0]) as EnemyForm;

/** The enemy on a cell as a duel would find it. */
export function waitingAt(state: RpgState, cell: number): { enemy: Fighter; phase: number } {
  const { world, map } = state;
  const { maxHealth, maxMana, power } = enemyAt(world, cell);
  const wounded = map.wounded?.cell === cell ? map.wounded : null;
  const enemy = {
    health: wounded?.health ?? maxHealth,
    maxHealth,
    mana: maxMana,
    maxMana,
    power,
    statuses: landStatuses(state, cell),
  };
  return { enemy, phase: wounded?.phase ?? 0 };
}
