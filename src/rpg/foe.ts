import { between, chance, openStream, pick } from "../kernel/random.ts";
import { grown, inPoints, share } from "./amounts.ts";
import { kindAt } from "./cells.ts";
import type { BossPhase, EnemyKind } from "./content.ts";
import { type Effect, ELEMENTS, type Element } from "./effects.ts";
import type { Rank } from "./events.ts";
import { byId } from "./library.ts";
import { gatherPerks, NO_PERKS, type Perks } from "./perks.ts";
import type { Fighter, RpgState, World } from "./state.ts";
import type { MoveView } from "./view.ts";

/** An enemy in one phase. Moves are in points: the normal attack, then the three specials. */
export interface Form {
  readonly immune: Element[];
  readonly weak: Element[];
  readonly moves: MoveView[];
  readonly costs: readonly number[];
  /** It starts under this percent of health, with these effects. */
  readonly below: number;
  readonly opening: Effect[];
}

/** The enemy on a cell, unhurt. */
export interface Foe {
  readonly kind: EnemyKind;
  readonly rank: Rank;
  readonly maxHealth: number;
  readonly maxMana: number;
  readonly power: number;
  readonly experience: number;
  readonly perks: Perks;
  readonly forms: readonly Form[];
}

function makeFoe({ library, mode, chart }: World, cell: number): Foe {
  const { enemies, tuning } = library.content;
  const dice = openStream(chart.key, "enemy", cell);
  const dealt = chart.dealt[cell];
  const kind = dealt === undefined ? pick(dice, library.roaming) : byId(enemies, dealt);
  const place = kindAt(chart.layout, cell);
  const rank = place === "elite" || place === "boss" ? place : "ordinary";
  const ranked = tuning.ranks[rank];
  const atLevel = (amount: number): number => grown(tuning, amount, chart.level);
  // Worked out in hundredths, since rounding at each step would blur small differences.
  const scaled = (amount: number, own: number, forRank: number): number =>
    Math.max(1, share(share(share(atLevel(amount * own), forRank), chart.menace), 1));
  const measures = {
    maxHealth: scaled(between(dice, ...mode.enemy.health), kind.health, ranked.health),
    maxMana: atLevel(between(dice, ...mode.enemy.mana)),
    power: scaled(mode.enemy.power, kind.power, ranked.power),
  };
  const usual = share(share(between(dice, ...mode.enemy.experience), ranked.experience), chart.experience);
  const experience = usual + (rank === "boss" ? 0 : chart.catchUp);
  const byChance = ELEMENTS.filter(() => chance(dice, mode.enemy.immunity));

  const form = ({ specials, immune, weak }: EnemyKind | BossPhase, below: number, opening: Effect[]): Form => ({
    immune: ELEMENTS.filter((element) => immune.includes(element) || byChance.includes(element)),
    weak,
    moves: [
      { id: null, effects: [{ type: "damage", amount: measures.power }] },
      ...specials.map(({ id, effects }) => ({ id, effects: inPoints(effects, measures, true) })),
    ],
    costs: [0, ...specials.map(({ cost }) => atLevel(cost))],
    below,
    opening: inPoints(opening, measures, true),
  });
  const forms = [form(kind, 100, [])];
  for (const phase of kind.phases ?? []) forms.push(form(phase, phase.below, phase.effects));
  const perks = kind.trait ? gatherPerks([[`enemy.${kind.id}.trait.name`, kind.trait]], measures) : NO_PERKS;
  const { maxHealth, maxMana, power } = measures;
  return { kind, rank, maxHealth, maxMana, power, experience, perks, forms };
}

/** It follows from the seed and the cell alone. */
export function foeAt(world: World, cell: number): Foe {
  let foe = world.foes.get(cell);
  if (!foe) {
    foe = makeFoe(world, cell);
    world.foes.set(cell, foe);
  }
  return foe;
}

export const formOf = (foe: Foe, phase: number): Form => (foe.forms[phase] ?? foe.forms[0]) as Form;

/** The enemy on a cell as a duel would find it. */
export function waitingAt({ world, course }: RpgState, cell: number): { enemy: Fighter; phase: number } {
  const { maxHealth, maxMana, power } = foeAt(world, cell);
  const wounded = course.wounded?.cell === cell ? course.wounded : null;
  const enemy = { health: wounded?.health ?? maxHealth, maxHealth, mana: maxMana, maxMana, power, statuses: [] };
  return { enemy, phase: wounded?.phase ?? 0 };
}
