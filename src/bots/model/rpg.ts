import type { Model } from "../../kernel/game.ts";
import { openStream } from "../../kernel/random.ts";
import type { RpgCommand } from "../../rpg/commands.ts";
import type { RpgContent } from "../../rpg/content.ts";
import { type ContentIndex, indexContent } from "../../rpg/content-index.ts";
import { rollIntent } from "../../rpg/duel/round.ts";
import { realRound } from "../../rpg/duel/round-context.ts";
import { rpgGame } from "../../rpg/game.ts";
import type { Hero } from "../../rpg/hero.ts";
import { statsOf } from "../../rpg/hero-stats.ts";
import { contentBehind } from "../../rpg/memory.ts";
import type { DuelMemory, RpgMemory } from "../../rpg/memory-view.ts";
import type { Duel, Fighter, MapState, RpgState } from "../../rpg/state.ts";
import type { DuelView, RpgView } from "../../rpg/view.ts";
import { type Complete, memoryOf, modelOf, sampleKey } from "./model.ts";
import { worldFromView } from "./rpg-world.ts";
import { flightFromView } from "./wings.ts";

// A new field of the state is filled here: from the view where it shows, from `view.memory` (rpg/memory.ts) where a
// player would know it, and from the sample's dice where it is hidden.

export type RpgModel = Model<RpgView, RpgState, RpgCommand>;

function heroFromView({ hero }: RpgView, memory: RpgMemory): Complete<Hero> {
  return {
    name: hero.hidden ? null : hero.name,
    class: hero.class,
    level: hero.level,
    experience: hero.experience,
    coins: hero.coins,
    potions: hero.bag.flatMap(({ id, count }) => Array<string>(count).fill(id)),
    relics: hero.relics,
    boons: memory.boons,
    techniques: hero.build?.techniques,
    lifted: hero.build?.lifted,
  };
}

function fighterFrom(seen: Omit<Fighter, "maxMana">, maxMana: number): Complete<Fighter> {
  const { health, maxHealth, mana, power, statuses } = seen;
  return { health, maxHealth, mana, maxMana, power, statuses };
}

function duelFromView({ enemy, round, intent }: DuelView, memory: DuelMemory): Complete<Duel> {
  return {
    enemy: fighterFrom(enemy, enemy.maxMana),
    round,
    phase: enemy.phase,
    intent: intent ? enemy.moves.findIndex(({ id }) => id === intent.id) : 0,
    cooldowns: memory.cooldowns,
    last: memory.last,
    wounds: memory.wounds,
    used: memory.used,
  };
}

function stateFromView(contentIndex: ContentIndex, view: RpgView, sample: number): RpgState {
  const memory = memoryOf(view);
  const key = sampleKey(sample);
  const world = worldFromView(contentIndex, view, key);
  const hero = heroFromView(view, memory);
  const stats = statsOf(world.contentIndex, world.mode, hero);
  const map: Complete<MapState> = {
    status: view.status,
    phase: view.phase,
    steps: view.steps,
    dice: openStream(key, "duel"),
    known: view.map.cells,
    at: view.map.at,
    from: memory.from,
    hero,
    body: fighterFrom(view.hero, view.hero.maxMana ?? stats.maxMana),
    duel: view.duel && memory.duel && duelFromView(view.duel, memory.duel),
    wounded: memory.wounded,
    revived: memory.revived,
    sold: memory.sold,
    offer: view.relics,
    pick: view.pick,
    picks: memory.picks,
    pending: memory.pending,
    served: memory.served,
    scouted: memory.scouted,
    homecoming: memory.homecoming,
    deeds: view.deeds,
    gained: memory.gained,
    levels: memory.levels,
    beaten: memory.beaten,
    met: memory.met,
    recap: view.recap,
    routes: view.routes,
    // These two matter only to the next map.
    route: undefined,
    memories: undefined,
  };
  // Not from the flight's snapshot, which holds its real dice.
  const flight = view.flight && flightFromView(view.flight.view, key);
  const state: Complete<RpgState> = { world, map, flight, stats, menu: null };
  if (map.duel && !view.duel?.intent) rollIntent(realRound(state, map.duel, []));
  return state;
}

/**
 * The forward model of the role-playing game. A view that comes straight from a game is played with that game's
 * content, and a copy of one, such as from JSON, with `content`.
 */
export function rpgModel(content: RpgContent): RpgModel {
  const contentIndex = indexContent(content);
  return modelOf(rpgGame(content), (view, sample) =>
    stateFromView(contentBehind(memoryOf(view).facts) ?? contentIndex, view, sample),
  );
}
