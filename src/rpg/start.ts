import { DIRECTIONS, neighbour } from "../kernel/grid.ts";
import { openStream } from "../kernel/random.ts";
import { openPending } from "./build/picks.ts";
import { slotsAtStart } from "./build/techniques.ts";
import { kindAt, LETTERS } from "./cells.ts";
import { checkClass } from "./classes.ts";
import { byId, type ContentIndex } from "./content-index.ts";
import type { Hero } from "./hero.ts";
import { statsOf } from "./hero-stats.ts";
import { giveRouteGift } from "./map/finish.ts";
import { markVisited, uncover, withLetter } from "./map/fog.ts";
import { generateMap } from "./map/generate.ts";
import { factsOf } from "./memory.ts";
import { POOL_LEVEL } from "./player.ts";
import { runHooks } from "./rewards.ts";
import { withLoan } from "./runs/setup.ts";
import { variantIndex } from "./runs/variants.ts";
import { checkSetup, type RpgSetup } from "./setup.ts";
import type { GeneratedMap, MapState, RpgState, World } from "./state.ts";

export function openWorld(usual: ContentIndex, generated: GeneratedMap, facts = factsOf(usual, generated)): World {
  const contentIndex = variantIndex(usual, generated.mode, generated.entry);
  const mode = byId(contentIndex.content.modes, generated.mode);
  const stories = contentIndex.stories.get(generated.journey?.land ?? "");
  return {
    contentIndex,
    mode,
    generated,
    facts,
    landRule: contentIndex.content.lands.find(({ id }) => id === generated.journey?.land)?.rule,
    enemies: new Map(),
    stocks: new Map(),
    services: new Map(),
    stories,
    packed: null,
    hashed: null,
  };
}

/** Whatever a campaign carries from a pack that is no longer there is left behind. */
function startingHero({ contentIndex, mode, generated: { entry } }: World, { hero }: RpgSetup): Hero {
  const { classes, potions, relics } = contentIndex.content;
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
    ...(mode.build && { techniques: slotsAtStart(byId(classes, hero.class), mode.build, entry?.techniques) }),
    ...(entry?.lifted && { lifted: entry.lifted }),
  };
}

/** A campaign map shows its finish and the guard from the start, so that there is a goal to plan for. A scouted one shows every place and enemy. */
function knownAtStart({ mode, generated }: World): string {
  let known = LETTERS.unknown.repeat(generated.layout.length);
  if (!mode.journey) return known;
  const finish = generated.layout.indexOf(LETTERS.finish);
  for (const cell of [finish, ...DIRECTIONS.map((direction) => neighbour(generated, finish, direction))]) {
    if (cell >= 0 && kindAt(generated.layout, cell) !== "empty")
      known = withLetter(known, cell, generated.layout.charAt(cell));
  }
  if (!generated.entry?.scouted) return known;
  const isPlace = (cell: number): boolean => !["empty", "wall"].includes(kindAt(generated.layout, cell));
  return known.replace(/\?/g, (fog, cell: number) => (isPlace(cell) ? generated.layout.charAt(cell) : fog));
}

export function startOn(world: World, setup: RpgSetup): RpgState {
  const { contentIndex, mode, generated } = world;
  const hero = startingHero(world, setup);
  const stats = statsOf(contentIndex, mode, hero);
  const { maxHealth, maxMana, power } = stats;
  const mana = hero.level >= POOL_LEVEL ? maxMana : null;
  const map: MapState = {
    status: "playing",
    phase: "map",
    steps: 0,
    dice: openStream(generated.key, "duel"),
    known: knownAtStart(world),
    at: generated.start,
    from: generated.start,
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
  const state: RpgState = { world, map, flight: null, stats, menu: null };
  uncover(state);
  markVisited(state, generated.start);
  runHooks(state, stats.perks, "hero", "map-start", []);
  giveRouteGift(state);
  openPending(state, []);
  return state;
}

export function start(contentIndex: ContentIndex, asked: RpgSetup): RpgState {
  const setup = withLoan(contentIndex.content, asked);
  const fault = checkClass(contentIndex.content, setup.hero.class, setup.mode) ?? checkSetup(setup);
  if (fault) throw new RangeError(`The set-up is not sound: ${JSON.stringify(fault)}`);
  const generated = generateMap(contentIndex.content, byId(contentIndex.content.modes, setup.mode), setup);
  return startOn(openWorld(contentIndex, generated), setup);
}
