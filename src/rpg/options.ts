import type { Direction } from "../kernel/grid.ts";
import { heroAfter } from "./build/changes.ts";
import type { Offer } from "./build/offer.ts";
import { offersOf } from "./build/picks.ts";
import { refuseService, shopServices } from "./build/services.ts";
import type { RpgCommand, RpgRefusal } from "./commands.ts";
import { fleeCost, revivalCost } from "./duel/duel.ts";
import { blankPreview, isQuiet, previewAction, previewQuietly } from "./duel/preview.ts";
import type { HeroAction } from "./duel/round.ts";
import type { Effect } from "./effects.ts";
import { changeMana, heal } from "./fighter.ts";
import { ATTACK, GUARD, refuseAction, refuseDrink } from "./hero-actions.ts";
import { buildStats, type HeroPotion, potionOf } from "./hero-stats.ts";
import { showAerie } from "./map/aerie.ts";
import { coinsAsked, refuseChoice, showEvent } from "./map/encounter.ts";
import { refuseSale, shopItems } from "./map/shop.ts";
import { blockedBy, wayToFog } from "./map/walk.ts";
import { cloneFighter, type Duel, type RpgState } from "./state.ts";
import type { Option } from "./view.ts";

const NO_EFFECTS: Effect[] = [];
const EMPTY_BAG: readonly HeroPotion[] = [];

function option(
  command: RpgCommand,
  refusal: RpgRefusal | null = null,
  id: string | null = null,
  effects = NO_EFFECTS,
  cost = 0,
): Option {
  return { command, id, refusal, warning: null, cost, cooldown: 0, effects, preview: null };
}

const LEAVE = option({ type: "leave" });
const EXPLORE = option({ type: "explore" });
const EXPLORED = option({ type: "explore" }, { type: "nothing-to-explore" });
const ATTACK_COMMAND: RpgCommand = { type: "attack" };

function moving(direction: Direction): (state: RpgState) => Option {
  const command: RpgCommand = { type: "move", direction };
  const open = option(command);
  const edge = option(command, { type: "blocked", direction, by: "edge" });
  const wall = option(command, { type: "blocked", direction, by: "wall" });
  return (state) => {
    const by = blockedBy(state, direction);
    return by === null ? open : by === "edge" ? edge : wall;
  };
}

const NORTH = moving("north");
const EAST = moving("east");
const SOUTH = moving("south");
const WEST = moving("west");

/** One of each kind in the bag, which keeps its kinds together. */
export function kindsInBag({ map, stats }: RpgState): readonly HeroPotion[] {
  const { potions } = map.hero;
  if (potions.length === 0) return EMPTY_BAG;
  const kinds: HeroPotion[] = [];
  for (let index = 0; index < potions.length; index++) {
    const id = potions[index] as string;
    if (potions.indexOf(id) === index) kinds.push(potionOf(stats, id));
  }
  return kinds;
}

function drinkOption(state: RpgState, potion: HeroPotion): Option {
  const drink = option(potion.command, refuseDrink(state, potion), potion.potion.id, potion.effects);
  if (drink.refusal || !potion.anywhere) return drink;
  const body = cloneFighter(state.map.body);
  const preview = blankPreview([], []);
  for (const effect of potion.effects) {
    if (effect.type === "heal") preview.healed += heal(body, effect.amount);
    else if (effect.type === "mana") preview.mana += changeMana(body, effect.amount);
  }
  if (preview.healed === 0 && preview.mana === 0) drink.warning = "wasted";
  drink.preview = preview;
  return drink;
}

function duelOptions(state: RpgState, duel: Duel): Option[] {
  const { stats, map, world } = state;
  const options: Option[] = [];
  const quiet = isQuiet(state, duel);
  const add = (choice: Option, action: HeroAction): void => {
    options.push(choice);
    choice.refusal = refuseAction(state, duel, action);
    if (choice.refusal) return;
    const preview = (quiet && previewQuietly(state, duel, action)) || previewAction(state, duel, action);
    choice.preview = preview;
    if (preview.taken >= map.body.health + preview.healed) choice.warning = "lethal";
    else if (action.type === "cast" && map.body.mana === null) choice.warning = "no-pool";
  };

  add(option(ATTACK_COMMAND, null, null, stats.attack), ATTACK);
  if (world.mode.tactics) add(option({ type: "guard" }, null, null, stats.guard), GUARD);
  let index = 0;
  for (const { command, technique, effects } of stats.techniques) {
    const choice = option(command, null, technique.id, effects);
    choice.cooldown = technique.cooldown;
    if (technique.spends) choice.spends = technique.spends;
    add(choice, { type: "technique", index: index++ });
  }
  for (const spell of stats.spells) {
    const effects = map.body.mana === null ? NO_EFFECTS : spell.effects;
    add(option(spell.command, null, spell.spell.id, effects, spell.cost), { type: "cast", spell });
  }
  for (const potion of kindsInBag(state)) add(drinkOption(state, potion), { type: "drink", potion });
  if (world.mode.tactics) {
    const { health, coins } = fleeCost(state, duel);
    const preview = { ...blankPreview([], []), taken: health, coins: 0 - coins };
    options.push({ ...option({ type: "flee" }), cost: coins, preview });
  }
  return options;
}

function mapOptions(state: RpgState): Option[] {
  const options = [NORTH(state), EAST(state), SOUTH(state), WEST(state)];
  if (state.world.mode.journey) options.push(wayToFog(state) ? EXPLORE : EXPLORED);
  return options;
}

function withDrinks(state: RpgState, options: Option[]): Option[] {
  for (const potion of kindsInBag(state)) options.push(drinkOption(state, potion));
  return options;
}

/** A technique's effects and cooldown are as they would be once it is taken. */
function offerOption({ world, map }: RpgState, offer: Offer, index: number): Option {
  const command: RpgCommand = { type: "choose", index };
  if ("relic" in offer) return { ...option(command, null, offer.relic), offer };
  const { content } = world.contentIndex;
  const { techniques } = buildStats(content, world.mode, heroAfter(content, map.hero, offer));
  const taken = techniques.find(({ technique }) => technique.id === offer.technique);
  const { cooldown = 0, spends } = taken?.technique ?? {};
  return { ...option(command, null, offer.technique, taken?.effects), cooldown, spends, offer };
}

function listOptions(state: RpgState): Option[] {
  const { map, flight } = state;
  if (map.duel) return duelOptions(state, map.duel);
  if (flight) return state.world.contentIndex.wings.legal(flight).map((move) => option({ type: "fly", moves: [move] }));
  const offers = map.pick ? offersOf(state, map.pick) : map.offer?.map((relic): Offer => ({ type: "relic", relic }));
  if (offers) return [...offers.map((offer, index) => offerOption(state, offer, index)), LEAVE];
  switch (map.phase) {
    case "map":
      return withDrinks(state, mapOptions(state));
    case "shop": {
      const wares = shopItems(state).map((item, slot) =>
        option({ type: "buy", slot }, refuseSale(state, item), item.id, item.effects, item.price),
      );
      const services = shopServices(state).map((service, index) => ({
        ...offerOption(state, service.offer, index),
        refusal: refuseService(state, service),
        cost: service.price,
      }));
      return withDrinks(state, [...wares, ...services, LEAVE]);
    }
    case "event": {
      const choices = showEvent(state).choices.map(({ id, effects }, index) =>
        option({ type: "choose", index }, refuseChoice(state, effects), id, effects, coinsAsked(effects)),
      );
      return [...choices, LEAVE];
    }
    case "route": {
      const routes = (map.routes ?? []).map(({ id, land, choosesLand, gift }, index) =>
        option({ type: "choose", index }, null, choosesLand ? land : id, gift),
      );
      return [...routes, LEAVE];
    }
    case "aerie": {
      const way = showAerie(state)?.ground;
      const ground = way ? [option({ type: "choose", index: 0 }, null, way.id, way.effects)] : [];
      return [option({ type: "take-wing" }), ...ground, LEAVE];
    }
    case "fallen":
      return [option({ type: "revive" }, null, null, NO_EFFECTS, revivalCost(state)), option({ type: "decline" })];
    default:
      return [];
  }
}

export function optionsOf(state: RpgState): Option[] {
  state.menu ??= listOptions(state);
  return state.menu;
}
