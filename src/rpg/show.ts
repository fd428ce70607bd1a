import { LETTERS } from "./cells.ts";
import { canRevive } from "./duel/duel.ts";
import { showIntent } from "./duel/preview.ts";
import { patienceLeft } from "./duel/round.ts";
import { asPlayer } from "./fighter.ts";
import { foeAt, formOf, waitingAt } from "./foe.ts";
import { hintFor } from "./hints.ts";
import { storyAt } from "./map/arrive.ts";
import { showEvent } from "./map/encounter.ts";
import { shopItems } from "./map/shop.ts";
import { knownMap } from "./map/walk.ts";
import { kindsInBag, optionsOf } from "./options.ts";
import { introduce } from "./player.ts";
import { scoreOf } from "./progress.ts";
import type { Duel, Fighter, RpgState } from "./state.ts";
import type { BagItem, DuelView, EnemyView, HeroView, RpgView, Summary } from "./view.ts";

const FIGHT_LETTERS = [LETTERS.enemy, LETTERS.elite, LETTERS.boss];
const OPEN_FIGHT_LETTERS = [LETTERS.enemy];

function showHero(state: RpgState): HeroView {
  const { kit, course } = state;
  const { hero, body } = course;
  const bag: BagItem[] = [];
  let weight = 0;
  for (const { potion, effects } of kindsInBag(state)) {
    let count = 0;
    for (const id of hero.potions) if (id === potion.id) count++;
    bag.push({ id: potion.id, weight: potion.weight, effects, count });
    weight += count * potion.weight;
  }
  return {
    name: introduce(asPlayer(hero, body)),
    hidden: hero.name === null,
    class: hero.class,
    level: hero.level,
    experience: hero.experience,
    health: body.health,
    maxHealth: body.maxHealth,
    mana: body.mana,
    maxMana: body.mana === null ? null : body.maxMana,
    power: body.power,
    attributes: kit.attributes,
    doubleChance: kit.doubleChance,
    halveChance: kit.halveChance,
    immune: kit.kind.immune,
    coins: hero.coins,
    weight,
    maxWeight: kit.carry,
    bag,
    relics: hero.relics,
    techniques: kit.learnt,
    statuses: body.statuses,
    canRevive: canRevive(state),
  };
}

function showEnemy({ world }: RpgState, cell: number, { enemy, phase }: { enemy: Fighter; phase: number }): EnemyView {
  const foe = foeAt(world, cell);
  const { immune, weak, moves } = formOf(foe, phase);
  return {
    id: foe.kind.id,
    cell,
    rank: foe.rank,
    level: world.chart.level,
    health: enemy.health,
    maxHealth: enemy.maxHealth,
    mana: enemy.mana ?? 0,
    maxMana: enemy.maxMana,
    power: enemy.power,
    immune,
    weak,
    hasTrait: foe.kind.trait !== undefined,
    phase,
    experience: foe.experience,
    moves,
    statuses: enemy.statuses,
  };
}

function enemiesInSight(state: RpgState, fought: DuelView | null): EnemyView[] {
  const { known } = state.course;
  const enemies: EnemyView[] = [];
  // On an open map, the only enemies in sight are the one being fought and the one that felled the hero.
  const { journey } = state.world.mode;
  if (!journey && !state.course.wounded) return fought ? [fought.enemy] : enemies;
  for (const letter of journey ? FIGHT_LETTERS : OPEN_FIGHT_LETTERS) {
    for (let cell = known.indexOf(letter); cell >= 0; cell = known.indexOf(letter, cell + 1)) {
      enemies.push(cell === fought?.enemy.cell ? fought.enemy : showEnemy(state, cell, waitingAt(state, cell)));
    }
  }
  return enemies;
}

function showDuel(state: RpgState, duel: Duel): DuelView {
  const { mode } = state.world;
  return {
    enemy: showEnemy(state, state.course.at, duel),
    round: duel.round,
    intent: mode.tactics ? showIntent(state, duel) : null,
    enrageIn: patienceLeft(state, duel),
    dodgeChance: mode.enemy.dodge,
    doubleChance: mode.enemy.double,
  };
}

function summarise(state: RpgState): Summary {
  const { course } = state;
  const { journey, layout, last } = state.world.chart;
  const won = course.status === "won";
  return {
    won,
    experienceGained: course.gained,
    level: course.hero.level,
    levelsGained: course.levels,
    enemiesBeaten: course.beaten.length,
    coins: course.hero.coins,
    steps: course.steps,
    score: scoreOf(state),
    closing: won && journey && layout.includes(LETTERS.boss) ? `land.${journey.land}.closing` : null,
    ending: won && last,
  };
}

export function show(state: RpgState): RpgView {
  const { course, world, flight } = state;
  const { journey } = world.chart;
  const { wings } = world.library;
  const duel = course.duel && showDuel(state, course.duel);
  return {
    mode: world.mode.id,
    status: course.status,
    phase: course.phase,
    steps: course.steps,
    map: knownMap(state),
    enemies: enemiesInSight(state, duel),
    story: storyAt(world, course.at),
    opening: course.steps === 0 && journey?.stage === 1 ? `land.${journey.land}.opening` : null,
    hint: hintFor(state, duel),
    journey,
    hero: showHero(state),
    options: optionsOf(state),
    duel,
    shop: course.phase === "shop" ? shopItems(state) : null,
    event: course.phase === "event" ? showEvent(state) : null,
    relics: course.offer,
    flight: flight && { snapshot: wings.save(flight), view: wings.view(flight) },
    deeds: course.deeds,
    recap: course.recap,
    summary: course.phase === "ended" ? summarise(state) : null,
  };
}
