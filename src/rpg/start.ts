import { DIRECTIONS, neighbour } from "../kernel/grid.ts";
import { openStream } from "../kernel/random.ts";
import { kindAt, LETTERS } from "./cells.ts";
import { kitOf } from "./kit.ts";
import { byId, type Library } from "./library.ts";
import { makeChart } from "./map/chart.ts";
import { markVisited, uncover, withLetter } from "./map/fog.ts";
import { POOL_LEVEL } from "./player.ts";
import { runHooks } from "./rewards.ts";
import { checkSetup, type RpgSetup } from "./setup.ts";
import type { Chart, Course, Hero, RpgState, World } from "./state.ts";

export function openWorld(library: Library, chart: Chart): World {
  const mode = byId(library.content.modes, chart.mode);
  const stories = library.stories.get(chart.journey?.land ?? "");
  return { library, mode, chart, foes: new Map(), stocks: new Map(), stories, packed: null, hashed: null };
}

/** Whatever a campaign carries from a pack that is no longer there is left behind. */
function enter({ library, mode, chart: { entry } }: World, { hero }: RpgSetup): Hero {
  const { potions, relics } = library.content;
  const carried = relics.filter((relic) => relic.starting && (relic.class ?? hero.class) === hero.class);
  const owned = entry?.relics.filter((id) => relics.some((relic) => relic.id === id)) ?? [];
  return {
    name: hero.name,
    class: hero.class,
    level: hero.level,
    experience: hero.experience,
    coins: entry?.coins ?? mode.purse,
    potions: entry?.potions.filter((id) => potions.some((potion) => potion.id === id)) ?? [],
    relics: entry ? [...new Set([...owned, ...carried.map(({ id }) => id)])] : [],
    boons: entry?.boons ?? { health: 0, power: 0 },
  };
}

/** A journey shows its finish and the guard from the start, so that there is a goal to plan for. */
function firstSight({ mode, chart }: World): string {
  let known = LETTERS.unknown.repeat(chart.layout.length);
  if (!mode.journey) return known;
  const finish = chart.layout.indexOf(LETTERS.finish);
  for (const cell of [finish, ...DIRECTIONS.map((direction) => neighbour(chart, finish, direction))]) {
    if (cell >= 0 && kindAt(chart.layout, cell) !== "empty") known = withLetter(known, cell, chart.layout.charAt(cell));
  }
  return known;
}

export function startOn(world: World, setup: RpgSetup): RpgState {
  const { library, mode, chart } = world;
  const hero = enter(world, setup);
  const kit = kitOf(library, mode, hero);
  const { maxHealth, maxMana, power } = kit;
  const mana = hero.level >= POOL_LEVEL ? maxMana : null;
  const course: Course = {
    status: "playing",
    phase: "map",
    steps: 0,
    dice: openStream(chart.key, "duel"),
    known: firstSight(world),
    at: chart.start,
    from: chart.start,
    hero,
    body: { health: maxHealth, maxHealth, mana, maxMana, power, statuses: [] },
    duel: null,
    wounded: null,
    revived: false,
    sold: [],
    offer: null,
    deeds: mode.deeds ?? null,
    gained: 0,
    levels: 0,
    beaten: [],
    met: [],
    recap: null,
  };
  const state: RpgState = { world, course, flight: null, kit, menu: null };
  uncover(state);
  markVisited(state, chart.start);
  runHooks(state, kit.perks, "hero", "map-start", []);
  return state;
}

export function start(library: Library, setup: RpgSetup): RpgState {
  const fault = checkSetup(setup);
  if (fault) throw new RangeError(`The set-up is not sound: ${JSON.stringify(fault)}`);
  const chart = makeChart(library.content, byId(library.content.modes, setup.mode), setup);
  return startOn(openWorld(library, chart), setup);
}
