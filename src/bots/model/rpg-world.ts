import { openStream, type SeedKey } from "../../kernel/random.ts";
import { byId, type ContentIndex } from "../../rpg/content-index.ts";
import { buildEnemy } from "../../rpg/enemy.ts";
import { storyAt } from "../../rpg/map/arrive.ts";
import { drawFights } from "../../rpg/map/fights.ts";
import { generateMap } from "../../rpg/map/generate.ts";
import type { MapFacts } from "../../rpg/memory-view.ts";
import { LEVEL_EXPERIENCE, MIN_CELLS } from "../../rpg/setup.ts";
import { openWorld } from "../../rpg/start.ts";
import type { Enemy, Fight, GeneratedMap, World } from "../../rpg/state.ts";
import type { EnemyView, RpgView } from "../../rpg/view.ts";
import { guessByCell, guessLayout } from "./fog.ts";
import { type Complete, memoryOf } from "./model.ts";

/** Making a map costs as much as a thousand moves, so the samples of one game share a few. */
const TYPICAL_MAPS = 4;
const typicalMaps = new WeakMap<MapFacts, GeneratedMap[]>();

/** A map that the same set-up gives with another seed. It tells what the fog is likely to hold. */
function typicalMap({ content }: ContentIndex, view: RpgView, key: SeedKey): GeneratedMap {
  const { facts, levels, gained } = memoryOf(view);
  const maps = typicalMaps.get(facts) ?? [];
  typicalMaps.set(facts, maps);
  const variant = (key[0] >>> 0) % TYPICAL_MAPS;
  const { width, height } = view.map;
  const experience = (view.hero.experience + LEVEL_EXPERIENCE - (gained % LEVEL_EXPERIENCE)) % LEVEL_EXPERIENCE;
  maps[variant] ??= generateMap(content, byId(content.modes, view.mode), {
    mode: view.mode,
    seed: `typical ${variant}`,
    hero: { name: null, class: view.hero.class, level: view.hero.level - levels, experience },
    size: width * height < MIN_CELLS ? { width: MIN_CELLS, height: 1 } : { width, height },
    campaign: facts.entry ?? undefined,
  });
  return maps[variant];
}

function enemyFromView(contentIndex: ContentIndex, seen: EnemyView): Enemy {
  const { rank, level, maxHealth, maxMana, power, experience, eliteTrait } = seen;
  const kind = byId(contentIndex.content.enemies, seen.id);
  const { immune } = kind.phases?.[seen.phase - 1] ?? kind;
  const byChance = seen.immune.filter((element) => !immune.includes(element));
  return buildEnemy(contentIndex, { kind, rank, level, maxHealth, maxMana, power, experience, byChance, eliteTrait });
}

/** Those in sight keep what they show. Their strength is in `enemyFromView`. */
function fightsFromView({ content }: ContentIndex, view: RpgView, layout: string, key: SeedKey): Record<number, Fight> {
  const { start, level } = memoryOf(view).facts;
  const fights = drawFights(content, { ...view.map, layout, start }, key, { level, map: view.journey?.map ?? 1 });
  for (const enemy of view.enemies) {
    const { reward, eliteTrait } = enemy;
    fights[enemy.cell] = { level: enemy.level, menace: 100, experience: 100, reward, eliteTrait };
  }
  return fights;
}

/** The key, changed so that the hero's cell tells the story that the view shows. See `storyAt`. */
function keyWithStory(world: World, { story, map }: RpgView): SeedKey {
  const { key } = world.generated;
  const keys = Object.values(world.stories ?? {}).find((each) => story !== null && each.includes(story));
  if (!keys) return key;
  const shift = keys.indexOf(story as string) - keys.indexOf(storyAt(world, map.at) as string);
  const first = ((key[3] >>> 16) + shift + keys.length) % keys.length;
  return [key[0], key[1], key[2], (first << 16) | (key[3] & 0xffff)];
}

/** A world that has all that the view shows, and guesses for the rest. */
export function worldFromView(contentIndex: ContentIndex, view: RpgView, key: SeedKey): World {
  const { facts, stocks } = memoryOf(view);
  const typical = typicalMap(contentIndex, view, key);
  const dice = openStream(key, "fog");
  const layout = guessLayout(view.map, typical, dice);
  const seen: Record<number, string> = view.event ? { [view.map.at]: view.event.id } : {};
  for (const { cell, id } of view.enemies) seen[cell] = id;

  const generated: Complete<GeneratedMap> = {
    width: view.map.width,
    height: view.map.height,
    layout,
    start: facts.start,
    mode: view.mode,
    key,
    dealt: guessByCell(layout, typical, typical.dealt, seen, dice),
    level: facts.level,
    menace: facts.menace,
    experience: facts.experience,
    // It follows from the number of fights, some of which are under the fog.
    catchUp: typical.catchUp,
    fights: typical.fights && fightsFromView(contentIndex, view, layout, key),
    entry: facts.entry,
    journey: view.journey,
    last: facts.last,
  };
  const guess = openWorld(contentIndex, generated, facts);
  const world = { ...guess, generated: { ...generated, key: keyWithStory(guess, view) } };
  for (const enemy of view.enemies) world.enemies.set(enemy.cell, enemyFromView(world.contentIndex, enemy));
  for (const { cell, stock, services } of stocks) {
    world.stocks.set(cell, stock);
    if (services) world.services.set(cell, services);
  }
  return world;
}
