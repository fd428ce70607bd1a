import { shopServices } from "./build/services.ts";
import { LETTERS } from "./cells.ts";
import { canRevive } from "./duel/duel.ts";
import { showIntent } from "./duel/preview.ts";
import { patienceLeft } from "./duel/round.ts";
import { enemyAt, formOf, waitingAt } from "./enemy.ts";
import { asPlayer } from "./fighter.ts";
import { hintFor } from "./hints.ts";
import { showAerie } from "./map/aerie.ts";
import { storyAt } from "./map/arrive.ts";
import { showEvent } from "./map/encounter.ts";
import { shopItems } from "./map/shop.ts";
import { knownMap } from "./map/walk.ts";
import { showMemory } from "./memory.ts";
import { kindsInBag, optionsOf } from "./options.ts";
import { scoreOf } from "./progress.ts";
import type { Duel, Fighter, RpgState, World } from "./state.ts";
import type { BagItem, CampaignPosition, DuelView, EnemyView, HeroView, RpgView, Summary } from "./view.ts";

const FIGHT_LETTERS = [LETTERS.enemy, LETTERS.elite, LETTERS.boss];
const OPEN_FIGHT_LETTERS = [LETTERS.enemy];

function showHero(state: RpgState): HeroView {
  const { stats, map } = state;
  const { hero, body } = map;
  const { build } = state.world.mode;
  const bag: BagItem[] = [];
  let weight = 0;
  for (const { potion, effects } of kindsInBag(state)) {
    let count = 0;
    for (const id of hero.potions) if (id === potion.id) count++;
    bag.push({ id: potion.id, weight: potion.weight, effects, count });
    weight += count * potion.weight;
  }
  return {
    name: state.world.contentIndex.rules.introduce(asPlayer(hero, body)),
    hidden: hero.name === null,
    class: hero.class,
    level: hero.level,
    experience: hero.experience,
    health: body.health,
    maxHealth: body.maxHealth,
    mana: body.mana,
    maxMana: body.mana === null ? null : body.maxMana,
    power: body.power,
    attributes: stats.attributes,
    doubleChance: stats.doubleChance,
    halveChance: stats.halveChance,
    immune: stats.kind.immune,
    coins: hero.coins,
    weight,
    maxWeight: stats.carry,
    bag,
    relics: hero.relics,
    techniques: stats.learnt,
    statuses: body.statuses,
    canRevive: canRevive(state),
    build: build && { slots: build.slots, techniques: hero.techniques ?? [], lifted: hero.lifted, boons: hero.boons },
  };
}

function showEnemy({ world }: RpgState, cell: number, { enemy, phase }: { enemy: Fighter; phase: number }): EnemyView {
  const fight = world.generated.fights?.[cell];
  const unhurt = enemyAt(world, cell);
  const { immune, weak, moves } = formOf(unhurt, phase);
  return {
    id: unhurt.kind.id,
    cell,
    rank: unhurt.rank,
    level: unhurt.level,
    health: enemy.health,
    maxHealth: enemy.maxHealth,
    mana: enemy.mana ?? 0,
    maxMana: enemy.maxMana,
    power: enemy.power,
    immune,
    weak,
    hasTrait: unhurt.kind.trait !== undefined,
    phase,
    experience: unhurt.experience,
    ...(fight?.reward && { reward: fight.reward }),
    ...(fight?.eliteTrait && { eliteTrait: fight.eliteTrait }),
    moves,
    statuses: enemy.statuses,
  };
}

function enemiesInSight(state: RpgState, fought: DuelView | null): EnemyView[] {
  const { known } = state.map;
  const enemies: EnemyView[] = [];
  // On an open map, the only enemies in sight are the one being fought and the one that felled the hero.
  const { journey } = state.world.mode;
  if (!journey && !state.map.wounded) return fought ? [fought.enemy] : enemies;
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
    enemy: showEnemy(state, state.map.at, duel),
    round: duel.round,
    intent: mode.tactics ? showIntent(state, duel) : null,
    enrageIn: patienceLeft(state, duel),
    dodgeChance: mode.enemy.dodge,
    doubleChance: mode.enemy.double,
  };
}

/** A short run has one small story of its own, in place of the lands'. */
const tellerOf = ({ mode }: World, { land }: CampaignPosition): string => (mode.id === "run" ? "run" : `land.${land}`);

function openingOf(world: World): string | null {
  const { journey } = world.generated;
  const opens = world.mode.id === "run" ? journey?.map === 1 : journey?.stage === 1 || journey?.arrival;
  return journey && opens ? `${tellerOf(world, journey)}.opening` : null;
}

function closingOf({ world, map: { homecoming = "flown" } }: RpgState): string | null {
  const { journey, layout } = world.generated;
  if (homecoming !== "flown") return `aerie.home.${homecoming}`;
  return journey && layout.includes(LETTERS.boss) ? `${tellerOf(world, journey)}.closing` : null;
}

function summarise(state: RpgState): Summary {
  const { map } = state;
  const { last } = state.world.generated;
  const won = map.status === "won";
  return {
    won,
    experienceGained: map.gained,
    level: map.hero.level,
    levelsGained: map.levels,
    enemiesBeaten: map.beaten.length,
    coins: map.hero.coins,
    steps: map.steps,
    score: scoreOf(state),
    closing: won ? closingOf(state) : null,
    ending: won && last,
    ...(state.world.mode.id === "run" && { run: true }),
  };
}

export function show(state: RpgState): RpgView {
  const { map, world, flight } = state;
  const { journey } = world.generated;
  const { wings } = world.contentIndex;
  const duel = map.duel && showDuel(state, map.duel);
  return {
    mode: world.mode.id,
    status: map.status,
    phase: map.phase,
    steps: map.steps,
    map: knownMap(state),
    enemies: enemiesInSight(state, duel),
    story: storyAt(world, map.at),
    opening: map.steps === 0 ? openingOf(world) : null,
    hint: hintFor(state, duel),
    journey,
    hero: showHero(state),
    options: optionsOf(state),
    duel,
    shop: map.phase === "shop" ? shopItems(state) : null,
    event: map.phase === "event" ? showEvent(state) : null,
    relics: map.offer,
    ...(map.routes && { routes: map.routes }),
    pick: map.pick,
    services: map.phase === "shop" && world.mode.services ? shopServices(state) : undefined,
    aerie: showAerie(state),
    scouted: world.generated.entry?.scouted,
    flight: flight && { snapshot: wings.save(flight), view: wings.view(flight) },
    deeds: map.deeds,
    recap: map.recap,
    summary: map.phase === "ended" ? summarise(state) : null,
    memory: showMemory(state),
  };
}
